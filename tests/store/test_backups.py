import shutil
from datetime import UTC, datetime, timedelta

import pytest

from assistant.core.refusal import StoreError
from assistant.store import schema
from assistant.store.backup import backups
from assistant.store.backup.backup_folder import BACKUPS, backups_in, new_backup, second_place, set_second_folder, thin
from assistant.store.database import Damaged
from assistant.store.store import Store
from tests.store.laptop import scribble
from tests.support.tally import Add


def aged(laptop):
    for backup in laptop.backups():
        then = backup.time - timedelta(days=2)
        backup.path.rename(new_backup(backup.path.parent, backup.reason, then, backup.number).path)


def test_one_backup_a_day_and_only_when_play_has_changed(here):
    here.store.keep("settings", {"theme": "dark"})
    backups.back_up_daily(here.folder)
    assert here.backups() == []
    table = here.tally(1)
    backups.back_up_daily(here.folder)
    table.play(Add())
    backups.back_up_daily(here.folder)
    assert len(here.backups()) == 1
    aged(here)
    backups.back_up_daily(here.folder)
    assert len(here.backups()) == 2
    aged(here)
    here.store.keep("place", {"tab": "tally"})
    backups.back_up_daily(here.folder)
    assert len(here.backups()) == 2


@pytest.mark.parametrize("change", ["undo", "rename", "archive", "fact"])
def test_every_kind_of_change_counts(here, change):
    table = here.tally(1)
    backups.back_up(here.folder, "manual")
    {
        "undo": table.undo,
        "rename": lambda: here.store.rename(table.id, "Ours"),
        "archive": lambda: here.store.archive(table.id, True),
        "fact": lambda: here.store.remember("tally", {"motto": "Up"}),
    }[change]()
    assert backups.back_up_if_changed(here.folder)


def test_a_damaged_store_never_becomes_a_backup(here):
    here.tally(1, 2)
    good = backups.back_up(here.folder, "manual")
    scribble(here.file, here.sql("SELECT rootpage FROM sqlite_master WHERE name = 'entries'")[0][0])
    with pytest.raises(Damaged):
        backups.back_up(here.folder, "manual")
    assert list((here.folder / BACKUPS).iterdir()) == [good.path]


def test_a_backup_finishes_while_moves_keep_coming(here, laptop, monkeypatch):
    monkeypatch.setattr(backups, "_PAGES_AT_A_TIME", 2)
    table = here.tally()

    def play_on(doing, share):
        if doing == "Copying the data" and share < 1:
            table.play(Add())

    backup = backups.back_up(here.folder, "manual", play_on)
    (here.folder.parent / "copy").mkdir()
    shutil.copy(backup.path, here.folder.parent / "copy" / here.file.name)
    assert laptop("copy").totals() == [table.view.total]
    assert table.view.total > 3


def test_thinning_keeps_recent_weekly_and_monthly_and_what_a_restore_replaced(tmp_path):
    start = datetime(2024, 1, 1, 20, tzinfo=UTC)
    replaced = new_backup(tmp_path, "before-restore", start)
    for path in (replaced.path, tmp_path / "my notes.txt"):
        path.touch()
    for day in range(731):
        latest = new_backup(tmp_path, "daily", start + timedelta(days=day))
        latest.path.touch()
        if day % 73 == 0:
            thin(latest)
    days = [f"{backup.time:%m-%d}" for backup in backups_in(tmp_path) if backup != replaced]
    recent, weekly = [f"12-{day}" for day in range(31, 24, -1)], ["12-21", "12-14", "12-07"]
    monthly = ["11-30", "10-31", "09-30", "08-31", "07-31", "06-30", "05-31", "04-30", "03-31", "02-28", "01-31"]
    assert days == recent + weekly + monthly
    assert replaced.path.exists()
    assert (tmp_path / "my notes.txt").exists()


def test_the_second_folder_may_be_absent_and_catches_up(here, tmp_path):
    stick = tmp_path / "stick"
    set_second_folder(here.folder, stick)
    here.tally(1)
    backups.back_up_daily(here.folder)
    assert len(here.backups()) == 1
    assert not stick.exists()
    stick.mkdir()
    backups.back_up_daily(here.folder)
    (copy,) = backups_in(second_place(here.folder))
    assert copy.path.read_bytes() == here.backups()[0].path.read_bytes()


def test_a_migration_follows_a_backup_and_waits_for_one(here, monkeypatch):
    here.tally(3)
    version, before = len(schema.MIGRATIONS), here.dump()
    later = [*schema.MIGRATIONS, lambda connection: connection.execute("CREATE TABLE more (x)")]
    monkeypatch.setattr("assistant.store.database.MIGRATIONS", later)
    (here.folder / BACKUPS).write_text("in the way")
    with pytest.raises(StoreError, match="backup cannot be written"):
        Store(here.folder)
    assert here.dump() == before
    (here.folder / BACKUPS).unlink()
    Store(here.folder).close()
    (backup,) = here.backups()
    assert backup.reason == "before-update"
    assert int.from_bytes(backup.path.read_bytes()[60:64]) == version
    assert here.sql("PRAGMA user_version") == [(version + 1,)]


@pytest.mark.parametrize("reason", ["before-restore", "before-import", "before-update"])
def test_a_backup_from_before_a_change_is_not_the_days_backup(here, reason):
    here.tally(1)
    backups.back_up_daily(here.folder)
    backups.back_up(here.folder, reason)
    here.tally(2)
    backups.back_up_daily(here.folder)
    assert [backups.tables_in(backup) for backup in here.backups()] == [2, 1, 1]


def test_a_backup_that_has_gone_bad_is_made_again(here):
    here.tally(1)
    spoilt = backups.back_up(here.folder, "daily")
    scribble(spoilt.path, here.sql("SELECT rootpage FROM sqlite_master WHERE name = 'entries'")[0][0])
    backups.check(backups.back_up_if_changed(here.folder).path)
