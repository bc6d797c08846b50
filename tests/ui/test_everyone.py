"""Using the app with a screen reader, with a finger, zoomed in, or with names that read from right to left."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from assistant.ui.help.manual import Manual
from assistant.ui.home.table_row import TableRow
from assistant.ui.kit import Button, Check, ChecklistRow, Field, Scroll, Text, column
from assistant.ui.kit.line_list import Line, LineList
from assistant.ui.kit.painted_list import ButtonList, write
from assistant.ui.kit.step_view import StepView
from tests.support.live_screens import Tell
from tests.support.painted import exposed, painted

SARAH, DANI = "שרה", "דני"


def test_a_screen_reader_gets_notes_refusals_numbers_and_the_names_of_sheets(live):
    live.click("Total: less")
    assert "Total cannot go below 0." in exposed(live.window.footer.notes)
    assert "Unavailable: Total cannot go below 0." in exposed(live.find("Total: less"))
    live.press("Space")
    assert "Add 1: now 1." in exposed(live.window.footer.notes)
    assert "Now 1 of 20." in exposed(live.find("Total: set"))
    assert "1 of 20, with 6 coming" in exposed(live.page.bar)
    live.click("Total: set")
    assert exposed(live.sheet).strip() == "Total"


def test_a_screen_reader_gets_the_state_of_a_tick_box_and_a_toggle(live):
    def ticked(name):
        face = QAccessible.queryAccessibleInterface(live.find(name))
        assert face.role() == QAccessible.Role.CheckBox
        return bool(face.state().checked)

    assert not ticked("Tough")
    live.click("Tough")
    assert ticked("Tough")
    live.shell.sheet("Options", column(Check("Expert")))
    live.settle()
    live.find("Expert").setFocus()
    for wanted in (True, False):
        live.press("Return")
        assert ticked("Expert") is wanted


def test_notes_instructions_and_refusals_are_announced(live, monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: heard.append(event.message()))
    live.table.play(Tell(text="Shuffle"))
    live.table.play(Tell(text="Deal"))
    live.click("Total: less")
    assert heard == ["Shuffle", "Told.", "Deal", "Told.", "Total cannot go below 0."]


def test_the_audit_notices_painted_words_that_are_not_exposed(live):
    class Mute(QWidget):
        def paintEvent(self, _event):
            with QPainter(self) as painter:
                write(painter, self.rect(), "Threat 7")

    mute = Mute()
    mute.setFixedHeight(40)
    live.shell.sheet("Scheme", column(mute))
    assert live.painting_faults() == ["Mute “” paints what a screen reader does not get: threat 7"]
    mute.setAccessibleName("Threat: 7")
    assert live.painting_faults() == []


@pytest.mark.parametrize("kind", ["buttons", "ticks", "painted buttons", "lines"])
def test_a_swipe_scrolls_a_list_and_only_a_tap_opens_a_row(live, kind):
    opened, rows = [], [f"Row {number}" for number in range(40)]
    if kind == "buttons":
        area = Scroll(column(*(Button(row, lambda: opened.append("row")) for row in rows), gap=0))
    elif kind == "ticks":
        area = Scroll(column(*(ChecklistRow(lambda *_: opened.append("row")) for _ in rows), gap=0))
    else:
        made = ButtonList("Rows", 40, write, str, opened.append)
        area = made if kind == "painted buttons" else LineList("Rows", Line, lambda: opened.append("row"))
        area.set(rows)
    area.setFixedHeight(300)
    live.shell.sheet("Rows", column(area))
    live.settle()
    opened.clear()
    live.swipe(area, 100)
    assert (area.verticalScrollBar().value(), opened) == (100, [])
    handle, point = live.window.windowHandle(), area.mapTo(live.window, area.rect().center())
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=point)
    assert opened == []
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=point)
    assert len(opened) == 1


def test_a_swipe_scrolls_the_manual_and_a_zoomed_page(live):
    live.zoom(2.0)
    holder = live.page.parentWidget().parentWidget()
    live.swipe(holder, 80)
    assert holder.verticalScrollBar().value() == 80
    live.press("F1")
    (manual,) = live.visible(Manual)
    live.swipe(manual, 40)
    assert manual.verticalScrollBar().value() == 40


def test_a_swipe_over_homes_tables_opens_none_of_them(live):
    for number in range(4):
        live.load({"do": "new", "game": "tally", "title": f"Tally {number}"})
    live.press("Ctrl+1")
    live.zoom(2.0)
    first = live.visible(TableRow)[0]
    live.swipe(first, 60)
    assert live.table is None
    assert first.visibleRegion().boundingRect().top() == 60
    live.click(first)
    assert live.table.row.name.startswith("Tally")


def left_to_right(widget):
    """Its words as the eye meets them."""
    runs = sorted(painted(widget), key=lambda run: run.box.left())
    return " ".join(run.text for run in runs).replace("\u200e", "").split()


def test_right_to_left_names_leave_a_sentence_in_order(live):
    sentence = f"{SARAH} → {DANI}: 5 → 2"
    wanted = [SARAH, "→", DANI, ":", "5", "→", "2"]
    live.table.play(Tell(text=sentence))
    live.shell.say(sentence)
    lines = LineList("Log", Line, lambda: None)
    lines.set([sentence])
    widgets = [Text(sentence), Text(sentence, elide=True), Text(sentence, wrap=True), Button(sentence)]
    step = live.visible(StepView)[0]
    live.shell.sheet("Names", column(*widgets, lines))
    live.settle()
    for widget in (*widgets, lines.viewport(), live.window.footer.notes):
        assert left_to_right(widget) == wanted, widget
    assert left_to_right(step) == ["1", *wanted, "?"]
    assert {widget.text() for widget in widgets} == {live.table.to_do[0].text} == {sentence}


def test_zooming_keeps_a_half_typed_note(live):
    live.press("Ctrl+J")
    live.type("Add a note", "Bo owes a ")
    before = live.find("Add a note", Field).height()
    live.press("Ctrl++", "Ctrl++")
    assert live.find("Add a note", Field).height() > before
    QTest.keyClicks(QApplication.focusWidget(), "card\r")
    assert "Bo owes a card" in live.table.notes[0].text


def test_zooming_waits_for_a_half_filled_sheet_and_keeps_a_pages_field(live, qtbot):
    live.shell.sheet("A form", column(Field("Where")))
    live.settle()
    live.type("Where", "At Bo’s")
    live.press("Ctrl++")
    assert live.find("Where", Field).text() == "At Bo’s"
    header = live.window.header
    live.press("Escape")
    qtbot.waitUntil(lambda: live.window.header is not header)
    live.shell.go("group", tab="home")
    live.settle()
    live.type("New player", "Al")
    live.press("Ctrl++")
    assert live.find("New player", Field).text() == "Al"


def test_at_200_percent_the_bars_fold_and_everything_stays_in_reach(tally_app):
    app = tally_app
    app.load({"do": "new", "game": "tally"})
    app.zoom(2.0)
    app.click("More")
    app.click("Roll")
    assert len(app.table.view.rolls) == 1
    app.click("Undo")
    assert app.table.view.rolls == ()
    assert app.faults() == []


def test_a_reader_is_told_that_a_dimmed_button_is_disabled_and_can_press_the_others(app, qtbot):
    pressed = []
    button = Button("Buy & keep", lambda: pressed.append(True))
    button.setParent(app.page)
    face = QAccessible.queryAccessibleInterface(button)
    button.set(why_not="No units are left.")
    assert (face.text(QAccessible.Text.Name), face.role()) == ("Buy & keep", QAccessible.Role.Button)
    assert face.state().disabled
    button.set(why_not="")
    assert not face.state().disabled
    face.actionInterface().doAction(face.actionInterface().actionNames()[0])
    qtbot.waitUntil(lambda: pressed == [True])
