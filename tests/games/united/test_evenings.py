"""The awkward things that happen in an evening's play."""

import pytest

from assistant.core.referee import read_move
from assistant.ui.log.form import questions_of
from tests.games.united.playing import RING, TEAMS, VULNERABLE, campaign, single


@pytest.mark.parametrize("lair", RING)
def test_the_phoenix_force_stays_off_a_start_that_is_chosen_late(game, lair):
    game.load(*campaign("Cyclops", "Magik", "Colossus", "Emma Frost", "Namor"))
    game("villain_start", location=lair)
    start, threats = RING[(RING.index(lair) + 3) % 6], game.view.threats
    assert (threats[0].location, threats[0].phoenix_force, sum(t.phoenix_force for t in threats)) == (start, False, 4)
    assert [each.location for each in (*game.view.figures, *game.view.seats)] == [lair, start, start]
    game("end_turn")
    assert game.refused("villain_start", location=lair).forcible


def test_the_set_up_ring_is_matched_to_the_table_by_clicks(app):
    app.load(single("Nemesis"))
    for name in ("Location: Avalon", "Threats and Locations", "Camp Hammond", "Swap this Location…"):
        app.click(name)
    app.type("Type to find", "Stark Labs", enter=True)
    view = app.table.view
    assert (view.figures[0].location, view.locations[0], view.mirror) == ("Avalon", "Stark Labs", False)
    assert not view.training.in_play


def test_camp_hammond_swapped_in_brings_its_deck(game):
    game.load(single("Nemesis", locations=["Stark Labs", *RING[1:]]))
    assert "already" in game.refused("swap_location", location="Avalon", new_location="queens").message
    game("swap_location", location="Avalon", new_location="camp hammond")
    assert game.view.training.deck == 16


def test_a_tap_where_the_figure_stands_opens_the_location(app):
    app.load(single("Nemesis", mirror=True), {"do": "end_turn"})
    for name in ("Table", "Location: Camp Hammond", "Clear the Threat"):
        app.click(name)
    assert app.table.view.threats[0].cleared


def test_a_hero_who_gets_up_is_not_told_to_draw_one(app):
    app.load(single("Nemesis"), {"do": "ko", "hero": "Quake"}, {"do": "end_turn"})
    app.click("Table")
    assert app.page.do_now.painted() == ["Quake: get up and draw up to 4 cards"]


def test_a_bam_left_open_still_gives_the_armour(game):
    game.load(*campaign("Colossus", "Namor"), VULNERABLE, {"do": "bam"}, {"do": "end_turn"}, {"do": "hit", "amount": 2})
    assert game.view.villain_health == 4


def test_pressure_in_mid_round_says_what_it_does(game):
    game.load(single("Nemesis"))
    game("end_turn", 2)
    assert game("token", 4, kind="cleared").endswith("That counts at once: the villain is next.")


@pytest.mark.parametrize(("villain", "words"), [("Queen Veranke", "Any two missions"), ("Skrulls", "3 Health tokens")])
def test_the_special_rule_shown_is_that_of_the_mode(game, villain, words):
    for more in ({}, TEAMS):
        game.load(single(villain, **more))
        assert (words in game.view.dashboard[0].text) == bool(more)


def test_overkill_added_afterwards_reaches_the_result(game):
    game.load(single("Nemesis", **TEAMS), VULNERABLE, {"do": "hit", "amount": 5, "team": "Gold"})
    game("correct", key="damage/Gold", to=5)
    assert game.view.ending.endswith("Blue 0, Gold 5.")


def test_threats_are_dealt_by_the_app_once_they_have_names(game):
    game.load(single("Nemesis"))
    assert [threat.card for threat in game.view.threats] == [1, 2, 3, 4, 5, 6]
    game("fact", key="threat/Nemesis/1", value="Ambush")
    game.load(single("Nemesis"))
    assert "Lay the Threats as shown here" in [step.text for step in game.view.setup]


@pytest.mark.parametrize(
    ("lines", "move", "fields"),
    [
        ([single("Nemesis")], {"do": "token", "kind": "rescued"}, ["kind"]),
        ([single("Skrulls", **TEAMS)], {"do": "hit"}, ["amount", "figure", "team"]),
        (campaign("Namor"), {"do": "ko", "hero": "Quake"}, ["hero"]),
        (campaign("Magik"), {"do": "ko", "hero": "Quake"}, ["hero", "replacement"]),
        (campaign("Namor"), {"do": "pair"}, []),
    ],
)
def test_the_change_form_asks_only_what_matters(game, lines, move, fields):
    game.load(*lines)
    table = game.script.table
    assert list(questions_of(table.game, table.state, read_move(table.game, move)).titles()) == fields


def test_the_last_villain_needs_no_choosing_and_a_standalone_shows_its_stack(app):
    app.load(*campaign("Cyclops", "Emma Frost", "Colossus", "Namor"), {"do": "win"})
    app.click("Choose the next villain")
    app.click("Face Magik")
    draw = {"do": "draw_dashboards", "villain": "Magik", "beneath": ["Namor", "Cyclops"]}
    app.load({"do": "new", "game": "phoenix-five", "standalone": True}, draw, campaign("Magik")[1], {"do": "win"})
    assert app.shows("Magik falls") and app.shows("Beneath: Namor and Cyclops")


def test_a_hero_who_is_down_trains_only_at_a_table_that_ends_no_turns(game):
    game.load(single("Nemesis"), {"do": "ko", "hero": "Ronin"})
    assert "must have got up" in game("train", hero="Ronin")
    game.load({"do": "end_turn"}, {"do": "ko", "hero": "Ronin"})
    assert game.refused("train", hero="Ronin").forcible


def test_magiks_plot_is_counted_aloud(game):
    game.load(*campaign("Magik"))
    assert "1 of 4 KOs" in game("ko", hero="Quake")


def test_four_figures_on_one_location_are_full_targets(app):
    app.load(single("Nemesis", heroes=["Quake", "Ronin", "Morph", "X-Man"], locations=["Hala", *RING[1:]], mirror=True))
    app.click("Table")
    assert app.find("Figure: Morph").height() == 40


def test_a_choice_among_four_fits(app):
    heroes = ["Nick Fury, Sr.", "Hope Summers", "Sabretooth & Wildchild", "<b>Al & Jo"]
    app.load(single("Dark Beast", heroes=heroes), {"do": "move", "location": "Avalon"}, {"do": "bam"})
    assert ([each.text for each in app.page.do_now.question.answers], app.faults()) == (heroes, [])


def test_early_damage_names_the_team_that_is_not_ready(game):
    game.load(single("Nemesis", **TEAMS))
    assert "by Gold yet" in game.refused("hit", team="Gold").message
