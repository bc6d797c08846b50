"""The live table, by real clicks: what it tells the players, and how many taps it takes."""

import os
from collections import Counter
from contextlib import suppress
from math import inf
from random import Random

import pytest
from PySide6.QtWidgets import QWidget

from assistant.core.content import NEWEST
from assistant.core.referee import read_move
from assistant.core.refusal import Refusal
from assistant.games.legendary.panels.reminder import Reminder
from assistant.games.legendary.rules import cards, moves
from assistant.ui.kit import DoNow
from tests.games.legendary.playing import BIOWEAPON, DRAIN, RAID
from tests.games.legendary.random_play import new_line, next_line
from tests.games.legendary.test_panels import clicks, load, told

LONGEST_IN_SIGHT = 14
"""With more instructions than this in one turn, the table display may scroll."""
HUNTERS = (
    "Skullbuster",
    "Leper Queen",
    "Reverend William Stryker",
    "Predator X (Tech)",
    "Donald Pierce",
    "Cameron Hodge",
    "Bonebreaker",
    "Pretty Boy",
)


def painted(app):
    return " ".join(text for area in app.visible(DoNow) for text in area.painted())


def read_through(app):
    """What Do now paints on all its pages. A question that stands on each counts once."""
    now, texts = app.page.now, Counter()
    while now.earlier.isVisible():
        app.click("Earlier instructions")
    while True:
        texts.update(now.painted()[1 if now.question and texts else 0 :])
        if not now.later.isVisible():
            return texts
        app.click("Next instructions")


def test_a_turn_too_long_for_do_now_has_pages_and_opens_at_the_first_new_instruction(app):
    city = ({"do": "enter", "villain": name, "attack": 3} for name in "ABCDE")
    load(app, *({"do": "enter", "villain": name, "prey_on": "Ana"} for name in HUNTERS), *city)
    app.press("Space")
    now, to_do = app.page.now, [each.text for each in app.table.to_do]
    assert len(to_do) > 16 and now.painted()[0] == "Ana, first discard and draw your new hand."
    assert app.shows("page 1 of") and not now.earlier.isVisible() and not app.faults()
    assert read_through(app) == Counter(to_do)
    clicks(app, "Earlier instructions", "Strike")
    assert "Lady Deathstrike Preys" in now.painted()[-1] and app.shows("Shatter")
    app.press("2")
    assert now.painted()[-1] == "Put Lady Deathstrike in front of Bo."
    app.show_display()
    assert len(app.visible(DoNow)[-1].steps) == len(app.table.to_do)


def test_a_usual_mirrored_turn_takes_four_taps(app):
    load(app, {"do": "enter", "villain": "Gorgon"}, {"do": "end_turn"}, henchmen=["Sentinel"])
    taps = app.taps
    clicks(app, "Villain", "Sentinel", "Fight Gorgon", "End turn")
    view = app.table.view
    assert (app.taps - taps, view.city[0].name, view.scores["Bo"].vp, view.turn) == (4, "Sentinel", 4, "Ana")


def test_the_henchman_has_the_first_key_and_the_picker_counts_the_copies(app):
    load(app, henchmen=["Sentinel"])
    app.press("V", "1", "H", "V")
    assert app.find("Sentinel").face.detail.startswith("8 left") and app.find("Gorgon").face.detail.startswith("2 left")
    app.press("Escape")
    assert app.shows("Villain Deck: 41") and app.shows("with 10 Twists, 5 Strikes")


def test_the_display_shows_the_finish_the_escape_the_strike_and_the_twist(app):
    city = ({"do": "enter", "villain": name, "attack": 3} for name in "ABCDE")
    load(app, {"do": "enter", "villain": "Bonebreaker", "prey_on": "Ana"}, *city, mastermind="Loki", villain_groups=[])
    app.press("F11", "Space", "M", "T")
    for words in ("Bonebreaker Finishes the Prey on Ana", "A escapes", "Loki strikes", "Twist 1"):
        assert words in painted(app)
    app.restart()
    assert "Bonebreaker Finishes the Prey on Ana" in painted(app)


def test_twelve_is_one_answer_for_the_bioweapon_and_the_display_has_zero(app):
    load(app, *[{"do": "twist"}] * 3, {"do": "twist", "unveiled": BIOWEAPON}, scheme=RAID)
    app.press("1", "2")
    assert app.table.view.scheme.loss.count == 12 and "this Twist KO" in app.table.view.question.text
    app.press("F11")
    app.click("0: How many")
    assert (app.table.view.scheme.loss.count, app.table.view.question) == (12, None)


def test_the_unveiling_covers_the_table_until_the_next_move_and_returns_with_a_redo(app):
    load(app, *[{"do": "twist"}] * 3, scheme=RAID)
    clicks(app, "Twist", BIOWEAPON)
    assert app.page.poster.isVisible() and not app.shows("Fight")
    app.press("Ctrl+Z")
    assert not app.page.poster.isVisible()
    app.shell.redo()
    app.settle()
    assert app.page.poster.isVisible()
    app.press("Space")
    assert not app.page.poster.isVisible() and app.shows("Fight")
    assert app.table.view.turn == "Ana" and "Replace the Veiled Scheme" in painted(app)


@pytest.mark.parametrize("content", [0, NEWEST])
def test_a_loss_fills_the_page_and_a_rematch_has_the_same_cards(app, content):
    load(app, *[{"do": "twist"}] * 6, scheme="Portals to the Dark Dimension", content=content)
    lost = app.table
    app.click("Twist")
    assert app.shows("Defeat") and app.shows("Twists played reached 7") and not app.shows("Fight")
    assert app.shows("Save as a picture") and not app.shows("Most VP")
    app.click("Rematch")
    assert app.table.id != lost.id and app.table.view.setup == lost.view.setup.but(content=NEWEST)


def test_without_the_city_a_victory_pile_is_counted_by_taps(app):
    load(app, {"do": "end_game", "result": "won"}, city=False)
    clicks(app, "Count the Victory Piles", "Count Bo's pile", "Add Gorgon", "Add Gorgon", "Add Bonebreaker")
    clicks(app, "Bystanders: more", "Take the last one out")
    assert app.shows("9 VP") and not app.faults()
    clicks(app, "Done", "See the result")
    assert app.shows("Most VP: Bo") and app.shows("Bo, 9 VP")


def test_the_result_is_seen_from_the_scores_before_the_winning_turn_has_ended(app):
    tactics = cards.masterminds(NEWEST)["Exodus"].tactics
    fights = ({"do": "fight", "enemy": "Exodus", "tactic": tactic.name} for tactic in tactics)
    load(app, *fights, mastermind="Exodus", villain_groups=["Acolytes", "Clan Yashida"], city=False)
    clicks(app, "Score page", "Bo's VP: more", "See the result")
    assert app.shows("Exodus falls") and not app.table.view.closed
    app.click("Finish the turn for more VP")
    assert app.shows("Defeated") and not app.shows("Exodus falls")


def test_without_the_city_any_villain_is_shattered_even_while_one_preys(app):
    load(app, {"do": "enter", "villain": "Bonebreaker", "prey_on": "Bo", "city": False}, city=False)
    clicks(app, "Shatter Gorgon", "Shatter Bonebreaker by Bo")
    assert app.shows("3  Gorgon") and app.table.view.hunters[0].attack == 3


def test_without_the_city_a_shatter_starts_from_the_boosted_attack(app):
    load(app, mastermind="Apocalypse", villain_groups=[], heroes=["Rictor"], city=False, content=NEWEST)
    assert app.shows("7  Pestilence")
    app.click("Shatter Pestilence")
    assert app.shows("4  Pestilence")


def test_the_formation_folds_away_until_it_is_used(app):
    load(app, heroes=["Strong Guy"])
    assert not app.shows("Tap each Hero's cost")
    app.press("4")
    assert app.shows("still needs")
    app.click("Show Tactical Formation")
    assert not app.shows("still needs")
    app.press("4", "Space")
    assert not app.shows("Tap each Hero's cost")


def test_every_villain_of_the_first_two_boxes_shows_its_reminders_whole(app):
    load(app, mastermind="Exodus", villain_groups=[], scheme="The Legacy Virus")
    for card in cards.villains().values():
        app.table.play(moves.Enter(villain=card.name))
        app.settle()
        assert [each.text() for each in app.visible(Reminder) if not each.whole()] == []
        app.table.undo()


@pytest.mark.parametrize("count", [3, 4, 5, 6, 7])
def test_each_finish_and_name_is_whole_when_many_prey(app, count):
    villains = HUNTERS[: count - 1]
    players = ["Ana", "Bo", "Cy", "Di"]
    lines = ({"do": "enter", "villain": name, "prey_on": players[at % 4]} for at, name in enumerate(villains))
    load(app, *lines, {"do": "strike", "prey_on": "Bo"}, {"do": "set_turn", "player": "Bo"}, players=players)
    tiles = [each for each in app.page.players.findChildren(Reminder) if each.isVisible()]
    assert len(tiles) == count and [each.text() for each in tiles if not each.whole()] == []
    assert not app.faults() and not app.painting_faults()
    assert "KO the Bystanders" in app.find("More for Skullbuster by Ana").accessibleDescription()


def test_no_control_speaks_the_number_in_an_id(app):
    load(app, *[{"do": "enter", "villain": "Gorgon"}] * 2, {"do": "strike", "prey_on": "Bo"})
    assert [each.accessibleName() for each in app.visible(QWidget) if "#" in each.accessibleName()] == []


def test_a_game_of_other_sets_marks_what_varies_and_says_nothing_of_prey(app):
    group, card = next(
        (group, card)
        for group in cards.groups(NEWEST).values()
        for card in group.cards
        if card.varies and card.attack and "fight" in card.has and not group.henchmen
    )
    changes = {"mastermind": "Red Skull", "scheme": "Nuclear Armageddon", "villain_groups": [group.name]}
    load(app, boxes=["Core Set", group.box], **changes)
    assert app.shows("Twist 1: The city space nearest") and app.shows("Evil Wins on Twist 5")
    clicks(app, "Villain", card.name)
    assert app.shows(f"{card.attack}*") and not app.shows("Prey") and not app.shows("Shatter")
    clicks(app, f"Set the Attack of {card.name}", str(card.attack + 2), "Twist")
    assert app.table.view.city[0].attack == card.attack + 2 and not app.shows("Bridge")
    app.click(f"Fight {card.name}")
    assert told(app, f"Read the Fight on {card.name}") and not app.faults()
    app.click("Mirror the city")
    assert not app.shows("Prey") and not app.faults()


@pytest.mark.parametrize("city", [True, False])
def test_with_only_typed_groups_the_villain_key_asks_for_the_name(app, city):
    typed = {"villain_groups": ["Ours", "Theirs"], "henchmen": ["Minions"]}
    load(app, mastermind="Nobody", mastermind_attack=9, city=city, **typed)
    app.press("V")
    assert app.shows("Which Villain enters?") and app.shows("Type the name on the card") and not app.shows("Prey")


@pytest.mark.parametrize("seed", range(int(os.environ.get("TABLE_ASSISTANT_SEEDS", "4"))))
def test_random_play_keeps_every_instruction_in_sight_or_on_a_page(app, seed):
    rng = Random(seed)
    app.load(new_line(rng))
    app.shell.go("table")
    if seed % 2:
        app.show_display()
    for _ in range(80):
        line = next_line(rng, app.table, busy=inf)
        with suppress(Refusal):
            app.table.play(read_move(app.table.game, line))
        hidden, to_do = app.out_of_sight(), app.table.to_do
        if not seed % 2:
            assert not hidden or read_through(app) == Counter(each.text for each in to_do), line
        elif len(to_do) <= LONGEST_IN_SIGHT:
            assert hidden == [], line
        else:
            assert to_do[-1].text in painted(app), line


@pytest.mark.parametrize("display", [False, True])
def test_many_special_bystanders_open_in_a_picker_and_leave_do_now_in_sight(app, display):
    lines = {"do": "enter", "villain": "Gorgon"}, {"do": "bystander"}, {"do": "fight", "enemy": "Gorgon"}
    load(app, *lines, boxes=["Messiah Complex", "Core Set", "Dark City", "X-Men"])
    if display:
        app.show_display()
    assert app.out_of_sight() == [] and app.find("No: Was it") and not app.shows("Cypher")
    clicks(app, "Choose…", "Opera Singer")
    assert "Opera Singer: Shatter" in painted(app)


def test_the_digits_answer_the_question_though_an_earlier_step_has_a_button(app):
    load(app, {"do": "correct", "key": "villain_deck", "to": 1}, {"do": "enter", "villain": "Bonebreaker"})
    app.press("1")
    assert (app.table.view.preying["Ana"], app.table.view.last_turn) == (["Bonebreaker"], False)
    app.click("It ran out")
    assert app.table.view.last_turn


def test_the_preview_of_a_changed_villain_speaks_of_the_city(app, qtbot):
    load(app, {"do": "enter", "villain": "Gorgon"}, {"do": "end_turn"})
    app.press("Ctrl+L")
    app.type("Find in the Log", "gorgon enters")
    app.click("Change…")
    app.type("Villain", "Scarlet Samurai")
    app.click("Preview")
    qtbot.waitUntil(lambda: app.shows("Gorgon → Scarlet Samurai"))
    assert not app.shows("Printed Attack")


@pytest.mark.parametrize("start", ["Start Messiah Complex", "Start any Legendary game"])
def test_the_first_turn_is_three_taps_from_home(app, start):
    clicks(app, start, "Set up", "To the table")
    assert app.taps == 3 and "Player 1's turn" in painted(app)


def test_hands_are_counted_by_keyboard(app):
    load(app, {"do": "enter", "villain": "Bonebreaker"}, players=["Ana", "Bo", "Cy"])
    app.press("4", "2", "0", "1", "Return")
    assert app.table.view.preying["Bo"] == ["Bonebreaker"] and not app.sheet


def test_a_kidnapped_mutant_can_be_freed_while_a_passing_question_is_open(app):
    load(app, {"do": "twist"}, {"do": "rescue"}, scheme=DRAIN)
    assert "Special Bystander" in painted(app)
    app.click("Pay for the set-aside card")
    assert app.table.view.scheme.set_aside == 1


def test_a_move_on_a_villain_that_a_mend_takes_away_shows_no_number(app, qtbot):
    load(app, {"do": "enter", "villain": "Gorgon"}, {"do": "shatter", "enemy": "Gorgon #1"})
    app.press("Ctrl+L")
    app.type("Find in the Log", "gorgon enters")
    app.click("Remove")
    qtbot.waitUntil(lambda: app.shows("Gorgon is not in play."))
    app.click("Change: Shatter")
    assert "Gorgon" in app.texts() and not app.shows("#")


def test_the_checklist_counts_one_card_in_the_singular(app):
    load(
        app, players=["Ana"], mastermind="Bastion, Fused Sentinel", villain_groups=[], heroes=[], henchmen=["Sentinel"]
    )
    app.click("Set-up page")
    assert app.shows("1  Master Strike") and not app.shows("1  Master Strikes") and not app.shows("1  Bystanders")
