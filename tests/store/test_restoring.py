import json
import threading

import pytest

from assistant.cli.script import Script
from assistant.core.refusal import Refusal, Stale, StoreError
from assistant.store.backup.backups import back_up
from assistant.store.backup.restoring import newest_good_backup, restore, start_empty
from assistant.store.database import Damaged
from assistant.store.store import Store
from tests.store.laptop import scribble
from tests.support.tally import Add


def test_a_restore_keeps_what_it_replaces_and_the_settings(here):
    table = here.tally(1)
    backup = back_up(here.folder, "manual")
    table.play(Add(amount=2))
    here.tally(5)
    here.store.keep("settings", {"zoom": 1.5})
    kept = restore(here.folder, backup.path)
    assert (here.totals(), here.store.shelf("settings")) == ([1], {"zoom": 1.5})
    restore(here.folder, kept)
    assert here.totals() == [3, 5]


def test_a_script_is_told_of_a_restore_and_goes_on_in_the_restored_store(here, laptop):
    script = Script(laptop(here.folder.name).library)
    untouched = here.tally(4)
    script.send({"do": "new", "game": "tally"})
    backup = back_up(here.folder, "manual")
    script.send({"do": "add", "amount": 2})
    script.send({"do": "add", "amount": 2})
    restore(here.folder, backup.path)
    assert "changed elsewhere" in script.answer('{"do": "undo"}')["error"]
    assert script.send({"do": "add", "amount": 5})["view"]["total"] == 5
    untouched.play(Add())
    assert here.totals() == [5, 5]


def test_a_writer_cannot_take_a_restored_table_for_the_one_that_it_read(here):
    table = here.tally()
    early = back_up(here.folder, "manual")
    table.play(Add(amount=1))
    restore(here.folder, early.path)
    here.library.open(table.id).play(Add(amount=5))
    with pytest.raises(Stale):
        table.play(Add())
    assert table.view.total == 5


def test_every_move_made_during_a_restore_is_in_the_store_or_in_what_it_replaced(here, laptop):
    table = here.tally()
    backup, acknowledged = back_up(here.folder, "manual"), set()
    script, kept = Script(laptop(here.folder.name).library), []
    script.send({"do": "open", "table": table.id})
    restoring = threading.Thread(target=lambda: kept.append(restore(here.folder, backup.path)))
    for number in range(200):
        if number == 10:
            restoring.start()
        if number == 190:
            restoring.join()
        if script.answer(json.dumps({"do": "note", "text": str(number)}))["ok"]:
            acknowledged.add(str(number))

    def notes():
        return {entry.move["text"] for entry in here.store.whole(table.id).entries[1:]}

    after = notes()
    restore(here.folder, kept[0])
    assert (len(acknowledged), after | notes(), after & notes()) == (199, acknowledged, set())


@pytest.mark.parametrize("fault", ["cut", "foreign", "newer", "missing", "cancelled"])
def test_a_restore_that_fails_changes_nothing(here, fault):
    table = here.tally(1)
    path = back_up(here.folder, "manual").path
    table.play(Add())
    data, before = path.read_bytes(), here.dump()
    spoilt = {"cut": data[:9000], "foreign": b"{}", "newer": data[:60] + (99).to_bytes(4) + data[64:]}
    path.write_bytes(spoilt.get(fault, data))

    def progress(doing, share):
        if doing == "Restoring" and share > 0.5:
            raise Refusal("Cancelled.")

    cause = {"newer": "newer", "missing": "no such file", "cancelled": "Cancelled"}.get(fault, "damaged")
    with pytest.raises(Refusal, match=cause):
        restore(here.folder, path.with_name("gone") if fault == "missing" else path, progress)
    assert here.dump() == before
    assert not list(here.folder.glob("*.partial"))


@pytest.mark.parametrize("page", [1, 2, 5])
def test_a_damaged_store_is_set_aside_untouched_even_while_it_is_open(here, page):
    table = here.tally(1)
    good = back_up(here.folder, "manual")
    table.play(Add())
    scribble(back_up(here.folder, "manual").path, 3)
    scribble(here.file, page)
    damaged = here.file.read_bytes()
    assert newest_good_backup(here.folder) == good
    assert restore(here.folder, good.path).read_bytes() == damaged
    with pytest.raises(Stale):
        table.play(Add())
    table.play(Add(amount=4))
    assert (here.totals(), here.sql("PRAGMA integrity_check")) == ([5], [("ok",)])


@pytest.mark.parametrize("loss", ["empty", "missing"])
def test_a_lost_file_is_not_shown_as_having_no_tables(here, laptop, loss):
    here.tally(2)
    backup = back_up(here.folder, "manual")
    here.store.close()
    here.file.unlink() if loss == "missing" else here.file.write_bytes(b"")
    with pytest.raises(Damaged, match=loss):
        Store(here.folder)
    assert restore(here.folder, backup.path) is None
    assert laptop(here.folder.name).totals() == [2]


def test_starting_empty_keeps_the_damaged_file(here, laptop):
    here.store.close()
    here.file.write_bytes(b"not a database" * 100)
    assert start_empty(here.folder).read_bytes() == b"not a database" * 100
    assert laptop(here.folder.name).totals() == []


def test_a_newer_store_is_refused_untouched(here):
    here.sql("PRAGMA user_version = 99")
    before = here.file.read_bytes()
    with pytest.raises(StoreError, match="newer") as refused:
        Store(here.folder)
    assert not isinstance(refused.value, Damaged)
    assert here.file.read_bytes() == before
