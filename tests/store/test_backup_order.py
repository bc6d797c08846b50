"""Which backup is the newest, and whose it is, whatever the clock and the host name say."""

import platform
import shutil
from datetime import UTC, datetime, timedelta
from hashlib import blake2b

import pytest

from assistant.store.backup import backups
from assistant.store.backup.backup_folder import (
    BACKUPS,
    all_backups,
    backups_in,
    new_backup,
    other_backups,
    second_place,
    set_second_folder,
)
from assistant.store.backup.restoring import newest_good_backup
from tests.support.tally import Add


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def dated(laptop, place, days, number=0):
    """A backup from a clock that is `days` ahead. Without a number it is as 1.0.0 made it."""
    backup = new_backup(place, "daily", datetime.now(UTC) + timedelta(days=days), number)
    place.mkdir(exist_ok=True)
    shutil.copyfile(laptop.file, backup.path)
    return backup


def copied(laptop):
    backup = laptop.back_up()
    backups.copy_to_second_folder(laptop.folder)
    return backup


@pytest.mark.parametrize("number", [0, 1])
def test_a_backup_from_the_future_is_not_the_newest_for_long(here, stick, number):
    table = here.tally(1)
    set_second_folder(here.folder, stick)
    future = dated(here, here.folder / BACKUPS, 400, number)
    backups.copy_to_second_folder(here.folder)
    for _ in range(3):
        table.play(Add())
        backups.back_up_daily(here.folder)
    today, older = here.backups()
    assert (older, newest_good_backup(here.folder)) == (future, today)
    assert backups_in(second_place(here.folder))[0].path.name == today.path.name


def test_a_backup_made_while_the_clock_is_behind_is_the_newest(here):
    here.tally(1)
    here.back_up()
    behind = dated(here, here.folder / BACKUPS, -9000, 2)
    assert newest_good_backup(here.folder) == behind


def test_backups_without_a_number_go_by_their_time_unless_it_has_not_come(here):
    old, future, recent = (dated(here, here.folder / BACKUPS, days) for days in (-9, 400, -1))
    assert here.backups() == [recent, old, future]


def test_the_numbers_go_on_after_the_backups_are_deleted(here, stick):
    set_second_folder(here.folder, stick)
    here.back_up(), copied(here)
    shutil.rmtree(here.folder / BACKUPS)
    assert (copied(here).number, [backup.number for backup in all_backups(here.folder)]) == (3, [3, 3, 2])


def test_a_spoilt_copy_is_made_again(here, stick):
    set_second_folder(here.folder, stick)
    backup = copied(here)
    copy = second_place(here.folder) / backup.path.name
    copy.write_bytes(b"")
    backups.copy_to_second_folder(here.folder)
    assert copy.read_bytes() == backup.path.read_bytes()


def test_another_host_name_makes_no_other_subfolder(here, stick, monkeypatch):
    set_second_folder(here.folder, stick)
    copied(here)
    monkeypatch.setattr(platform, "node", lambda: "cafe")
    copied(here)
    assert [len(backups_in(place)) for place in stick.iterdir()] == [2]


def test_the_subfolders_that_were_named_after_hosts_are_still_found(here, stick, monkeypatch):
    def place(host):
        owner = blake2b(f"{host}/{here.folder.resolve()}".encode(), digest_size=3).hexdigest()
        return stick / f"Table Assistant backups {owner}"

    (here.folder / "second-backup-folder.txt").write_bytes(bytes(stick))
    at_home, at_work, long_ago = (
        dated(here, place("home"), -1),
        dated(here, place("work"), -2),
        dated(here, place("x"), -9),
    )
    (here.folder / BACKUPS).mkdir()
    shutil.copy(at_work.path, here.folder / BACKUPS)
    monkeypatch.setattr(platform, "node", lambda: "home")
    latest = copied(here)
    shutil.rmtree(here.folder / BACKUPS)
    monkeypatch.setattr(platform, "node", lambda: "cafe")
    assert all_backups(here.folder) == [latest._replace(path=place("home") / latest.path.name), at_home, at_work]
    assert other_backups(here.folder) == [long_ago]


def test_a_copied_data_folder_neither_thins_nor_restores_the_backups_of_the_original(here, laptop, stick):
    here.tally(1)
    set_second_folder(here.folder, stick)
    shared = copied(here)
    shutil.copytree(here.folder, here.folder.with_name("copy"))
    copy, theirs = laptop("copy"), copied(here)
    assert {backup.path.name for backup in all_backups(copy.folder)} == {shared.path.name}
    for _ in range(7):
        copied(copy)
    assert [backup.path.name for backup in backups_in(second_place(here.folder))] == [
        theirs.path.name,
        shared.path.name,
    ]
    assert (newest_good_backup(here.folder), len(list(stick.iterdir()))) == (theirs, 2)
    assert [backup.path.name for backup in other_backups(copy.folder)] == [theirs.path.name]


@pytest.mark.parametrize("spoilt", ["", "[]", '{"id": "../..", "earlier": [], "copied": []}'])
def test_a_spoilt_record_of_the_subfolder_stops_nothing(here, stick, spoilt):
    set_second_folder(here.folder, stick)
    first = copied(here)
    (here.folder / "second-backup-subfolder.json").write_text(spoilt)
    second = copied(here)
    assert [each.number for each in all_backups(here.folder) if each.path.parent.parent == stick] == [
        second.number,
        first.number,
    ]
