"""What the checklist, the tiles and the table display show where there are several villains."""

import re

import pytest

from assistant.games.champions.panels.board.tile import title_lines, whole_words
from assistant.ui import theme
from assistant.ui.kit import Button
from tests.games.champions.playing import new_line


def start(app, scenario, *moves, seed=3):
    app.load(new_line(4, game="champions-scenario", scenario=scenario, seed=seed), *moves)


def figures(app, tone):
    return [figure[:3] for figure in app.table.game.display(app.table.state).figures if figure.tone == tone]


def test_the_display_keeps_each_villain_in_his_place(app):
    start(app, "the_wrecking_crew", {"do": "damage"})
    app.click("What this scenario can do")
    app.click("Make Piledriver active")
    assert figures(app, "villain") == [
        ("Wrecker (A)", "55", "hit points"),
        ("Thunderball (A)", "52", "hit points"),
        ("Piledriver (A)", "44", "active"),
        ("Bulldozer (A)", "48", "hit points"),
    ]


def test_the_display_has_every_area_of_kang(app):
    start(app, "the_once_and_future_kang", {"do": "damage"}, {"do": "damage", "amount": 48}, {"do": "villain_phase"})
    assert [figure[1:] for figure in figures(app, "villain")] == [("18", "tough")] * 4
    assert [figure[1] for figure in figures(app, "scheme")] == ["1", "2", "2", "3"]


@pytest.mark.parametrize("seed", range(3))
def test_the_horsemen_are_always_listed_as_they_lie(app, seed):
    start(app, "four_horsemen", {"do": "damage"}, seed=seed)
    steps = " ".join(step.text for step in app.table.view.setup.steps if step.text.startswith(("Villains", "Lay")))
    names = re.findall("War|Famine|Pestilence|Death", steps)
    assert names[:4] == names[4:] == [figure[0].split()[0] for figure in figures(app, "villain")]


def test_a_minion_of_several_decks_is_offered_once_until_all_are_out(app):
    start(app, "the_wrecking_crew", {"do": "damage"})
    for _ in range(4):
        app.click("Add a minion for Ana")
        app.click("Corrupt Prison Guard")
    assert sum(card.name == "Corrupt Prison Guard" for card in app.table.view.board.cards) == 4
    assert "Corrupt Prison Guard" not in [offer.name for offer in app.table.view.board.offers]


@pytest.mark.parametrize(
    "line", ["Tough · ATK 1 · SCH 0 · Guard · Patrol", "Tough · Guard · Patrol", "Tough · Guard, …", "Tough, …"]
)
def test_a_narrow_tile_cuts_no_keyword(app, line):
    whole, keywords = "Tough · ATK 1 · SCH 0 · Guard · Patrol", ("Tough", "Guard", "Patrol")
    assert whole_words(whole, keywords, theme.text_width(line, "tag")) == line


def test_only_the_latest_move_of_the_active_counter_is_asked_for(app):
    start(app, "the_wrecking_crew", {"do": "damage", "amount": 56}, {"do": "damage", "amount": 52})
    assert [each.text for each in app.table.to_do if "counter" in each.text] == ["Move the active counter to Bulldozer"]


def test_crowded_tiles_keep_their_titles_whole(app):
    guards = ({"do": "add", "card": "Corrupt Prison Guard", "player": name} for name in ("Ana", "Bo", "Cy"))
    start(app, "the_wrecking_crew", *guards)
    for card in app.table.view.board.cards:
        _, lines = title_lines(card.id, app.find(f"{card.id}: options").room)
        assert " ".join(lines) == card.id


def test_a_long_main_scheme_takes_smaller_type(app):
    start(app, "four_horsemen", {"do": "damage"})
    assert [app.find(name).face.role for name in ("Main scheme: options", "Famine: options")] == ["strong", "large"]


def test_a_card_with_no_counters_has_no_dial_until_it_is_given_one(app):
    start(app, "modok", {"do": "damage"})
    dial = "Counters on Flying Upgrade: less"
    assert dial not in [button.accessibleName() for button in app.visible(Button)]
    for name in ("Flying Upgrade: options", "Add counters", "Add 2", dial):
        app.click(name)
    assert [card.left for card in app.table.view.board.attachments] == [1]


def test_a_villain_among_the_cards_is_defeated_as_by_damage(app):
    start(app, "sinister_six", {"do": "damage"})
    other = next(card.id for card in app.table.view.board.cards if card.kind == "villain")
    app.click(f"{other}: options")
    assert not app.shows("Discard it")
    app.click("Defeat it")
    assert [each.whole for each in app.table.to_do] == [f"Take 4 threat off a side scheme. Set {other} aside."]
