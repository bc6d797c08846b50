import os
from contextlib import suppress
from random import Random

import pytest

from assistant.core.referee import read_move
from assistant.core.refusal import Refusal
from assistant.ui.kit import DoNow
from assistant.ui.log.forgotten import ForgottenMoves
from tests.games.legendary.playing import CLONES, HACK, NEW, RAID, RIFTS
from tests.games.legendary.random_play import new_line, next_line

PLAYERS = ["<b>Al & Jo", "Maximiliana Featherstonehaugh", "Christopher", "Wolfgang Amadeus", "Ed"]


def clicks(app, *names):
    for name in names:
        app.click(name)


def presses(app, *keys):
    for key in keys:
        app.press(key)


def load(app, *lines, **changes):
    app.load({"do": "new", **NEW, "villain_groups": ["Reavers", "Clan Yashida"], **changes}, *lines)
    app.shell.go("table")
    app.settle()


def told(app, words):
    return any(words in f"{step.text} {step.detail}" for step in app.page.do_now.steps)


def pick(app, part, name):
    """Picks a card on the set-up form, in the part's first slot."""
    app.click(app.page.slots[part].widgets[0].card)
    app.type("Type to find", name, enter=True)


def test_a_game_from_set_up_through_an_unveiling_to_the_score(app):
    app.shell.start("legendary", "messiah-complex")
    app.type("Player 1", "<b>Al & Jo")
    app.type("Player 2", "Bo")
    pick(app, "mastermind", "Exodus")
    pick(app, "scheme", RAID)
    app.click("Set up")
    assert app.shows("8  Acolytes") and app.shows("41 cards")
    clicks(app, "8  Acolytes", "To the table", "Mirror the city")
    taps = app.taps
    clicks(app, "Villain", "Unuscione")
    assert app.table.view.city[0].name == "Unuscione" and app.taps - taps == 2
    clicks(app, "Shatter Unuscione", "Twist", "End turn", "Twist", "Twist")
    assert app.shows("The next Twist unveils it")
    clicks(app, "Twist", RIFTS)
    assert "unveils the Scheme" in app.page.poster.text() and app.out_of_sight() == []
    app.click("To the table")
    assert app.shows("Temporal Rifts") and app.table.view.scheme.loss.count == 3
    clicks(app, "Fight Unuscione", "Opera Singer")
    assert told(app, "Shatter the Villain in the Bank")
    for tactic in app.table.view.tactics[:3]:
        clicks(app, "Fight Exodus", tactic)
    app.click("Fight Exodus")
    assert app.shows("Exodus falls") and told(app, "finish your turn")
    clicks(app, "Finish the turn", "End turn")
    assert app.shows("Bo, 33 VP") and not app.shows("Do now")
    app.click("See the scores")
    assert app.shows("The Heroes win") and app.shows("Most VP")
    assert app.find("Bo's VP: set").text() == "33"
    app.click("<b>Al & Jo's VP: set")
    app.type("<b>Al & Jo's VP", "40", enter=True)
    assert app.table.view.winners == ("<b>Al & Jo",)
    assert not app.faults()


def test_the_form_keeps_what_is_locked_even_over_a_restart(app):
    app.shell.start("legendary", "messiah-complex")
    app.settle()
    before = app.page.picks
    app.click(f"Redraw {before['heroes'][1]}")
    assert app.page.picks["heroes"][1] != before["heroes"][1]
    clicks(app, f"Lock {before['heroes'][0]}", "Draw again", "Surprise us")
    picks = app.page.picks
    assert picks["heroes"][0] == before["heroes"][0]
    app.restart()
    assert app.page.picks == picks


def test_cards_of_other_sets_are_typed_in(app):
    app.shell.start("legendary", "messiah-complex")
    app.settle()
    pick(app, "mastermind", "Our Boss")
    app.type("Attack of Our Boss", "12", enter=True)
    clicks(app, "Set up", "To the table", "Mirror the city", "Villain")
    app.type("Type to find", "Our Thug", enter=True)
    app.click("Attack: set")
    app.type("Attack", "5", enter=True)
    clicks(app, "It enters", "Fight Our Thug")
    assert app.table.view.mastermind.attack == 12
    clicks(app, "Score", "Our Thug in", "Enter its VP")
    app.type("VP of Our Thug", "3", enter=True)
    assert app.table.view.scores["Player 1"].vp == 3


def test_a_round_by_keyboard_without_the_city(app):
    load(app, city=False)
    assert not app.page.mirror
    presses(app, "V", "2", "2")
    assert app.table.view.preying["Bo"] == ["Bonebreaker"]
    presses(app, "S", "1", "S", "1")
    assert "already recruited" in app.message
    presses(app, "Space", "T", "1", "X", "1", "A", "1", "4", "Space")
    view = app.table.view
    assert (view.sidekicks, view.scheme.stacked, view.mastermind.tactics_left, view.turn) == (13, 1, 3, "Ana")
    assert told(app, "Bo, first discard and draw your new hand") and told(app, "with no Ambush")


def test_prey_by_counts_and_a_duel_paid_at_the_table(app):
    load(app, {"do": "enter", "villain": "Gorgon"}, {"do": "enter", "villain": "Bonebreaker"}, heroes=["Siryn"])
    clicks(app, "Count…", "Ana: more", "Compare")
    assert app.table.view.preying["Bo"] == ["Bonebreaker"]
    clicks(app, "Shatter Gorgon", "Keywords", "Chivalrous Duel", *["Attack from Siryn: more"] * 4, "To the table")
    clicks(app, "Fight Gorgon", "Siryn")
    assert app.table.view.tools.attack == {"Siryn": 1}


def test_the_keyword_tools_need_no_game(app):
    app.shell.start("legendary", "keyword-tools")
    app.settle()
    clicks(app, "+1", "+1", "Shatter it")
    assert app.shows("5 + 2 − 3 shattered")
    app.click("Tactical Formation")
    presses(app, "4", "4")
    assert app.find("445").face.detail == "Needs a 5"
    app.click("I have a Hero of cost 5")
    assert app.find("445").face.detail == "Met"
    assert not app.faults()
    clicks(app, "Chivalrous Duel", *["Attack from Siryn: more"] * 2, "Attack from M: more")
    assert app.shows("No single Hero Name has 3")
    clicks(app, "Attack from Siryn: more", "Pay with Siryn")
    assert app.message == "Siryn pays 3 Attack, and has 0 left."
    clicks(app, "Clone", "Which Hero card", "Mind Wipe", "I gained it")
    assert app.shows("No Clone")
    clicks(app, "New turn", "Investigate")
    assert app.shows("top two cards") and not app.page.tools.costs
    assert app.table is None and not app.faults()


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_crowded_table_fits_a_small_laptop(app, theme):
    app.look(theme)
    city = ("Lord Shingen", "Random", "Sentinel Squad O*N*E*", "Unuscione", "Reverend William Stryker")
    lines = [{"do": "enter", "villain": name, "prey_on": PLAYERS[1]} for name in ("Skullbuster", "Cameron Hodge")]
    lines += [{"do": "strike"}] * 3 + [{"do": "twist"}] * 5 + [{"do": "twist", "unveiled": CLONES}]
    lines += [{"do": "end_turn"}, *({"do": "enter", "villain": name} for name in city), {"do": "shatter_all"}]
    load(app, *lines, players=PLAYERS, edition="second", mastermind="Bastion", scheme=HACK, epic=True)
    for name in ("Mirror the city", "Mirror the city", "Set-up", "Score", "Keywords"):
        app.click(name)
        assert not app.faults(), name


def test_an_empty_city_and_the_example_fit_too(app):
    load(app)
    assert not app.faults()
    app.shell.show_table(app.shell.library.example("messiah-complex"))
    assert not app.faults()
    assert app.shows("5 − 2 shattered") and app.shows("✓ 445")


def test_the_largest_questions_fit(app):
    load(app, {"do": "enter", "villain": "Leper Queen"}, players=PLAYERS, scheme=RAID)
    assert told(app, "most X-Men") and not app.faults()
    presses(app, "2", "T", "T", "T", "T", "5")
    assert told(app, "in the KO pile already") and not app.faults()
    load(app, {"do": "enter", "villain": "Predator X (Tech)", "prey_on": "Bo"}, {"do": "enter", "villain": "Gorgon"})
    assert told(app, "which Predator X") and not app.faults()
    load(app, *[{"do": "strike"}] * 5, {"do": "bystander"}, mastermind="Bastion", villain_groups=[])
    assert not app.faults()
    app.click("Bastion: Which")
    assert app.table.view.mastermind.bystanders == 1


def test_do_now_and_the_bottom_bar_never_say_the_same_thing(app):
    load(app, {"do": "gain_sidekick"}, city=False)
    assert "gained a Sidekick" in app.message and not told(app, "Sidekick")
    clicks(app, "Bonebreaker Preys", "Bo: Bonebreaker")
    assert app.message == "" and told(app, "Put Bonebreaker in front of Bo")
    assert app.shows("If not fought: Bo puts a Wound on top of their deck.")
    app.press("Space")
    assert app.shows("This turn, if not fought")


def test_the_table_says_which_formation_is_met_and_which_is_nearest(app):
    app.shell.show_table(app.shell.library.example("messiah-complex"))
    app.settle()
    assert app.shows("445 is met.") and app.shows("55 still needs a 5.")
    app.press("5")
    assert app.shows("445 and 55 are met.")
    app.click("All formations")
    assert app.find("223").face.detail == "Needs two 2s and a 3"


def test_without_the_city_the_scores_are_typed_in_by_keyboard(app):
    load(app, {"do": "fight", "enemy": "Lady Deathstrike", "city": False})
    presses(app, "R", "1", "Return")
    assert app.shows("The Heroes win") and not app.shows("Most VP")
    presses(app, "Return", "3", "1", "Return", "X", "Return")
    assert app.message == "Bo's score must be a whole number from 0 to 999."
    presses(app, "Backspace", "4", "0", "Return")
    assert [score.vp for score in app.table.view.scores.values()] == [31, 40]
    assert app.shows("Most VP") and not app.sheet


@pytest.mark.parametrize("seed", range(int(os.environ.get("TABLE_ASSISTANT_SEEDS", "4"))))
def test_every_page_fits_through_random_play_with_five_players(app, seed):
    rng = Random(seed)
    app.load({**new_line(rng), "players": PLAYERS, "solo_mode": None})
    for step in range(60):
        if step % 15 == 0:
            for page in ("set-up", "keywords", "score", "table"):
                app.shell.go(page)
                for tab in getattr(app.page, "tabs", {}).values() if step == 45 else ():
                    app.click(tab)
                    assert app.faults() == [], (step, tab.text())
                assert app.faults() == [], (step, page)
            app.page.set_mirror(not app.page.mirror)
        line = next_line(rng, app.table)
        with suppress(Refusal):
            app.table.play(read_move(app.table.game, line))
        app.settle()
        assert app.faults() == [], (step, line)


def test_a_game_with_no_prey_shatters_its_villains_without_the_city(app):
    load(app, mastermind="Exodus", villain_groups=["Acolytes", "Clan Yashida"], city=False)
    clicks(app, "Shatter Tempo", "Shatter Tempo")
    assert app.shows("4  Tempo") and app.shows("16 − 8 − 4 shattered") and not app.faults()
    app.press("Space")
    assert app.shows("16  Tempo")


@pytest.mark.parametrize("mirror", [False, True])
def test_a_sidekick_is_recruited_or_put_back_with_one_tap_or_key(app, mirror):
    load(app)
    app.page.set_mirror(mirror)
    app.settle()
    assert not app.shows("Recruit")
    clicks(app, "Show the Sidekicks", "Recruit a Sidekick")
    assert app.table.view.sidekicks == 13
    app.click("A Sidekick was played")
    assert app.table.view.sidekicks == 14
    presses(app, "Space", "K")
    assert app.table.view.sidekicks == 13
    app.press("P")
    assert app.table.view.sidekicks == 14 and not app.faults()


def test_every_hunter_and_mastermind_stays_in_sight(app):
    lines = [{"do": "enter", "villain": name, "prey_on": "Ana"} for name in ("Leper Queen", "Cameron Hodge")]
    lines += [{"do": "strike"}] * 3 + [{"do": "fight", "enemy": "Bastion", "tactic": t} for t in ("Nimrod", "Template")]
    load(app, *lines, {"do": "set_turn", "player": "Bo"}, mastermind="Bastion", villain_groups=[])
    for _ in range(2):
        app.click("Mirror the city")
        for words in ("Leper Queen", "Cameron Hodge", "6  Prime Sentinel", "3 of them", "9  Nimrod", "8  Template"):
            assert app.shows(words), words
        assert not app.faults()
    clicks(app, "More for Prime Sentinel", "Fight")
    assert app.shows("2 of them")


def test_a_wrong_villain_is_changed_from_the_log(app):
    load(app, {"do": "enter", "villain": "Gorgon"}, {"do": "end_turn"}, {"do": "enter", "villain": "Scarlet Samurai"})
    app.press("Ctrl+L")
    app.type("Find in the Log", "gorgon enters")
    app.click("Change…")
    assert not app.shows("Mirror the city") and not app.shows("VP")
    app.type("Villain", "Lord Shingen")
    clicks(app, "Preview", "Mend")
    assert (app.table.view.city[1].name, app.table.view.city[1].bystanders) == ("Lord Shingen", 1)


def test_the_core_set_alone_has_no_sidekicks_and_no_prey(app):
    load(app, boxes=["Core Set"], mastermind="Loki", scheme="The Legacy Virus", villain_groups=[])
    assert not app.shows("Sidekick") and not app.shows("Prey")
    app.click("Mirror the city")
    assert not app.shows("Sidekick") and not app.shows("Prey")
    app.click("Set-up")
    assert app.shows("30  Bystanders") and not app.shows("Special") and not app.shows("Sidekick")


def test_the_table_display_does_not_offer_costs_as_answers(app):
    load(app, heroes=["M"])
    app.press("F11")
    assert app.shows("End turn") and not app.shows("I have a Hero")


def test_a_forgotten_moves_notes_are_in_sight_on_each_of_its_tabs(app):
    load(app, {"do": "end_turn"})
    forgotten = ForgottenMoves(app.shell, app.table, app.table.head.number, "Add a move", print)
    app.settle()
    app.click("Strike")
    assert any("who has the fewest" in text for area in app.visible(DoNow) for text in area.painted())
    app.click("Keywords")
    assert "Master Strike 1" in forgotten.footer.notes.notes[0].text
