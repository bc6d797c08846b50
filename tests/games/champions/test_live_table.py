"""The board, the result page and the forms of the Log, by real clicks."""

import random

import pytest
from PySide6.QtCore import QLocale, QStringListModel, Qt
from PySide6.QtGui import QPageSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from assistant.core.referee import read_move
from assistant.games.champions.panels.board.cells import Place, place_cards
from assistant.games.champions.panels.campaign_log.paper import document, paper_size
from assistant.ui.theme import text_width
from tests.games.champions.playing import HEROES, lines_to, new_line
from tests.games.champions.random_play import board_line

BEGIN, GRUNT = {"do": "begin"}, {"do": "add", "card": "Badoon Grunt", "player": "Ana"}


def tap(app, *names):
    for name in names:
        app.click(name)


def hit_points(app):
    return [hero.hit_points for hero in app.table.view.board.heroes.values()]


def test_a_villain_phase_for_three_with_a_minion_and_the_ship_firing_takes_seven_taps(app):
    forms = ({"do": "form", "player": name, "form": "hero"} for name in ("Ana", "Bo"))
    app.load(new_line(3), BEGIN, GRUNT, *forms, {"do": "count", "counter": "barrage", "amount": 2})
    tap(app, "Villain phase", "3: Drang attacks Ana", "2: Badoon Grunt attacks Ana", "0: Drang attacks Bo")
    tap(app, "2: Drang schemes against Cy", "2 to each hero")
    assert [each.text for each in app.table.to_do] == ["Deal 1 encounter card each, and reveal them"]
    tap(app, "End round 1")
    board = app.table.view.board
    assert (app.taps, hit_points(app), board.scheme.threat, board.barrage, board.round) == (7, [3, 7, 16], 14, 0, 2)


def test_the_guide_takes_typed_amounts_survives_a_restart_and_can_be_skipped(app):
    app.load(new_line(), BEGIN, {"do": "villain_phase"})
    app.press("7")
    app.restart()
    assert (app.table.view.board.scheme.threat, app.table.to_do[0].text) == (15, "Drang schemes against Bo")
    tap(app, "Skip the activations")
    assert (app.table.view.board.activations, len(app.table.to_do), app.out_of_sight()) == (0, 1, [])


@pytest.mark.parametrize(("scenario", "players"), [(1, 4), (2, 4), (3, 1), (4, 3), (5, 2)])
def test_every_instruction_is_in_sight_through_random_play(app, scenario, players):
    rng, seen = random.Random(scenario), 0
    app.load(*lines_to(scenario, players, content=1), BEGIN, {"do": "damage"})
    for _ in range(40):
        move = read_move(app.table.game, board_line(rng, app.table))
        if not app.table.why_not(move):
            app.page.play(move)
            assert (app.out_of_sight(), app.faults()) == ([], [])
            assert app.page.do_now.type_size >= 15
            seen += len(app.table.to_do)
    assert seen


@pytest.mark.parametrize(
    ("scenario", "players"),
    [(1, 4), (2, 4), (3, 1), (4, 3), (5, 2), ("Klaw", 4), ("The Wrecking Crew", 4), ("The Once and Future Kang", 4)],
)
def test_every_instruction_is_in_sight_on_the_display_through_random_play(app, scenario, players):
    rng, seen = random.Random(scenario), 0
    if isinstance(scenario, str):
        app.load(new_line(players, game="champions-scenario", scenario=scenario), {"do": "damage"})
    else:
        app.load(*lines_to(scenario, players, content=1), BEGIN, {"do": "damage"})
    app.show_display()
    for _ in range(40):
        move = read_move(app.table.game, board_line(rng, app.table))
        if not app.table.why_not(move):
            app.page.play(move)
            assert (app.out_of_sight(), app.page.isVisible()) == ([], False)
            seen += len(app.table.to_do)
    assert seen


def test_a_long_title_borrows_a_free_cell_and_nothing_widens_under_the_finger(app):
    app.load(*lines_to(3, 4, content=1), BEGIN, {"do": "add", "card": "Hujahdarian Monarch Egg"})
    for card in app.table.view.board.cards:
        assert app.find(f"{card.id}: options").width() > text_width(card.id, "strong") + 7
    homes = dict.fromkeys("abc")
    full = place_cards(homes, place_cards({"a": None}, {}, 3, 1, homes), 3, 1, homes)
    assert full == {"a": Place((0, 0)), "b": Place((2, 0)), "c": Place((1, 0))}
    assert place_cards({"a": None}, full, 3, 1, homes) == {"a": Place((0, 0))}


def test_a_typed_in_minion_comes_back_whole_at_the_next_table(app):
    numbers = {"start": 5, "attack": 3, "scheme": 0, "keywords": ["guard"]}
    app.load(new_line(content=1), BEGIN, {"do": "add", "card": "Ogre", "kind": "minion", **numbers})
    app.restart()
    app.load(new_line(content=1, facts=app.store.facts("champions")), BEGIN, {"do": "damage"})
    tap(app, "Add a minion for Bo", "Ogre")
    ogre = app.table.view.board.cards[-1]
    assert (ogre.left, ogre.attack, ogre.scheme, ogre.traits) == (5, 3, 0, ("guard",))


def test_the_example_opens_in_the_middle_of_a_villain_phase(app):
    app.click("Try an example: Galaxy’s Most Wanted")
    assert all(map(app.shows, ("Servant Bot", "Magical Teapot", "Bug")))
    assert (app.table.to_do[0].text, app.out_of_sight()) == ("Collector attacks Bo", [])


def test_a_crowded_villain_phase_is_in_sight_on_the_table_and_on_the_display(app):
    forms = ({"do": "form", "player": name, "form": "hero"} for name in ("Ana", "Bo"))
    cards = ("Badoon Lieutenant", "Badoon Sentry", "Badoon Headhunter", "Badoon Engineer")
    minions = ({"do": "add", "card": card, "player": name} for card, name in zip(cards, HEROES, strict=True))
    barrage = {"do": "count", "counter": "barrage", "amount": 2}
    app.load(new_line(4), {"do": "begin", "expert_mode": True}, *minions, *forms, barrage, {"do": "villain_phase"})
    assert (len(app.table.to_do), app.out_of_sight(), app.page.do_now.type_size >= 15) == (8, [], True)
    app.show_display()
    assert app.out_of_sight() == []


def test_a_third_tap_on_a_two_point_minion_hits_nothing(app):
    app.load(new_line(4), BEGIN, GRUNT, GRUNT)
    minus = app.find("Badoon Grunt’s hit points: less")
    point = minus.mapTo(app.window, minus.rect().center())
    for _ in range(3):
        QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        app.settle()
    assert [(card.id, card.left) for card in app.table.view.board.cards[1:]] == [("Badoon Grunt 2", 2)]


@pytest.mark.parametrize("minions", [[], [GRUNT]])
def test_a_run_of_keys_means_the_same_with_or_without_a_minion(app, minions):
    app.load(new_line(), BEGIN, {"do": "damage"}, *minions)
    app.press("A", "1", "5")
    assert app.table.view.board.villain.hit_points == 20


def test_a_form_a_status_and_the_milano_take_a_tap_each(app):
    app.load(new_line(), BEGIN, {"do": "damage"})
    tap(app, "Bo: hero form", "Drang: stunned", "Exhaust the Milano")
    board = app.table.view.board
    assert (board.heroes["Bo"].form, board.villain.statuses, board.scheme.threat) == ("hero", ("stunned",), 1)


def test_crisis_does_not_stop_the_milanos_button_or_key(app):
    app.load(new_line(), BEGIN, {"do": "threat", "amount": 4}, {"do": "add", "card": "Blockade"})
    tap(app, "Exhaust the Milano")
    app.press("L")
    assert app.table.view.board.scheme.threat == 8 - 3 - 3


def test_the_stone_and_one_of_five_techniques_take_a_tap_each(app):
    names = ("Wide Stance", "Unyielding Persistence", "Cutthroat Ambition", "Evasive Maneuvering", "Weapon Mastery")
    techniques = ({"do": "add", "card": name} for name in names)
    app.load(*lines_to(4, 4, content=1), {**BEGIN, "expert_mode": True}, *techniques, {"do": "damage", "amount": 3})
    assert app.page.do_now.asking.person is None
    tap(app, "Cy: Did a hero’s attack", "Villain phase")
    assert (app.out_of_sight(), app.faults()) == ([], [])
    assert len({app.find(f"{name}: Resolve her").width() for name in names}) == 1
    tap(app, "Wide Stance: Resolve her")
    board = app.table.view.board
    assert (board.power_stone, [card.name for card in board.attachments]) == ("Cy", list(names[1:]))


def test_an_ally_and_an_attachment_are_tracked(app):
    app.load(new_line(), BEGIN, {"do": "damage"})
    tap(app, "Add a minion for Bo", "An ally")
    app.type("Title", "Bug")
    tap(
        app,
        "Starts with: more",
        "Starts with: more",
        "Add it",
        "Bug’s hit points: less",
        "Add a side scheme",
        "Drang’s Spear",
    )
    assert ([(each.id, each.left) for each in app.table.view.board.allies], app.shows("ATK 3")) == ([("Bug", 1)], True)
    tap(app, "Attachments", "Drang’s Spear", "Discard it")
    assert app.table.view.board.attachments == ()


def test_the_scheme_warns_and_a_lost_board_gives_way_to_its_result(app):
    app.load(new_line(standalone=2), BEGIN, {"do": "threat", "amount": 10})
    assert app.shows("loses the game")
    tap(app, "Villain phase: +2 threat, which loses")
    assert (app.shows("The Grand Collection is complete"), app.shows("Collector I")) == (True, False)
    tap(app, "Look at the board")
    assert app.shows("Collector I")
    tap(app, "Record the loss")
    assert app.shows("Collector prevails")
    table = app.table.id
    tap(app, "Rematch")
    assert (app.table.id, app.table.view.status) == (table, "playing")


def test_a_rematch_after_a_win_is_a_new_table_set_up_the_same(app):
    app.load(new_line(standalone=4), {"do": "begin", "expert_mode": True}, {"do": "win"})
    table = app.table.id
    tap(app, "Rematch")
    view = app.table.view
    assert (app.table.id != table, view.scenario, view.setup.expert_mode, view.games) == (True, 4, True, [])
    assert view.heroes == {"Ana": "Groot", "Bo": "Rocket Raccoon"}


def test_a_won_scenario_opens_its_result_and_a_coming_one_a_preview(app):
    app.load(*lines_to(3))
    assert all(map(app.shows, ("Collector falls", "2 units", "Won · today")))
    tap(app, "On to scenario 3", "Brotherhood of Badoon")
    assert app.shows("Drang falls")
    tap(app, "Back to the campaign", "Ronan the Accuser")
    assert (app.shows("Ronan the Accuser (III): 50 hit points, expert"), app.faults()) == (True, [])


def test_the_market_warns_before_it_takes_the_unit_for_a_heal(app):
    app.load(*lines_to(2, expert_campaign=True))
    tap(app, "Visit The Market", "Buy Brainstorm", "Keep a unit")
    assert app.table.view.units["Ana"] == 1
    tap(app, "Buy Brainstorm", "Spend it")
    assert app.table.view.market["Ana"] == ["Brainstorm"]


def test_the_paper_log_has_dates_eliminations_and_the_local_size(app):
    win = {"do": "win", "hit_points": {"Ana": 3}, "eliminated": ["Bo"]}
    app.load(new_line(expert_campaign=True), BEGIN, {"do": "lose"}, BEGIN, win)
    text = document("", app.table.view, ["3 Nov 2026", "4 Nov 2026"]).toPlainText()
    assert all(words in text for words in ("3 Nov 2026 · Lost", "4 Nov 2026 · Won", "eliminated: Bo"))
    sizes = [paper_size(QLocale(name)).id() for name in ("en_US", "fr_CA", "en_GB")]
    assert sizes == [QPageSize.PageSizeId.Letter, QPageSize.PageSizeId.Letter, QPageSize.PageSizeId.A4]


@pytest.mark.parametrize(
    ("entry", "taps", "check"),
    [
        ("badoon is won", ("Badoon Headhunter", "Record the win"), lambda view: view.units == {"Ana": 4, "Bo": 4}),
        ("set up infiltrate", ("Expert mode", "Set up scenario 2"), lambda view: view.setup.expert_mode),
        ("campaign begins", ("Use the per-player", "Preview"), lambda view: not view.per_player_icons),
    ],
)
def test_the_log_changes_an_entry_on_the_form_that_made_it(app, monkeypatch, entry, taps, check):
    monkeypatch.setattr("assistant.ui.kit.sliced_work.SLICE", 1000)
    app.load(new_line(), BEGIN, {"do": "win", "victory": 1}, BEGIN)
    assert not check(app.table.view)
    app.press("Ctrl+L")
    app.type("Find in the Log", entry)
    tap(app, "Change…", *taps, "Mend")
    assert check(app.table.view)


def test_changing_a_hit_offers_the_cards_in_play_and_not_the_players(app):
    app.load(new_line(), BEGIN, GRUNT, {"do": "damage", "card": "Badoon Grunt"})
    app.press("Ctrl+L")
    app.type("Find in the Log", "1 damage to Badoon Grunt")
    tap(app, "Change…")
    offered = app.find("Card, if it was one in play", QLineEdit).findChild(QStringListModel).stringList()
    assert offered == ["Badoon Blitz", "Badoon Grunt"]


def test_a_victory_form_left_half_filled_in_the_first_release_keeps_its_answers(app):
    app.load(*lines_to(4), BEGIN)
    old = {"ticked": ["Badoon Headhunter", "stage_1b"], "other_points": 0, "evasion": 1, "power_stone": "Bo"}
    app.page.note(step="result", form=old)
    app.restart()
    tap(app, "Record the win")
    view = app.table.view
    assert (view.games[-1].units, view.log.marks, view.log.power_stone) == (5, (4,), "Bo")
