"""The live table and its result, by real clicks."""

import os
from contextlib import suppress
from random import Random

import pytest

from assistant.cli.script import Script
from assistant.core.refusal import Refusal
from assistant.games.united.rules.catalogue import names
from assistant.ui.kit import Pips, sliced_work
from tests.games.united.playing import TEAMS, VULNERABLE, campaign, new, single
from tests.games.united.random_play import next_line
from tests.games.united.test_fit import TABLES

FOUR = {"heroes": ["Hope Summers", "Storm", "Beast", "Quake"], "players": ["Ana", "Bo", "Cy", "Di"]}


def open_table(app, *lines):
    app.load(*lines)
    app.shell.go("table")
    app.settle()


def play_at_random(rng, script):
    """False if the move ended the game, and was therefore undone."""
    with suppress(Refusal):
        script.send(next_line(rng, script.table))
    if ended := script.table.view.status != "playing":
        script.send({"do": "undo"})
    return not ended


def primary(app):
    return next(offer.text for offer in app.page.offers() if offer.primary)


def test_a_fifth_game_villain_turn_with_its_bam_is_two_taps_and_its_one_choice(app):
    places = {"Hope Summers": "Genosha", "Storm": "Queens", "Beast": "Queens"}
    moves = [{"do": "move", "hero": hero, "location": place} for hero, place in places.items()]
    open_table(app, *campaign("Cyclops", "Emma Frost", "Colossus", "Magik", "Namor", **FOUR), *moves)
    assert primary(app) == "BAM!"
    app.click("BAM!")
    app.click("Beast: Who takes Emma Frost's Crisis?")
    told = ["Hope Summers: take 2 damage, then 1 Crisis", "Storm: take 1 damage", "Beast: take 1 Crisis, then 1 damage"]
    assert (app.page.do_now.painted(), primary(app)) == (told, "End turn")
    app.click("End turn")
    assert (app.taps, app.table.view.turn, app.table.view.armour) == (2 + 1, "Hope Summers", True)


def test_a_bam_is_not_the_next_step_again_after_another_tap_or_a_restart(app):
    open_table(app, *campaign("Magik"))
    for name in ("BAM!", "Overflow", "KO Quake"):
        app.click(name)
    app.restart()
    assert (primary(app), app.out_of_sight(), len(app.table.to_do) > 3) == ("End turn", [], True)
    pips = app.find("Knockouts: 1 of 4").findChild(Pips)
    assert (pips.isVisible(), pips.accessibleName()) == (True, "1 of 4")


def test_the_ring_gives_way_to_a_long_list_and_comes_back_by_a_tap(app):
    five = campaign("Cyclops", "Emma Frost", "Colossus", "Magik", "Namor", **FOUR)
    open_table(app, *five, {"do": "move", "location": "Camp Hammond"})
    ring = app.page.board.mirrored
    assert ring.isVisible()
    app.click("BAM!")
    assert not ring.isVisible()
    app.click("Show the ring")
    assert ring.isVisible()


@pytest.mark.parametrize("seed", range(int(os.environ.get("TABLE_ASSISTANT_SEEDS", "1"))))
@pytest.mark.parametrize("name", TABLES)
def test_every_instruction_is_in_sight_through_random_play(app, name, seed):
    rng, script = Random(f"{name}/{seed}"), Script(app.shell.library)
    for line in TABLES[name]:
        script.send(line)
    app.shell.show_table(script.table)
    for _ in range(30):
        play_at_random(rng, script)
        for page in [spec.id for spec in app.window.stage.pages if spec.id in ("camp-hammond", "dna")] + ["table"]:
            app.shell.go(page)
            assert app.out_of_sight() == [], page
    app.show_display()
    for _ in range(30):
        if not play_at_random(rng, script):  # The result has closed the display.
            app.shell.go("table")
            app.show_display()
        app.shell.refresh()
        assert (app.out_of_sight(), app.window.height()) == ([], 640)


def test_the_side_pages_keep_instructions_and_answer_by_key(app):
    open_table(app, single("Dark Beast"), *({"do": "token", "kind": kind} for kind in ("rescued", "defeated")))
    for name in ("KO Quake", "Mutant DNA"):
        app.click(name)
    assert "Take the defeated token off column 1 of the DNA track" in app.page.do_now.painted()
    app.press("1")
    for name in ("Camp Hammond", "The app deals", "Ronin trains"):
        app.click(name)
    app.press("2")
    assert "Take the rescued token off column 1 of the DNA track" in app.page.do_now.painted()
    assert len(app.table.view.training.held["Ronin"]) == 1


def test_a_bam_ends_the_placing_of_the_figures(app):
    open_table(app, *campaign("Cyclops", "Emma Frost", "Magik", "Namor", **FOUR))
    app.click("Mirror the board")
    assert app.table.to_do[-1].key == "mirror"
    app.click("BAM!")
    assert not any(each.key == "mirror" for each in app.table.to_do)


def test_an_expansion_draws_from_the_core_boxes_until_the_group_names_its_own(app):
    for name in ("Start Secret Invasion", "Set up the game"):
        app.click(name)
    assert {*app.table.view.locations[4:]} <= {*names("locations", ["Marvel United", "Marvel United X-Men"])}
    for name in ("Home", "Start Phoenix Five", "Choose a villain", "Boxes to draw from", "Tales of Asgard", "Done"):
        app.click(name)
    assert app.shows("From our boxes")
    app.click("Draw Locations")
    assert sorted(app.page.locations.chosen()) == sorted(names("locations", ["Tales of Asgard"]))


def test_the_display_names_the_villain_each_skrull_and_each_teams_progress(game):
    def shown():
        return game.script.table.game.display(game.script.table.state)

    game.load(single("Nemesis", heroes=["Magneto (Age of Apocalypse)", "Morph"]))
    assert (shown().headline, shown().detail) == ("Nemesis's turn", "Then Magneto → Morph → Magneto → Nemesis")
    game.load(single("Skrulls"), VULNERABLE, {"do": "hit", "figure": 2}, {"do": "bam", "whole": True})
    assert (shown().figures[0].detail, game.to_do()) == (
        "3 + 2 + 3 + 3",
        ["Resolve the Skrulls' BAM! from the dashboard"],
    )
    game.load(single("Nemesis", **TEAMS), *[{"do": "token", "kind": "cleared", "team": "Gold"}] * 4)
    assert [each.detail for each in shown().figures[2:]] == ["damage · 0 missions", "damage · 1 mission"]


def test_undoing_a_campaign_games_result_returns_to_its_table(app):
    open_table(app, *campaign("Cyclops"))
    for name in ("Result", "The heroes win", "Undo"):
        app.click(name)
    assert (app.shell.place.page, app.message) == ("table", "Undone: The heroes win against Cyclops.")


def test_the_ring_stays_for_a_solo_hero_who_stands_by_a_henchman(app):
    open_table(app, new("Ultron", mode="solo", heroes=["Quake", "Ronin", "Storm"], mirror=True), {"do": "end_turn"})
    app.click(f"Location: {next(each.location for each in app.table.view.threats if each.health)}")
    do_now = app.page.do_now
    assert (len(do_now.painted()), do_now.type_size >= 15, app.page.board.mirrored.isVisible()) == (3, True, True)


def test_a_lost_game_shows_its_result_and_no_live_board_and_a_rematch_keeps_the_group(app):
    open_table(app, single("Dark Beast", **FOUR))
    lost = app.table.id
    app.click("Result")
    app.click("Lost: the Villainous Plot")
    assert app.shows("Dark Beast wins") and app.shows("Villainous Plot is fulfilled")
    assert not any(app.shows(words) for words in ("End turn", "Mutant DNA", "Cannot be damaged"))
    app.click("Rematch")
    view = app.table.view
    assert (app.table.id != lost, view.status, view.villain, view.villain_health) == (True, "playing", "Dark Beast", 3)
    assert [(hero.name, hero.player) for hero in view.seats] == list(zip(*FOUR.values(), strict=True))


def test_both_teams_missions_are_in_sight_and_the_winner_is_confirmed_or_changed(app):
    open_table(app, single("Nemesis", **TEAMS, villain_health=1), VULNERABLE)
    for name in ("Add to Clear Threats for Gold", "Tokens for Gold"):
        app.click(name)
    assert [app.find(f"Add to Clear Threats for {team}").text() for team in ("Blue", "Gold")] == ["0/4", "1/4"]
    app.click("Damage Nemesis")
    assert (primary(app), app.out_of_sight(), app.faults()) == ("Yes, Gold wins", [], [])
    app.click("Yes, Gold wins")
    assert (primary(app), app.table.view.winners) == ("Rematch", ("Ronin",))
    app.click("Winner and Overkill")
    app.click("Blue wins")
    assert app.page.poster.outcome.headline == "Blue wins"


def test_a_campaign_says_what_a_win_brings_and_ends_on_a_recap(app):
    app.load(*campaign("Cyclops", "Emma Frost", "Namor", **FOUR), {"do": "win"})
    app.restart()
    shown = app.page.poster.outcome
    brings = ["Namor may join the team", "1 damage to one hero here", "7 health, 3 Phoenix Force Threats"]
    assert (shown.headline, [prize.text for prize in shown.prizes]) == ("Namor falls", brings)
    for name in ("Choose the next villain", "Magik", "Face Magik", "To the table", "Result", "The heroes lose"):
        app.click(name)
    recap = [(game.name, game.result) for game in app.page.poster.outcome.recap]
    assert recap == [("Cyclops", "won"), ("Emma Frost", "won"), ("Namor", "won"), ("Magik", "lost"), ("Not played", "")]
    for name in ("Rematch", "Namor", "Face Namor"):
        app.click(name)
    assert (app.table.view.game, [hero.player for hero in app.table.view.seats]) == (1, FOUR["players"])


def test_whoever_plays_the_villain_is_not_seated_as_a_hero(app):
    app.shell.group.seat(["Ana", "Bo"])
    app.shell.start("united", "phoenix-five")
    app.click("Super Villain campaign")
    app.type("Who plays the villain", "Zed")
    app.click("Choose a villain")
    assert [field.text() for field in app.page.heroes.players[:3]] == ["Ana", "Bo", ""]


def test_a_locked_hero_is_never_swapped_for_another_version(app):
    app.load({"do": "new", "game": "phoenix-five"})
    app.type("Hero 2", "Cyclops", enter=True)
    assert app.page.heroes.heroes[1].text() == "Cyclops"
    assert app.shows("Cyclops is locked")


def test_the_turn_is_given_to_the_right_hero_without_spending_one(app):
    open_table(app, single("Nemesis", **FOUR), {"do": "end_turn"})
    app.click("Hero: Beast")
    app.click("It is their turn")
    assert (app.table.view.turn, app.table.view.until_villain) == ("Beast", 3)


def test_the_app_deals_training_cards_only_once_they_all_have_names(app):
    facts = [{"do": "fact", "key": f"training/{card}", "value": f"Drill {card}"} for card in range(1, 17)]
    open_table(app, single("Nemesis"), {"do": "end_turn"}, *facts[:15])
    app.click("Train")
    app.click("Drill 7")
    assert (app.table.view.training.held["Quake"], app.sheet) == ((7,), None)
    open_table(app, single("Nemesis"), {"do": "end_turn"}, facts[15])
    app.click("Train")
    assert (len(app.table.view.training.offered), app.sheet) == (2, None)


@pytest.mark.parametrize(
    ("lines", "back", "change", "holds"),
    [
        ([single("Nemesis", **FOUR)], 1, ("Hero 2", "Morph"), lambda view: view.heroes[1] == "Morph"),
        ([single("Skrulls", **TEAMS)], 1, ("Team 2", "Red"), lambda view: view.seats[1].team == "Red"),
        (campaign("Cyclops", "Namor", **FOUR), 1, ("Player 1", "Al"), lambda view: view.seats[0].player == "Al"),
        (campaign("Namor", mode="super-villain"), 2, ("Who plays the villain", "Zed"), lambda view: view.super_villain),
    ],
)
def test_the_log_changes_a_set_up_on_the_form_that_made_it(app, qtbot, monkeypatch, lines, back, change, holds):
    monkeypatch.setattr(sliced_work, "SLICE", 1000)
    app.load(*lines, {"do": "end_turn"})
    before = app.table.view
    app.press("Ctrl+L")
    app.page.lines.choose(back)
    app.click("Change…")
    app.type(*change)
    app.click("Face Namor" if change[0] == "Player 1" else "Preview")
    qtbot.waitUntil(lambda: app.shows("Mend"))
    app.click("Mend")
    after = app.table.view
    assert holds(after) and not holds(before)
    assert (after.turn, after.locations, after.figures) == (before.turn, before.locations, before.figures)


def test_the_crisis_question_names_its_hero_and_takes_a_hand_of_any_size(app):
    open_table(app, *campaign("Emma Frost"), {"do": "crisis", "hero": "Quake"}, {"do": "end_turn"})
    assert app.page.do_now.question.text == "Quake has Crisis: play a card at random"
    app.press("1", "2")
    assert " of 12, counting from the left" in app.page.do_now.painted()[-2]


def test_the_dashboard_of_a_shielded_villain_does_not_invite_damage(app):
    open_table(app, *campaign("Namor", mirror=True), VULNERABLE, {"do": "crisis", "location": "Genosha"})
    assert (app.shows("Shielded by Underwater Battleground"), app.shows("Can be damaged")) == (True, False)
    app.click("Figure: Namor")
    app.click("Location: Queens")
    assert (app.shows("Shielded by"), app.shows("Can be damaged")) == (False, True)


def test_a_figure_that_was_picked_and_not_moved_is_let_go_when_the_turn_ends(app):
    open_table(app, *campaign("Magik", mirror=True))
    for name in ("Figure: Magik", "End turn", "Location: Queens"):
        app.click(name)
    assert (app.table.view.seats[0].location, app.table.view.figures[0].location) == ("Queens", "Genosha")


def test_apocalypses_seventh_threat_is_listed_outside_the_ring(app):
    open_table(app, single("Apocalypse (Age of Apocalypse)"))
    app.click("Threats and Locations")
    app.click("Outside the ring")
    app.click("Clear the Threat")
    assert app.table.view.outside_threats[0].cleared


@pytest.mark.parametrize("place", ["Queens", "Genosha"])
def test_the_ring_stays_for_a_hero_who_walks_away_from_the_phoenix_force(app, place):
    forces = {"do": "phoenix_force", "locations": ["Avalon", "Queens"]}
    start = {"do": "move", "hero": "Quake", "location": "Avalon"}
    lines = campaign("Cyclops", "Magik", "Namor", mirror=True, own_deal=True)
    open_table(app, *lines, forces, {"do": "threat", "location": "Genosha", "card": 1}, start, {"do": "end_turn"})
    app.click(f"Location: {place}")
    assert app.table.to_do[0].text == "Quake began the turn at Phoenix Force"
    assert app.page.board.mirrored.isVisible()
