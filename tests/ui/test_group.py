import pytest

from assistant.core.listing import Reference
from assistant.core.model import New
from tests.support.driver import Driver
from tests.support.tally import LISTING

AWKWARD = "<b>Al & Jo"
BOXES = [f"Box {number} with a name that is far too long for its column" for number in range(10, 40)]
NEW, MOTTO = {"do": "new", "game": "tally"}, {"do": "fact", "key": "motto", "value": "Onward"}


@pytest.fixture
def app(qtbot, tmp_path):
    driver = Driver(tmp_path, [LISTING._replace(reference=lambda: Reference(tuple, lambda: BOXES))])
    yield driver
    driver.close()


def open_page(app):
    app.click("Home tab")
    app.click("Our group page")


def test_players_are_added_renamed_forgotten_and_put_back(app):
    open_page(app)
    app.type("New player", AWKWARD, enter=True)
    app.type("New player", "x" * 81, enter=True)
    assert app.message == "A player's name is longer than 80 characters."
    app.type("New player", "Bo", enter=True)
    app.click("Change Bo")
    app.type("Player's name", "Bob", enter=True)
    app.click(f"Forget {AWKWARD}")
    assert app.shell.group.players == ["Bob"]
    app.click("Put it back")
    app.type("New player", "W" * 80, enter=True)
    app.restart()
    assert (app.shell.group.players, app.shows(AWKWARD), app.faults()) == (["Bob", AWKWARD, "W" * 80], True, [])


def test_everything_is_offered_until_a_box_is_ticked(app):
    open_page(app)
    group = app.shell.group
    assert group.owns("tally", BOXES[0])
    app.click(BOXES[29])
    assert (group.boxes("tally"), app.shows("1 of 30")) == ([BOXES[29]], True)
    app.type("Find a box", "box 1")
    app.click("Tick all")
    assert group.boxes("tally") == [*BOXES[:10], BOXES[29]]
    app.type("Find a box", "")
    app.click("Clear")
    assert group.boxes("tally") is None


def test_an_edited_fact_reaches_the_open_table_and_new_ones_but_not_older_ones(app):
    app.load(NEW, MOTTO)
    older = app.table.id
    app.load(NEW)
    table = app.table
    open_page(app)
    app.click("Change Motto")
    app.type("What does the card say?", "x" * 81, enter=True)
    assert "longer than 80" in app.message
    app.type("What does the card say?", "Upward", enter=True)
    library = app.shell.library
    mottos = [each.state.facts["motto"] for each in (library.open(older), table, library.create("tally", New()))]
    assert (mottos, table.head.move["do"]) == (["Onward", "Upward", "Upward"], "fact")
    app.click("Forget Motto")
    assert (app.store.facts("tally"), table.state.facts) == ({}, {})
    app.click("Put it back")
    assert app.store.facts("tally") == table.state.facts == {"motto": "Upward"}


def test_an_example_is_left_alone_and_an_unknown_fact_can_be_forgotten(app):
    app.store.remember("tally", {"motto": "Onward", "gone": [1]})
    app.load({**NEW, "example": True})
    example = app.table
    open_page(app)
    app.click("Change Motto")
    app.type("What does the card say?", "Upward", enter=True)
    app.click("Change gone")
    assert "can only be forgotten" in app.message
    app.click("Forget gone")
    assert (app.store.facts("tally"), example.row.entries) == ({"motto": "Upward"}, 1)
