import os

import pytest

from assistant.core.corrections import AddNote
from assistant.core.refusal import StoreError
from assistant.store.database import connect
from assistant.store.store import Unreadable
from assistant.store.transfer.exporting import export_everything
from tests.store.kills import kill_repeatedly
from tests.support.tally import Add


def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(here):
    table = here.tally(1)
    here.store.database.read("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="disk is full"):
        for _ in range(5):
            before = table.row
            table.play(AddNote(text=os.urandom(1000).hex()))
    assert table.row == before == here.store.row(table.id)
    here.store.database.read("PRAGMA max_page_count = 100000")
    table.play(Add())
    assert here.totals() == [2]


def test_a_file_that_was_read_only_when_opened_takes_moves_once_it_is_mended(here):
    table, database = here.tally(1), here.store.database
    database.close()
    database.connection = connect(here.file, "ro")  # As SQLite opens a protected file; root ignores permissions.
    with pytest.raises(StoreError, match="read-only"):
        table.play(Add())
    assert table.view.total == 1
    table.play(Add())
    assert here.totals() == [2]


@pytest.mark.parametrize(
    "damage", ["summary = '{'", "changed = 'noon'", "title = x'00ff'", "step = 'x'", "redo = CAST(x'ff' AS TEXT)"]
)
def test_one_unreadable_row_does_not_stop_the_others(here, there, damage):
    bad, good = here.tally(1), here.tally(2)
    here.sql(f"UPDATE tables SET {damage} WHERE id = ?", bad.id)
    assert {row.id: isinstance(row, Unreadable) for row in here.store.rows(archived=False)} == {
        bad.id: True,
        good.id: False,
    }
    assert export_everything(here.store, there.folder / "all.json") == (2, (), (bad.id,), False)
    there.take(there.folder / "all.json")
    assert there.totals() == [1, 2]


def test_an_unreadable_setting_is_passed_over_but_a_fact_is_not(here):
    here.sql("INSERT INTO kept VALUES ('settings', 'zoom', '{'), ('facts/tally', 'motto', '{')")
    assert here.store.shelf("settings") == {}
    with pytest.raises(StoreError, match="damaged"):
        here.store.facts("tally")


def test_kills_during_writes_lose_no_acknowledged_move(tmp_path):
    assert kill_repeatedly(tmp_path, kills=4, seed=8).acknowledged >= 8
