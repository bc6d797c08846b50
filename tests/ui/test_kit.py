from functools import partial

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from assistant.core.play import Note
from assistant.games import GAMES
from assistant.ui import theme
from assistant.ui.kit import Button, Picker, Text, button_face, column, show
from assistant.ui.kit.paragraph import Fitted
from assistant.ui.page import Option


@pytest.fixture
def app(tally_app):
    tally_app.load({"do": "new", "game": "tally"})
    return tally_app


def luminance(code):
    parts = [int(code[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("side", [0, 1], ids=["dark", "light"])
def test_every_text_tone_has_enough_contrast_on_every_ground(side):
    tones = theme.TONES | {listing.id: listing.accent for listing in GAMES}
    accents = ["home", *(listing.id for listing in GAMES)]
    inks = ["text", "quiet", "danger", "good", *accents]
    inks += [tone for tone in tones if tone in ("villain", "scheme", "minion", "keyword") or tone[-1].isdigit()]
    pairs = [(ink, ground) for ink in inks for ground in ("ground", "card", "raised")]
    for pair in [*pairs, *(("on-accent", accent) for accent in inks[2:])]:
        darker, lighter = sorted(luminance(tones[tone][side]) for tone in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_tab_goes_through_the_page_in_reading_order_and_then_the_bar(app):
    names = []
    for _ in range(4):
        app.press("Tab")
        names.append(QApplication.focusWidget().accessibleName())
    assert names == ["Total: less", "Total: set", "Total: more", "Goal"]
    for _ in range(6):
        app.press("Tab")
        names.append(QApplication.focusWidget().text())
    assert names.index("Roll") + 1 == names.index("Add several")


def test_a_picker_takes_the_only_match_or_whatever_was_typed(app):
    done = []
    app.shell.sheet("Hero", column(Picker("Hero", ["Groot", "Rocket Raccoon", "Rogue"], on_done=done.append)))
    app.settle()
    app.type("Hero", "racc", enter=True)
    app.type("Hero", "Howard", enter=True)
    picker = app.find("Hero", Picker)
    picker.setFocus()
    picker.selectAll()
    QTest.keyClicks(picker, "groo\t")
    assert done == ["Rocket Raccoon", "Howard", "groo"]


def test_a_long_choice_is_filtered_and_takes_a_typed_name(app):
    picked = []
    options = [Option(f"Card {number}", lambda number=number: picked.append(number)) for number in range(60)]
    for typed in ("card 5", "Joker"):
        app.shell.choose("Which?", options, typed=picked.append)
        assert app.faults() == []
        app.type("Type to find", typed, enter=True)
    assert picked == [5, "Joker"]


def test_a_click_repaints_only_what_changed(app, monkeypatch):
    painted = []
    app.click("Add one")
    monkeypatch.setattr(button_face, "paint", lambda button, face: painted.append(button.text()))
    app.click("Add one")
    assert "2" in painted
    assert "Home" not in painted


def test_after_a_click_and_a_dialog_enter_still_presses_the_primary_button(app):
    app.click("Roll")
    dialog = QWidget()
    dialog.show()
    dialog.activateWindow()
    QTest.qWaitForWindowActive(dialog)
    dialog.close()
    app.window.activateWindow()
    QTest.qWaitForWindowActive(app.window)
    app.press("Return")
    assert app.table.view.total == 1


def test_a_dimmed_button_says_why(app):
    app.click("Total: less")
    assert (app.message, app.table.row.revision) == ("Total cannot go below 0.", 1)


def test_markup_stays_text_in_tooltips_and_buttons(app):
    name = "<b>Al & Jo " * 20
    text, button = Text(name, elide=True), Button(name, elide=True)
    app.shell.sheet("Names", column(text, button))
    app.settle()
    for widget in (text, button):
        widget.enterEvent(None)
        assert widget.toolTip().startswith("<qt>&lt;b&gt;Al &amp; Jo")
    assert button.shortcut().isEmpty()


def test_notes_that_do_not_fit_are_a_click_away(app):
    app.window.footer.show_notes([Note(f"Step {number} of a long story.", "undo") for number in range(30)])
    assert "All\xa030\xa0notes" in app.window.footer.notes.text()
    app.press("Ctrl+I")
    assert app.shows("Step 29 of a long story.")


def test_the_menu_runs_the_pages_offers(app):
    app.press("F10")
    play = QApplication.activePopupWidget().actions()[0].menu()
    assert [action.text() for action in play.actions()] == ["Roll\tV", "Add several\tA", "Add one\tSpace"]
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Down)
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Right)
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Return)
    assert len(app.table.view.rolls) == 1


def test_only_a_left_press_and_release_on_a_button_clicks_it(app):
    button = app.find("Add one")
    QTest.mouseClick(button, Qt.MouseButton.RightButton)
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
    QTest.mousePress(button, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton, pos=QPoint(-5, -5))
    assert (app.table.view.total, button.isDown()) == (0, False)
    app.click(button)
    assert (app.table.view.total, button.isDown()) == (1, False)


def test_a_text_that_is_shown_later_gets_its_place_and_the_height_of_its_words(app):
    above, late = Text("Above"), Text("Short", wrap=True)
    app.shell.sheet("Later", column(above, late))
    show(late, False)
    app.settle()
    show(late)
    app.settle()
    one_line = late.height()
    assert late.y() > above.geometry().bottom()
    late.set("Many more words than that. " * 10)
    app.settle()
    assert late.height() >= 3 * one_line
    assert not app.faults()


def test_a_click_beside_the_suggestions_reaches_its_button(app):
    clicked = []
    picker, button = Picker("Hero", ["Groot", "Rogue"]), Button("Go", lambda: clicked.append(picker.text()))
    app.shell.sheet("Hero", column(button, picker))
    app.settle()
    picker.setFocus()
    QTest.keyClicks(picker, "o")
    popup = QApplication.activePopupWidget()
    QTest.mousePress(popup, Qt.MouseButton.LeftButton, pos=popup.mapFromGlobal(button.mapToGlobal(QPoint(9, 9))))
    app.settle()
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
    assert (clicked, popup.isVisible()) == (["o"], False)


def test_a_button_is_lit_only_while_the_pointer_is_on_it(app, request):
    request.addfinalizer(partial(QCursor.setPos, QCursor.pos()))
    button = app.window.header.menu
    dark = button.grab().toImage()
    QTest.mouseMove(app.window.windowHandle(), button.mapTo(app.window, button.rect().center()))
    QCursor.setPos(button.mapToGlobal(button.rect().center()))
    app.settle()
    assert button.grab().toImage() != dark
    QCursor.setPos(button.mapToGlobal(QPoint(9, button.height())))
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)  # As on a dense screen, where the pointer's place is rounded.
    assert button.grab().toImage() != dark
    button.move(button.x() - 200, button.y())
    assert button.grab().toImage() == dark


def test_a_button_that_is_too_narrow_drops_its_key_before_its_words(app):
    keyed, plain = Button("End turn", hint="Space", elide=True), Button("End turn")
    for button in (keyed, plain):
        button.resize(plain.sizeHint())
    assert keyed.grab().toImage() == plain.grab().toImage()


def test_each_notes_rule_is_reached_by_tab_and_by_a_click(app):
    view, asked = app.window.footer.notes, []
    app.shell.why = asked.append
    app.window.footer.show_notes([Note("🎲 A die.", "dice"), Note("No rule.", ""), Note("Undone.", "undo")])
    view.setFocus(Qt.FocusReason.TabFocusReason)
    for key in ("Return", "Tab", "Return", "Tab"):
        app.press(key)
    assert (asked, QApplication.focusWidget().text()) == (["dice", "undo"], "Roll")
    assert view.place_of(0).width() == pytest.approx(theme.metrics().horizontalAdvance("Why?"), abs=2)
    for point in (QPoint(2, 8), view.place_of(0).center().toPoint()):
        QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=point)
    assert (asked, app.table.row.revision) == (["dice", "undo", "dice"], 1)


@pytest.mark.parametrize("text", ["x" * 500, "Many words. " * 100])
def test_one_long_note_is_cut_to_its_room(app, text):
    view = app.window.footer.notes
    app.window.footer.show_notes([Note(text, "undo")])
    assert view.text().endswith("… Read\xa0all")
    assert QRectF(view.rect()).contains(view.place_of(0).center())
    assert view.widest <= view.width()


def test_a_fitted_text_takes_a_new_tone_with_the_same_words(app):
    text = Fitted("body", 2)
    for tone in ("quiet", "good"):
        text.fit("Can be damaged", 2, tone=tone)
        assert text.tone == tone


def test_a_long_detail_under_a_short_name_is_cut_where_a_longer_names_is(app):
    def lower_half(name):
        button = Button(name, kind="tile", detail="40 cards · Spider-Woman", align="left", elide=True, height=52)
        button.resize(150, 52)
        return button.grab().toImage().copy(0, 30, 150, 22)

    assert lower_half("Bo") == lower_half("Bonnie")
