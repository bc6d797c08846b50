"""A data folder that is not there, and the window's ways out of loss and damage."""

import os
import shutil
import sys

import pytest

from assistant.cli import commands
from assistant.core.refusal import Refusal
from assistant.store.database import Gone
from assistant.store.store import Store
from assistant.ui.background import end_all
from assistant.ui.backing_up import auto_backup_of
from tests.store.laptop import Laptop
from tests.ui.test_settings import NEW, finish, pick, settings

removable = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody remove an open file.")


@pytest.fixture
def app(tally_app):
    tally_app.load(NEW, {"do": "add"}, {"do": "add"})
    auto_backup_of(tally_app.shell).start()
    finish(tally_app)
    yield tally_app
    end_all()


def test_reading_creates_no_store(tmp_path, capsys):
    folder, file = tmp_path / "mistyped", tmp_path / "all.json"
    with pytest.raises(Gone):
        Store(folder, create=False)
    assert (commands.list_tables(folder), commands.export(folder, "all", file)) == (0, 0)
    assert "no tables" in capsys.readouterr().err
    with pytest.raises(Refusal, match="left as it is"):
        commands.export(folder, "all", file)
    assert not folder.exists()


@removable
def test_an_export_rescues_what_the_window_can_still_read(app, there, tmp_path, monkeypatch):
    shutil.rmtree(app.folder)
    app.click("Add one")
    assert (app.shows("The data file is gone"), app.faults()) == (True, [])
    pick(monkeypatch, tmp_path / "all.json")
    app.click("Export everything")
    finish(app)
    assert app.message.startswith("Exported 1 table")
    there.take(tmp_path / "all.json")
    app.window.take_file(tmp_path / "all.json")
    finish(app)
    assert (there.totals(), "was not imported" in app.message, app.folder.exists()) == ([2], True, False)


@removable
@pytest.mark.parametrize("meanwhile", [0, 1])
def test_the_tables_can_be_put_back_and_play_goes_on(app, meanwhile):
    shutil.rmtree(app.folder)
    if meanwhile:  # A script started, and made a store of its own.
        Store(app.folder).close()
    app.click("Add one")
    app.click("Put my tables back")
    finish(app)
    app.click("Add one")
    finish(app)
    laptop = Laptop(app.folder)
    with laptop.store:
        assert laptop.totals() == [3]
        assert [backup.reason for backup in laptop.backups()].count("before-restore") == meanwhile


@removable
def test_a_folder_that_is_moved_back_is_used_again(here, tmp_path):
    table = here.tally(1)
    here.folder.rename(tmp_path / "bin")
    with pytest.raises(Gone):
        table.undo()
    (tmp_path / "bin").rename(here.folder)
    table.undo()
    assert here.totals() == [0]


def test_a_damaged_table_is_marked_on_home_and_rescued_from_there(app, tmp_path, monkeypatch):
    app.store.database.read("UPDATE entries SET move = '{}' WHERE number = 2")
    app.click("Home tab")
    auto_backup_of(app.shell).catch_up(at_once=True)
    finish(app)
    assert (app.shows("Partly damaged"), "found damage" in app.message, app.faults()) == (True, True, [])
    pick(monkeypatch, tmp_path / "sound.json")
    app.click("Rescue")
    app.click("Export all that is sound")
    finish(app)
    assert app.message.startswith("Damaged, and exported with all that is sound: “<b>Al & Jo?”.")
    app.window.take_file(tmp_path / "sound.json")
    finish(app)
    assert app.message.startswith("The table here is damaged, so the file's is added")
    settings(app)
    finish(app)
    assert app.shows("damage in 1 table")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no fcntl.")
@pytest.mark.parametrize("supported", [True, False])
def test_a_mac_flushes_a_backup_past_the_drives_cache(here, monkeypatch, supported):
    import fcntl

    calls = []

    def control(_descriptor, command):
        calls.append(command)
        if not supported:
            raise OSError

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda _descriptor: calls.append("plain"))
    here.back_up()
    assert calls == (["full"] if supported else ["full", "plain"]) * 2  # The file, then its folder.
