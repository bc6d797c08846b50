from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from assistant.core.refusal import Refusal
from assistant.store.history.played import Added, History
from assistant.ui.history.wording import duration, read_date
from assistant.ui.kit.painted_list import PaintedList
from tests.support.driver import Driver

AWKWARD = "<b>Al & Jo"


def listed(app, name):
    return next((each for each in app.visible(PaintedList) if each.accessibleName() == name), None)


def lines(app, name="Games"):
    view = listed(app, name)
    rows = (view.model().index(row) for row in range(len(view.items) if view else 0))
    return [row.data(Qt.ItemDataRole.AccessibleTextRole).split("\n")[0] for row in rows]


def click_row(app, name, number):
    view = listed(app, name)
    place = view.visualRect(view.model().index(number)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)
    app.settle()


@pytest.fixture
def app(tally_app):
    tally_app.load({"do": "new", "game": "tally"}, {"do": "add", "amount": 20, "force": True})
    old = date.today() - timedelta(40)
    game = Added(game="tally", date=old, opponent="=1+1", result="lost", players=("Ana", AWKWARD), heroes=("Groot",))
    History(tally_app.store).keep(game)
    tally_app.click("Home tab")
    tally_app.click("History page")
    return tally_app


def test_an_empty_history_says_what_to_do(tally_app):
    tally_app.click("History page")
    tally_app.click("Export CSV…")
    assert (tally_app.shows("No finished games yet"), tally_app.message) == (True, "There is no game to export.")
    assert tally_app.faults() == []


def test_filters_narrow_the_list_and_the_charts_and_survive_a_restart(app):
    assert (lines(app), app.shows("50%")) == (["Won: The goal · Tally", "Lost: =1+1 · Tally"], True)
    app.click("Players")
    assert lines(app, "Wins") == ["Ana: 1 won, 1 lost", f"{AWKWARD}: 0 won, 1 lost"]
    click_row(app, "Wins", 1)
    app.restart()
    assert (lines(app), app.shows("1 of 2 games"), app.faults()) == (["Lost: =1+1 · Tally"], True, [])
    app.click("Any time")
    app.click("Last 30 days")
    assert app.shows("No game matches")
    app.click("Show everything")
    app.type("Find in History", "GOAL")
    assert lines(app) == ["Won: The goal · Tally"]


def test_a_game_is_added_changed_removed_and_put_back(app):
    app.click("Add a game")
    app.click("Add to History")
    assert app.message == "Name the opponent."
    app.type("Opponent", "Ronan")
    app.type("Hero 2", "Storm")
    app.type("Minutes", "an hour")
    app.click("Add to History")
    assert ("whole number of minutes" in app.message, app.faults()) == (True, [])
    app.restart()
    app.click("Add a game")
    app.type("Minutes", "65")
    app.click("Add to History")
    game = listed(app, "Games").items[0]
    assert (game.opponent, game.heroes, game.minutes, game.when.date()) == ("Ronan", ("Storm",), 65, date.today())
    click_row(app, "Games", 0)
    app.click("Change or remove…")
    app.click("Draw")
    app.click("Save")
    assert listed(app, "Games").items[0] == game._replace(result="draw")
    click_row(app, "Games", 0)
    app.click("Change or remove…")
    app.click("Remove from History")
    assert len(lines(app)) == 2
    app.click("Put it back")
    assert lines(app)[0] == "Draw: Ronan · Tally"
    app.click("Add a game")
    assert app.find("Opponent", QLineEdit).text() == ""


def test_a_tables_game_opens_by_keyboard_and_its_time_can_be_corrected(app):
    listed(app, "Games").setFocus(Qt.FocusReason.TabFocusReason)
    app.press("Return")
    app.click("Correct the time")
    app.type("Minutes played", "95", enter=True)
    assert app.shows("1 h 35")
    click_row(app, "Games", 0)
    app.click("Open its table")
    assert app.table.view.status == "won"


def test_export_writes_the_listed_games_or_says_why_not(app, tmp_path, monkeypatch):
    app.type("Find in History", "groot")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "nights"), ""))
    app.click("Export CSV…")
    _, line = (tmp_path / "nights.csv").read_text("utf-8-sig").splitlines()
    assert "'=1+1" in line
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "gone" / "x.csv"), ""))
    app.click("Export CSV…")
    assert "x.csv could not be written" in app.message


@pytest.mark.parametrize("typed", ["3 Mar 2021", "2021-03-03", "march 3, 2021", " 03  MARCH 2021"])
def test_a_date_is_read_as_players_write_it(typed):
    assert read_date(typed) == date(2021, 3, 3)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/4/2021", "Type the date"),
        ("30 Feb 2021", "Type the date"),
        ("2999-01-01", "not come"),
        ("0021-01-01", "2000"),
    ],
)
def test_a_date_that_cannot_be_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_date(typed)


def test_durations():
    assert [duration(minutes) for minutes in (0, 59, 65, 60_000)] == ["", "59 min", "1 h 05", "1,000 h"]


def test_a_campaign_shows_its_progress_and_opens_from_its_row(qtbot, tmp_path):
    app = Driver(tmp_path / "real")
    app.load({"do": "new", "game": "phoenix-five"})
    table = app.table
    app.shell.go("history", tab="home")
    app.click("Campaigns")
    assert lines(app, "Campaigns") == [f"{table.row.name}: 0 of 5 won"]
    app.click("Show Legendary games")
    assert lines(app, "Campaigns") == []
    app.click("Show United games")
    click_row(app, "Campaigns", 0)
    assert app.table.id == table.id
    app.close()
