import sys
from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from assistant.core.error_log import LOG_FILE, log_errors_in
from assistant.core.library import Library
from assistant.store.store import Store
from assistant.ui import theme
from assistant.ui.commands import COMMANDS
from assistant.ui.errors import report_errors_in
from assistant.ui.kit import Scroll, Text
from assistant.ui.page import Option
from assistant.ui.window import Window
from tests.support.driver import Driver
from tests.support.finished_games import BACKUP
from tests.support.tally import LISTING, Add

AWKWARD = "<b>Al & Jo"


@pytest.fixture
def app(tally_app):
    tally_app.click("Start Tally")
    tally_app.click("Begin")
    return tally_app


def test_a_half_filled_form_survives_a_kill(tally_app):
    tally_app.click("Start Tally")
    tally_app.type("Title", AWKWARD)
    tally_app.restart()
    tally_app.click("Begin")
    assert tally_app.window.header.title.text() == AWKWARD


def test_a_kill_keeps_the_table_the_panel_and_undo(app):
    app.click("Add one")
    app.click("Roll")
    app.restart()
    assert (app.shell.place.page, app.find("Undo").text()) == ("count", "Undo: Roll")
    app.press("Ctrl+Z")
    assert (app.table.view.rolls, app.message) == ((), "Undone: Roll.")
    app.click("Redo: Roll")
    assert len(app.table.view.rolls) == 1


def test_space_ends_the_turn_whichever_button_has_focus_and_enter_presses_that_button(app):
    app.find("Roll").setFocus()
    app.press("Space")
    assert (app.table.view.total, app.table.view.rolls) == (1, ())
    app.press("Return")
    assert (app.table.view.total, len(app.table.view.rolls)) == (1, 1)
    app.press("Escape")
    app.press("Return")
    assert app.table.view.total == 2


def test_a_double_click_counts_once_except_on_a_stepper(app):
    app.double_click("Add one")
    assert app.table.view.total == 1
    app.double_click("Total: more")
    assert app.table.view.total == 3


def test_a_double_click_never_hits_the_button_that_replaced_its_target(tally_app):
    tally_app.click("Start Tally")
    tally_app.double_click("Begin")
    assert tally_app.table.view.total == 0


def test_a_refused_move_can_be_done_anyway(app):
    app.press("A")
    app.press("5")
    assert (app.message, app.table.view.total) == ("At most 5 at a time.", 0)
    app.click("Do it anyway")
    assert app.table.view.total == 6
    assert not app.shows("Do it anyway")


def test_a_sheet_takes_the_keys_until_escape(app):
    app.click("Add several")
    app.press("Space")
    app.press("Escape")
    assert (app.sheet, app.table.view.total) == (None, 0)


def test_a_bad_number_is_named_and_the_question_stays(app):
    app.click("Total: set")
    for typed, message in (("-2", "Total cannot go below 0."), ("many", "“many” is not a whole number.")):
        app.type("Total", typed, enter=True)
        assert app.message == message
    app.type("Total", "7", enter=True)
    assert (app.sheet, app.table.view.total) == (None, 7)


def test_an_override_can_be_reset(app):
    app.click("Goal")
    app.type("Goal", "9", enter=True)
    assert app.table.view.goal == 9
    app.click("Goal")
    app.click("Follow the rules again")
    assert app.table.view.goal == 20


def test_a_note_shows_as_typed_and_opens_its_rule(app):
    app.press("Ctrl+J")
    app.type("Add a note", AWKWARD, enter=True)
    notes = app.window.footer.notes
    assert notes.text() == f"{AWKWARD} Why?"
    point = QPoint(theme.metrics().horizontalAdvance(f"{AWKWARD} Wh"), theme.metrics().height() // 2)
    QTest.mouseClick(notes, Qt.MouseButton.LeftButton, pos=point)
    assert app.sheet.title.text() == "Your own notes"


def test_home_renames_archives_restores_and_resumes(app):
    app.click("Add one")
    app.click("Home tab")
    app.click("Rename Tally")
    app.type("Name of this table", " ", enter=True)
    assert "cannot be empty" in app.message
    app.type("Name of this table", AWKWARD, enter=True)
    app.click(f"Archive {AWKWARD}")
    assert app.shows("Welcome")
    app.click("Archived")
    app.click(f"Restore {AWKWARD}")
    app.click("Your tables")
    app.click(f"Resume {AWKWARD}")
    assert app.message == "Last played today: Add 1. Next: Add more."


def test_home_pages_through_many_tables(tally_app):
    for number in range(7):
        tally_app.load({"do": "new", "game": "tally", "title": f"Table {number}"})
    tally_app.click("Home tab")
    assert tally_app.shows("Table 6") and not tally_app.shows("Table 0")
    tally_app.click("More tables")
    tally_app.click("Resume Table 0")
    assert tally_app.table.row.name == "Table 0"


def test_a_script_beside_the_window_loses_no_move(app):
    with Store(app.folder) as store:
        Library(store, [LISTING]).open(app.table.id).play(Add(amount=4))
    app.click("Add one")
    assert "changed elsewhere" in app.message
    app.click("Add one")
    assert app.table.view.total == 5


def test_an_unexpected_error_gives_a_plain_message_and_a_log_file(app, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    log_errors_in(app.folder)
    report_errors_in(app.shell)
    app.find("Roll").on_click = lambda: 1 / 0
    app.click("Roll")
    assert app.message.startswith("Something went wrong")
    assert "ZeroDivisionError" in (app.folder / LOG_FILE).read_text()
    app.click("Add one")
    assert app.table.view.total == 1


def test_zoom_and_a_large_window_scale_everything(app):
    height = app.find("Add one").height()
    app.press("Ctrl+=")
    assert app.find("Add one").height() == round(height * 1.1)
    app.press("Ctrl+0")
    app.look("light", (1920, 1080))
    assert app.find("Add one").height() == round(height * 1.4)
    assert app.faults() == []


def test_a_screen_smaller_than_ours_shrinks_the_window_and_all_in_it(app, store):
    window = Window(store, [LISTING])
    assert window.screen().availableGeometry().width() == window.width() < 1280
    window.deleteLater()
    app.look("dark", (960, 500))  # A 1080p screen at 200%.
    assert theme.scale == 0.7
    assert app.faults() == []


def test_the_audit_finds_clipped_text(app):
    squeezed = Text("Far too long for its room")
    squeezed.setFixedWidth(30)
    app.page.layout().addWidget(squeezed)
    assert app.faults() == ["Text “Far too long for its room” is clipped"]


def test_no_two_commands_share_a_key():
    keys = [key for command in COMMANDS for key in command.keys]
    assert len(keys) == len(set(keys))


def test_a_long_choice_keeps_its_field_still_and_takes_the_name_that_starts_as_typed(tally_app):
    picked = []
    names = ["Black Cat", *(f"Hero {number}" for number in range(30)), "Cable"]
    tally_app.shell.choose("Who?", [Option(name, partial(picked.append, name)) for name in names], text="Any hero.")
    tally_app.settle()
    field = tally_app.sheet.typing
    place = field.mapTo(tally_app.window, field.rect().center())
    tally_app.type("Type to find", "ca")
    assert field.mapTo(tally_app.window, field.rect().center()) == place
    tally_app.type("Type to find", "ca", enter=True)
    assert picked == ["Cable"]


def test_home_keeps_names_and_buttons_in_sight_when_zoomed(app):
    app.load({"do": "new", "game": "tally", "title": "A long name for a short tally"})
    app.press("Ctrl+1")
    app.window.look.set_zoom(1.5)
    app.settle()
    assert [area.horizontalScrollBar().maximum() for area in app.visible(Scroll)] == [0, 0]


def test_finished_games_never_bury_a_table_in_progress_and_a_tall_window_lists_more(tally_app):
    tally_app.load({"do": "new", "game": "tally", "title": "Our campaign"})
    for _ in range(7):
        tally_app.load({"do": "new", "game": "tally"}, {"do": "add", "amount": 20, "force": True})
    tally_app.press("Ctrl+1")
    assert tally_app.shows("Continue Our campaign")
    assert tally_app.shows("1–5 of 8")
    tally_app.look(size=(1280, 820))
    assert tally_app.shows("1–7 of 8")


def test_a_dropped_backup_is_imported_even_over_a_page_that_takes_files(qtbot, tmp_path):
    app = Driver(tmp_path / "data")
    app.click("Try an example: Galaxy’s Most Wanted")
    app.click("Decks page")
    app.window.take_file(BACKUP)
    qtbot.waitUntil(lambda: app.shows("Import 4 games"))
    app.close()
