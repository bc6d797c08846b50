from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from assistant.core.corrections import Correct, EnterFact
from assistant.core.mend.lines import PAGE
from assistant.ui import background
from assistant.ui.kit import sliced_work
from assistant.ui.log import preview
from assistant.ui.log.entries import line_of
from assistant.ui.log.form import questions_of
from tests.support.tally import TALLY, Add, Tally


@pytest.fixture
def log(tally_app, monkeypatch):
    monkeypatch.setattr(sliced_work, "SLICE", 1000)  # However slow the machine, work is done when a click returns.
    adds = ({"do": "add", "amount": amount} for amount in (1, 2, 3))
    tally_app.load({"do": "new", "game": "tally"}, *adds)
    tally_app.press("Ctrl+L")
    return tally_app


def labels(app):
    return [entry.label for entry in app.page.lines.items]


def pick(app, label):
    lines = app.page.lines
    point = lines.visualRect(lines.model().index(labels(app).index(label))).center()
    QTest.mouseClick(lines.viewport(), Qt.MouseButton.LeftButton, pos=point)
    app.settle()


def lengthen(app, count):
    app.shell.go("count")
    with app.store.database.writing():
        for _ in range(count):
            app.table.play(Add(amount=0))


def test_entries_show_their_notes_rules_and_marks(log):
    log.table.play(Add(amount=6, force=True))
    log.table.play(Correct(key="total", by=1))
    log.click("Add a note")
    log.type("Add a note", "<b>Al & Jo", enter=True)
    assert [line_of(entry).tag for entry in log.page.lines.items[:4]] == ["Note", "Correction", "Done anyway", ""]
    assert log.shows("<b>Al & Jo")
    assert log.faults() == []
    pick(log, "Add 6")
    log.click("Why? Done anyway")
    assert log.sheet.title.text() == "Do it anyway"
    log.press("Escape")
    log.click("Marked only")
    assert len(labels(log)) == 3
    log.type("Find in the Log", "zebra")
    assert log.shows("No entry matches.")


def test_a_long_log_is_read_a_page_at_a_time(log, monkeypatch, qtbot):
    lengthen(log, 2 * PAGE + 10)
    read, line = [], log.store.line
    monkeypatch.setattr(log.store, "line", lambda *asked: read.append(asked[2]) or line(*asked))
    log.press("Ctrl+L")
    qtbot.waitUntil(lambda: len(labels(log)) == PAGE)
    assert read == [PAGE]
    log.press("End")
    qtbot.waitUntil(lambda: log.page.lines.chosen.parent is None)
    assert len(labels(log)) == log.table.head.depth
    log.type("Find in the Log", "begins")
    qtbot.waitUntil(lambda: labels(log) == ["A tally begins"])


def test_changing_an_entry(log):
    pick(log, "Add 1")
    log.click("Change…")
    log.click("Preview")
    assert log.message == "Nothing has been changed yet."
    log.click("Amount: more")
    log.click("Preview")
    assert log.shows("6 → 7")
    assert log.table.view.total == 6
    assert log.faults() == []
    log.press("Return")
    assert (log.sheet, labels(log)[:3]) == (None, ["Add 3", "Add 2", "Add 2"])
    log.press("Ctrl+Z")
    assert labels(log)[:3] == ["Add 3", "Add 2", "Add 1"]


def test_a_change_that_a_rule_refuses_can_be_forced(log):
    log.click("Change…")
    log.click("Amount: set")
    log.type("Amount", "9", enter=True)
    log.click("Preview")
    assert log.message == "At most 5 at a time."
    log.click("Do it anyway")
    log.click("Mend")
    assert log.table.view.total == 12


def test_removing_and_adding(log):
    pick(log, "Add 2")
    log.click("Remove…")
    log.click("Mend")
    pick(log, "A tally begins")
    log.click("Remove…")
    assert "Change it instead" in log.message
    log.click("Add a move after…")
    log.click("Roll")
    log.click("Preview")
    log.click("Mend")
    assert labels(log) == ["Add 3", "Add 1", "Roll", "A tally begins"]


def test_forgotten_moves_are_played_on_the_real_panel_with_its_keys_and_their_own_undo(log):
    pick(log, "Add 1")
    log.click("Add a move after…")
    revision = log.table.row.revision
    log.click("Preview")
    assert log.shows("First play what should have happened.")
    for keys in ("Space", "V", "A", "Ctrl+Z", "Ctrl+K", "Ctrl+K", "Escape", "A", "5"):
        log.press(keys)
    assert log.shows("At most 5 at a time.")
    log.press("Ctrl+D")
    assert (log.find("Total: set").text(), log.table.row.revision) == ("8", revision)
    assert log.faults() == []
    log.click("Preview")
    log.click("Mend")
    assert labels(log) == ["Add 3", "Add 2", "Add 6", "Add 1", "Add 1", "A tally begins"]
    log.press("Ctrl+Z")
    assert log.table.view.total == 6


def test_a_move_can_be_played_differently(log):
    pick(log, "Add 2")
    for name in ("Change…", "Play it differently…", "Roll", "Preview", "Mend"):
        log.click(name)
    assert labels(log) == ["Add 3", "Roll", "Add 1", "A tally begins"]
    pick(log, "Roll")
    log.click("Change…")
    assert log.sheet.title.text() == "Instead of: Roll"


def test_a_form_asks_what_the_game_says_matters_and_what_was_filled_in():
    game = replace(TALLY, asks=lambda _state, _move: ["amount"])
    assert list(questions_of(game, Tally(), Add()).titles()) == ["amount"]
    assert list(questions_of(game, Tally(), Add(joins=True)).titles()) == ["amount", "joins"]


def test_a_later_move_that_cannot_stand_can_be_changed_too(log):
    log.table.play(Correct(key="total", by=-6))
    pick(log, "Add 1")
    log.click("Remove…")
    assert log.shows("Total cannot go below 0.")
    log.click("Change: Total")
    log.click("Change it by: more")
    log.click("Use this")
    assert log.shows("Every other move still holds.")
    log.click("Mend")
    assert labels(log)[0] == "Total 5 → 0"


def test_a_mended_fact_is_remembered_as_mended(log):
    log.table.play(EnterFact(key="motto", value="Onwrad"))
    log.click("Change…")
    log.type("Motto", "Onward")
    log.click("Preview")
    log.click("Mend")
    assert log.table.state.facts == log.store.facts("tally") == {"motto": "Onward"}


def test_a_long_replay_shows_progress_and_can_be_cancelled(log, monkeypatch, qtbot):
    lengthen(log, 40)
    log.press("Ctrl+L")
    log.page.lines.choose(40)
    monkeypatch.setattr(sliced_work, "SLICE", 0)
    revision = log.table.row.revision
    log.click("Remove…")
    assert log.shows("Playing the later moves again")
    log.click("Mend")
    assert log.message == "The preview is not ready yet."
    log.click("Cancel")
    assert log.table.row.revision == revision
    log.click("Remove…")
    qtbot.waitUntil(lambda: log.shows("Every other move still holds."))
    monkeypatch.setattr(preview, "SAVED_AT_ONCE", 10)
    monkeypatch.setattr(background, "PROMPT_SECONDS", 0)
    with log.store.database.writing():  # The save has to wait for this, and the window must not.
        log.click("Mend")
        assert log.sheet.title.text() == "Saving the mend"
    qtbot.waitUntil(lambda: log.sheet is None)
    assert log.table.view.total == 3


def test_looking_back_shows_the_real_panel_and_changes_nothing(log):
    pick(log, "Add 2")
    log.click("See the table then")
    revision = log.table.row.revision
    assert log.find("Total: set").text() == "3"
    log.click("Total: more")
    log.find("Total: more").on_click()
    assert log.store.row(log.table.id).revision == revision
    log.press("Left")
    assert log.find("Total: set").text() == "1"
    log.click("Later")
    log.click("Go back to here")
    assert log.table.view.total == 3
    log.press("Ctrl+Z")
    assert log.table.view.total == 6


@pytest.mark.parametrize(("clicks", "total"), [(["Take it instead"], 6), (["Add its moves…", "Mend"], 11)])
def test_getting_back_abandoned_play(log, clicks, total):
    log.click("Abandoned play…")
    assert "Nothing has been undone" in log.message
    log.press("Ctrl+Z")
    log.press("Ctrl+Z")
    log.table.play(Add(amount=5))
    log.click("Abandoned play…")
    assert log.shows("2 moves that the table lacks")
    assert log.faults() == []
    for name in clicks:
        log.click(name)
    assert log.table.view.total == total
    assert log.table.head.label == "Add 3"
    log.press("Ctrl+Z")
    assert log.table.head.label == "Add 5"


@pytest.mark.parametrize(
    ("example", "label", "person"),
    [
        ("Galaxy’s Most Wanted", "Ana is tough", ("Ana", 0, "A")),
        ("Phoenix Five", "End Storm's turn", ("Storm", 1, "B")),
        ("Messiah Complex", "End Bo's turn", ("Bo", 1, "B")),
    ],
)
def test_an_entry_about_one_player_has_their_disc(app, qtbot, example, label, person):
    app.click(f"Try an example: {example}")
    app.press("Ctrl+L")
    qtbot.waitUntil(lambda: len(labels(app)) == app.table.head.depth)
    found = app.page._line(app.page.lines.items[labels(app).index(label)]).person
    assert (found.name, found.seat, found.initial) == person
    assert app.page._line(app.page.lines.items[-1]).person is None
    assert app.painting_faults() == []


@pytest.mark.parametrize("zoom", [1.5, 2.0])
def test_zoomed_in_the_log_never_scrolls_sideways(log, zoom):
    log.zoom(zoom)
    assert log.page.width() <= log.window.width()
    assert log.faults() == []
