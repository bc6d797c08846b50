"""The form for any scenario, and the boards that it leads to, by real clicks."""

import pytest
from PySide6.QtWidgets import QScrollArea

from assistant.core.dice import Dice
from assistant.core.words import folded
from assistant.games.champions.rules.draw import Draw
from assistant.games.champions.rules.facts import known_scenarios
from tests.games.champions.playing import new_line


@pytest.fixture
def form(app):
    app.shell.start("champions", "any-scenario")
    app.settle()
    app.type("Player 1", "Ana")
    return app


def pick(app, button, name):
    app.click(button)
    app.press(*name, "Return")


def drawn(app, *keys):
    return [app.page.draft.get(key, None) for key in keys]


def test_a_draw_keeps_to_the_boxes_and_the_locks(form):
    form.shell.group.own("champions", ["Core Set"])
    form.type("Player 2", "Bo")
    form.type("Hero 1", "Groot")
    form.click("Draw")
    form.click("Lock the scenario")
    form.click("Lock aspect 2")
    kept = drawn(form, "scenario", "hero1", "aspect2")
    assert kept[0] in ("rhino", "klaw", "ultron")
    for _ in range(4):
        form.click("Draw")
        assert drawn(form, "scenario", "hero1", "aspect2") == kept
        assert drawn(form, "aspect1") != kept[2:]
    assert form.faults() == []
    form.click("Start the game")
    assert form.table.view.heroes["Ana"] == "Groot"
    assert kept[2] in form.table.view.setup.steps[0].detail


def test_what_has_not_been_beaten_is_drawn(app):
    for scenario in ("rhino", "ultron"):
        app.load(new_line(game="champions-scenario", scenario=scenario), {"do": "win"})
    app.shell.group.own("champions", ["Core Set"])
    app.shell.start("champions", "any-scenario")
    for _ in range(3):
        app.click("Draw")
        assert drawn(app, "scenario") == ["klaw"]


def test_draws_follow_each_scenarios_and_heros_needs():
    scenarios = {each.id: each for each in known_scenarios(1)}
    draw = Draw(Dice(5), lambda box: box in ("Core Set", "Mojo Mania"), {"rhino": {folded("She-Hulk"), "iron man"}})
    assert set(draw.modular_sets(scenarios["mojo"], 3)) < set(scenarios["mojo"].modular_pool)
    assert [len(draw.modular_sets(scenarios[each], 3)) for each in ("mojo", "the_hood", "sinister_six")] == [4, 7, 0]
    assert {hero.name for hero in draw.heroes(2, scenarios["rhino"], ["Spider-Man"])} == {
        "Captain Marvel",
        "Black Panther",
    }
    assert " and " in draw.aspect("04031a", 1, [])


def test_one_player_with_two_heroes_and_a_rematch(form):
    form.type("Hero 1", "Thor")
    form.type("Player 2", "Ana")
    form.type("Hero 2", "Hulk")
    form.click("Start the game")
    assert "Choose a scenario" in form.message
    pick(form, "Scenario", "klaw")
    pick(form, "Add a modular set", "bomb")
    form.click("Standard set")
    form.click("Standard II")
    form.click("Start the game")
    first, sets = form.table, ["Klaw", "Standard II", "Masters of Evil", "Bomb Scare"]
    assert (first.view.setup.encounter_sets, first.view.board.villain.hit_points) == (sets, 24)
    form.page.play(form.page.move_called("adjust", **first.view.campaign.chosen, heroic=1))
    form.page.play(form.page.move_called("win"))
    assert (first.summary.players, first.summary.games[0].players) == (("Ana",), ("Ana", "Ana"))
    form.click("Rematch")
    again = form.table
    assert (again.id != first.id, again.view.setup.encounter_sets, again.view.setup.heroic) == (True, sets, 1)
    assert (again.summary.players, form.shell.group.players) == (("Ana",), ["Ana"])


def test_a_typed_scenario_is_remembered(form):
    form.type("Hero 1", "Thor")
    form.click("Type in a scenario")
    form.type("Scenario’s name", "Kingpin")
    for name, text in (("Villain I: Hit points", "11"), ("Villain II: Hit points", "x"), ("Scheme 1: Target", "7")):
        form.type(name, text)
    form.click("Use it")
    assert form.shows("“Villain II: Hit points” must be a whole number from 1 to 99.")
    form.type("Villain II: Hit points", "13")
    form.click("Use it")
    form.click("Start the game")
    assert (form.table.view.board.villain.hit_points, form.table.view.board.scheme.target) == (11, 7)
    form.restart()
    form.load(new_line(3, game="champions-scenario", scenario="kingpin"), {"do": "damage", "amount": 33})
    assert form.table.view.board.villain.hit_points == 39
    form.shell.start("champions", "any-scenario")
    pick(form, "Scenario", "kingp")
    assert drawn(form, "scenario") == ["Kingpin"]


def test_the_first_move_goes_back_into_the_form(app):
    app.load(new_line(game="champions-scenario", scenario="Klaw", modular_sets=["Bomb Scare"], heroic=2))
    move = app.table.game.new.model_validate({k: v for k, v in app.table.head.move.items() if k != "do"})
    app.shell.start("champions", app.shell.listing.screens().refill(app.shell, None, move))
    app.click("Start the game")
    setup = app.table.view.setup
    assert (app.table.view.scenario_name, setup.modular_sets, setup.heroic) == ("Klaw", ("Bomb Scare",), 2)


def test_the_scenario_button_moves_the_active_counter(app):
    app.load(new_line(game="champions-scenario", scenario="the_wrecking_crew"), {"do": "damage"})
    app.click("What this scenario can do")
    app.click("Make Bulldozer active")
    assert app.table.view.board.villain.name == "Bulldozer"


@pytest.mark.parametrize(
    "scenario",
    [
        *("klaw", "the_wrecking_crew", "the_once_and_future_kang", "sinister_six", "four_horsemen"),
        *("the_tower_defense", "venom_goblin", "thunderbolts", "god_of_lies", "the_hood", "baron_zemo"),
    ],
)
def test_each_kind_of_board_fits_with_four_players(app, scenario):
    app.load(new_line(4, game="champions-scenario", scenario=scenario, expert_mode=True, seed=3))
    assert app.faults() == []
    beaten = [{"do": "damage"}, {"do": "damage", "amount": 60}] if "kang" in scenario else []
    for line in (*beaten, {"do": "villain_phase"}):
        app.page.play(app.page.move_called(**line))
    app.click("Board page")
    assert (app.faults(), app.out_of_sight()) == ([], [])
    assert not any(area.verticalScrollBar().maximum() for area in app.visible(QScrollArea))


def test_the_example_opens_on_its_board(form):
    form.click("Try an example")
    assert (form.table.view.board.round, form.find("Piledriver: options").text()) == (2, "Piledriver")


def test_klaw_from_home_to_the_result(app):
    app.click("Start any Champions scenario")
    app.type("Player 1", "Ana")
    app.type("Hero 1", "Thor")
    pick(app, "Scenario", "klaw")
    for name in ("Start the game", "Start the scenario", "Add a minion for Ana", "Whirlwind"):
        app.click(name)
    app.press("Space")
    app.click("2: Klaw schemes against Ana")
    assert app.table.view.board.scheme.threat == 3
    assert app.table.to_do[0].text == "Whirlwind schemes against Ana"
    for amount in (12, 28):
        app.page.play(app.page.move_called("damage", amount=amount))
    app.click("Record the win")
    assert app.table.summary.status == "won"
