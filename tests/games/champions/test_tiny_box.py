"""A box that follows the recipe is played, with no change to the engine."""

import pytest

from assistant.cli.script import Script
from assistant.core.library import Library
from assistant.games.champions import LISTING, packs
from assistant.games.champions.panels.campaign_log.paper import document
from assistant.games.champions.rules.scenario import BeginGame
from assistant.store.store import Store
from tests.games.champions import tiny_box
from tests.games.champions.playing import Group, new_line


@pytest.fixture(autouse=True)
def listed_box(monkeypatch):
    monkeypatch.setattr(packs, "BOXES", (*packs.BOXES, tiny_box.BOX))
    monkeypatch.setitem(LISTING.games, "caper", lambda: tiny_box.CAPER)


@pytest.fixture
def tiny():
    with Store(None) as store:
        yield Group(Script(Library(store, (LISTING,))))


def test_a_scenario_is_played_with_no_campaign(tiny):
    tiny("new", game="champions-scenario", scenario="heist", content=1, players=new_line()["players"])
    assert (tiny.board["villain"]["hit_points"], tiny.left("Alarm"), tiny.board["has"]) == (10, 4, ["loot"])
    assert tiny("add", card="Lookout")("damage", card="Lookout", amount=2).board["scheme"]["threat"] == 2
    tiny("villain_phase")("activate", amount=1)("activate", amount=1)
    assert tiny("count", counter="loot").board["reason"] == "The vault is empty"
    assert tiny("lose").view["status"] == "lost"


def test_another_boxs_scenario_needs_no_campaign_either(tiny):
    tiny("new", game="champions-scenario", scenario="brotherhood_of_badoon", players=new_line()["players"])
    assert (tiny("villain_phase").board["barrage"], tiny.board["milano"], tiny.board["cards"]) == (1, "Ana", [])


def test_an_older_table_does_not_know_the_box(tiny):
    assert "no card" in tiny.at(1)("begin").refused("add", card="Lookout", force=True).message


def test_the_shared_screens_draw_its_campaign(app):
    app.load(new_line(game="caper", content=1, expert_campaign=True))
    for name in ("Set up scenario 1", "Start the scenario", "2 clues", "The maid", "Ana is at full", "Record the win"):
        app.click(name)
        assert app.faults() == []
    app.click("Bo: 4 left")
    for name in ("Campaign log", "Clues: more", "The cook"):
        app.click(name)
    assert (app.table.state.clues, app.table.state.suspects, app.faults()) == (3, ("cook", "maid"), [])
    assert all(words in document("", app.table.view).toPlainText() for words in ("The Caper", "The maid", "Clues"))
    app.page.play(BeginGame())
    assert (app.table.view.setup.steps[-1].id, app.table.view.board.scheme.threat) == ("clues", 3)


def test_a_single_scenario_has_the_decks_page(app):
    app.load(
        {
            "do": "new",
            "game": "champions-scenario",
            "scenario": "heist",
            "content": 1,
            "players": new_line(3)["players"],
        }
    )
    for name in ("Decks", "Cy’s deck", "Use the starter deck"):
        app.click(name)
    assert (app.shows("Hulk / Aggression"), app.shows("A legal deck."), app.faults()) == (True, True, [])
