import shutil
import sys
import threading

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressBar

from assistant.store.backup.backup_folder import BACKUPS, backups_in, second_place, set_second_folder
from assistant.store.backup.backups import back_up
from assistant.ui import theme
from assistant.ui.background import Job, end_all, with_progress
from assistant.ui.backing_up import auto_backup_of, back_up_on_leaving
from assistant.ui.kit import Button
from tests.store.laptop import scribble

NEW = {"do": "new", "game": "tally", "title": "<b>Al & Jo?"}


@pytest.fixture
def app(tally_app):
    yield tally_app
    end_all()


def finish(app):
    while Job.running:
        next(iter(Job.running)).wait()
        app.settle()
    app.settle()


def settings(app):
    app.press("Ctrl+,")


def pick(monkeypatch, path):
    for dialog in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))


def test_theme_zoom_and_keeping_awake(app):
    settings(app)
    assert app.find("Keep the screen awake").checked
    app.click("Keep the screen awake")
    app.click("Light")
    assert (theme.dark, app.faults()) == (False, [])
    app.click("Zoom in")
    app.restart()
    assert (theme.scale, app.shows("110%"), app.shell.settings.get("keep_awake", True)) == (1.1, True, False)
    app.click("Normal size")
    assert theme.scale == 1


def test_play_is_backed_up_without_a_timer_and_again_on_leaving(app):
    auto_backup_of(app.shell).start()
    finish(app)
    app.load(NEW)
    finish(app)
    app.click("Add one")
    finish(app)
    settings(app)
    assert app.shows("Last good backup: today")
    assert app.shows("1 backup kept")
    assert not auto_backup_of(app.shell).findChildren(QTimer)
    back_up_on_leaving(app.folder)
    back_up_on_leaving(app.folder)
    assert len(backups_in(app.folder / BACKUPS)) == 2


def test_a_failed_backup_is_said_and_stops_nothing(app):
    (app.folder / BACKUPS).write_text("in the way")
    app.load(NEW)
    auto_backup_of(app.shell).start()
    finish(app)
    assert "backup could not be made" in app.message
    app.click("Add one")
    assert app.table.view.total == 1
    settings(app)
    assert (app.shows("A backup cannot be written"), app.faults()) == (True, [])


def test_restoring_and_going_back(app):
    app.load(NEW)
    settings(app)
    app.click("Back up now")
    finish(app)
    app.load(NEW)
    for tables in (1, 2):
        settings(app)
        app.click("Restore a backup")
        finish(app)
        assert app.faults() == []
        app.press("1")
        finish(app)
        assert "The backup is restored" in app.message
        assert app.shows(f"Your tables ({tables})")


def test_the_second_folder(app, tmp_path, monkeypatch):
    stick = tmp_path / ("<b>USB & stick " * 5).replace("<b>", "[b]").strip()
    stick.mkdir()
    settings(app)
    pick(monkeypatch, app.folder)
    app.click("Choose a folder")
    assert "data folder itself" in app.message
    pick(monkeypatch, stick)
    app.click("Choose a folder")
    finish(app)
    assert (app.shows("Last copy: today"), len(backups_in(second_place(app.folder))), app.faults()) == (True, 1, [])
    stick.rename(tmp_path / "unplugged")
    app.click("Back up now")
    finish(app)
    assert (app.shows("Not connected"), app.shows("2 backups kept")) == (True, True)
    app.click("Stop using it")
    assert app.shows("None chosen")


def test_export_by_key_and_import_by_drop_and_menu(app, tmp_path, monkeypatch):
    app.load(NEW, {"do": "add"})
    pick(monkeypatch, tmp_path / "ours")
    app.press("Ctrl+E")
    finish(app)
    assert app.message == f"Exported 1 table to {tmp_path / 'ours.json'}"
    app.folder = tmp_path / "another laptop"
    app.restart()
    app.window.take_file(tmp_path / "ours.json")
    finish(app)
    assert app.message == "“<b>Al & Jo?” is imported."
    app.click("Continue")
    assert app.table.view.total == 1
    (tmp_path / "ours.json").write_bytes((tmp_path / "ours.json").read_bytes()[:400])
    pick(monkeypatch, tmp_path / "ours.json")
    app.press("Ctrl+O")
    finish(app)
    assert app.message.startswith("ours.json was not imported. This file is cut short")


def test_long_work_shows_progress_and_can_be_cancelled(app, qtbot):
    release, results = threading.Event(), []

    def work(progress):
        progress("Checking every move", 0.4)
        release.wait(30)
        progress("Storing", 0.9)

    with_progress(app.shell, "Importing", work, results.append)
    qtbot.waitUntil(lambda: app.shows("Checking every move"))
    assert (app.visible(QProgressBar)[0].value(), app.faults()) == (40, [])
    app.click("Cancel")
    release.set()
    qtbot.waitUntil(lambda: not Job.running)
    assert (app.message, results) == ("Cancelled. Nothing was changed.", [])


def test_a_move_that_cannot_be_stored_is_not_shown(app):
    app.load(NEW)
    app.store.database.read("PRAGMA query_only = ON")
    app.click("Add one")
    assert ("read-only" in app.message, app.find("Total: set").text()) == (True, "0")
    app.store.database.read("PRAGMA query_only = OFF")
    app.click("Add one")
    assert app.find("Total: set").text() == "1"


def test_damage_met_in_play_brings_the_offer_of_a_backup(app):
    app.load(NEW, {"do": "add"})
    auto_backup_of(app.shell).start()
    finish(app)
    scribble(app.store.database.path, 1)
    app.click("Add one")
    finish(app)
    assert (app.shows("The newest good backup was made today"), app.faults()) == (True, [])
    app.click("Restore that backup")
    finish(app)
    assert "The damaged file is kept in" in app.message
    app.click("Continue")
    app.click("Add one")
    assert app.table.view.total == 2


def test_a_refused_file_is_still_explained_when_the_dialog_gives_the_window_back(app, tmp_path, monkeypatch):
    (tmp_path / "bad.json").write_text("[]")
    pick(monkeypatch, tmp_path / "bad.json")
    app.press("Ctrl+O")
    finish(app)
    QApplication.sendEvent(app.window, QEvent(QEvent.Type.ActivationChange))
    assert app.message.startswith("bad.json was not imported")
    settings(app)
    assert app.message == ""


def test_what_a_restore_brings_to_a_new_laptop_is_backed_up(app, tmp_path, monkeypatch):
    app.load(NEW)
    pick(monkeypatch, back_up(app.folder, "manual").path)
    app.folder = tmp_path / "new laptop"
    app.restart()
    auto_backup_of(app.shell).start()
    for _ in range(2):
        settings(app)
        finish(app)
        app.click("Restore a backup")
        finish(app)
        listed = [button.text().split(" · ")[1] for button in app.visible(Button) if " · " in button.text()]
        app.click("From a file")
        finish(app)
    assert listed == ["1 table", "no tables"]


def test_a_start_makes_up_for_a_backup_that_was_missed_on_leaving(app):
    app.load(NEW)
    back_up(app.folder, "daily")
    app.click("Add one")
    app.restart()
    auto_backup_of(app.shell).start()
    finish(app)
    assert len(backups_in(app.folder / BACKUPS)) == 2


def test_a_failed_second_copy_is_said_and_made_up_for(app, tmp_path):
    set_second_folder(app.folder, tmp_path)
    second_place(app.folder).write_text("in the way")
    app.load(NEW)
    auto_backup_of(app.shell).start()
    settings(app)
    finish(app)
    app.click("Back up now")
    finish(app)
    assert app.message.startswith("Backed up on this laptop alone. The backup cannot be copied")
    assert (app.shows("No copy there"), app.faults()) == (True, [])
    second_place(app.folder).unlink()
    app.click("Tally tab")
    settings(app)
    finish(app)
    assert app.shows("Last copy: today")


def test_an_export_names_the_table_that_it_left_out(app, tmp_path, monkeypatch):
    app.load(NEW)
    app.load({**NEW, "title": "Sound"})
    app.store.database.read("UPDATE entries SET state = x'00' WHERE owner = 1")
    pick(monkeypatch, tmp_path / "all.json")
    settings(app)
    app.click("Export everything")
    finish(app)
    assert app.message.startswith("Left out, as damaged: “<b>Al & Jo?”. Exported 1 table")


@pytest.mark.parametrize("zoom", [1.5, 2.0])
def test_zoomed_in_settings_never_scroll_sideways(app, zoom):
    settings(app)
    app.zoom(zoom)
    assert app.page.width() <= app.window.width()
    assert app.faults() == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be removed.")
def test_tables_are_put_back_in_a_removed_folder_and_a_damaged_one_is_marked_again(app):
    app.load(NEW, {"do": "add", "amount": 1}, {"do": "add", "amount": 2})
    with app.store.database.writing():
        app.store.database.read("UPDATE entries SET move = replace(move, 'add', 'adb') WHERE number = 2")
    app.click("Home tab")
    auto_backup_of(app.shell).start()
    finish(app)
    assert app.shows("Partly damaged")
    shutil.rmtree(app.folder)
    auto_backup_of(app.shell).catch_up(at_once=True)
    finish(app)
    app.click("Put my tables back")
    finish(app)
    assert app.shows("Partly damaged")
    app.restart()
    assert app.shell.library.open(app.store.ids()[0]).view.total == 3
