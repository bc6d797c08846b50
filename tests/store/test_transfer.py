import json
import re
from datetime import datetime, timedelta, timezone
from uuid import uuid4

import pytest

from assistant.core.corrections import AddNote, EnterFact
from assistant.core.refusal import Refusal, Stale, StoreError
from assistant.store.transfer.exporting import export_table
from assistant.store.transfer.importing import import_file
from tests.store.laptop import content, edited
from tests.support.tally import Add, Roll

ADDED = {"game": "tally", "date": "2026-03-01", "opponent": "The goal", "result": "lost"}


def outcomes(imported):
    return [table.outcome for table in imported]


@pytest.fixture
def table(here):
    """With a draw, a fact, an abandoned line, a finished game, a clock and something to redo."""
    table = here.tally(1, 2, title="<b>Al & Jo 🎲")
    table.undo()
    for move in (Roll(), EnterFact(key="motto", value="Up"), Add(amount=30, force=True), AddNote(text="Good\ngame")):
        table.play(move)
    table.undo()
    here.store.keep(f"clock/{table.id}", {"0": 90})
    return table


def test_everything_arrives_as_it_was(here, there, table):
    here.store.archive(here.tally(2).id, True)
    here.store.keep("history", {str(uuid4()): ADDED})
    here.store.keep("group", {"players": ["Ana"], "boxes/tally": ["Core"]})
    there.take(here.export())
    assert content(there.store) == content(here.store)
    assert there.library.open(table.id).redo() == "Add a note"


def test_one_table_brings_its_clock_and_no_other_shelf(here, there, table):
    assert there.take(here.export(table)) == [(table.id, "<b>Al & Jo 🎲", "added", False)]
    assert there.store.shelves() == {f"clock/{table.id}"}


def test_shelves_are_added_to_and_never_overwritten(here, there, table):
    here.store.keep("group", {"players": ["ana", "Bo"], "boxes/tally": ["Core"]})
    there.store.keep("group", {"players": ["Ana"], "boxes/tally": ["Big"]})
    there.store.remember("tally", {"motto": "Down"})
    there.take(here.export())
    assert there.store.facts("tally") == {"motto": "Down"}
    assert there.store.shelf("group") == {"players": ["Ana", "Bo"], "boxes/tally": ["Big"]}


def test_a_table_that_went_further_is_brought_up_to_date_after_a_backup(here, there, table):
    there.take(here.export(table))
    theirs = there.library.open(table.id)
    theirs.undo()
    theirs.play(Add(amount=4))
    there.store.keep(f"clock/{table.id}", {"0": 200})
    here.store.rename(table.id, "Our name")
    assert here.take(there.export(theirs)) == [(table.id, "Our name", "updated", False)]
    assert (here.totals(), here.store.shelf(f"clock/{table.id}")) == ([5], {"0": 200})
    assert [backup.reason for backup in here.backups()] == ["before-import"]
    with pytest.raises(Stale):
        table.play(Add())


def test_an_undo_travels_too(here, there):
    table = here.tally(1, 2)
    there.take(here.export(table))
    table.undo()
    assert (outcomes(there.take(here.export(table))), there.totals()) == (["updated"], [1])


def test_the_same_or_an_older_file_changes_nothing(here, table):
    path = here.export()
    for _ in range(2):
        before = here.dump()
        assert (outcomes(here.take(path)), here.dump(), here.backups()) == (["known"], before, [])
        table.play(Add())


def test_a_table_that_diverged_is_kept_as_both_once(here, there):
    table = here.tally(1, title="x" * 80)
    there.take(here.export(table))
    theirs = there.library.open(table.id)
    table.play(Add(amount=2))
    theirs.play(Add(amount=5))
    (copy,) = here.take(there.export(theirs))
    assert (copy.outcome, copy.name, here.totals()) == ("copied", "x" * 64 + " (imported copy)", [3, 6])
    assert here.take(there.export(theirs)) == [(copy.id, copy.name, "known", False)]
    theirs.play(Add())
    assert (outcomes(here.take(there.export(theirs))), here.totals()) == (["updated"], [3, 7])


def test_a_later_undo_here_is_not_overwritten(here, there):
    table = here.tally(1, 2)
    there.take(here.export(table))
    there.library.open(table.id).play(Add(amount=5))
    table.undo()
    assert (outcomes(here.take(there.export())), here.totals()) == (["copied"], [1, 8])


def test_an_export_brings_back_a_table_that_is_damaged_here(here):
    table = here.tally(3)
    path = here.export(table)
    here.sql("UPDATE entries SET state = x'00'")
    (copy,) = here.take(path)
    assert (copy.outcome, here.library.open(copy.id).view.total) == ("rescued", 3)


def test_an_import_that_fails_part_way_stores_nothing(here, there):
    here.tally(1), here.tally(2)
    before = there.dump()

    def progress(doing, share):
        if doing == "Storing the tables" and share:
            raise Refusal("Cancelled.")

    with pytest.raises(Refusal, match="Cancelled"):
        import_file(there.store, there.library.listings, here.export(), progress)
    assert there.dump() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_reformatted_file_reads_the_same(here, there, table, encoding):
    path = here.export()
    text = json.dumps(json.loads(path.read_bytes()), indent="\t", sort_keys=True, ensure_ascii=False)
    path.write_bytes(text.replace("\n", "\r\n").replace('"0": 90', '"0": 90.0').encode(encoding))
    there.take(path)
    assert content(there.store) == content(here.store)


def test_times_in_another_zone_read_the_same(here, there, table):
    def in_india(time):
        return datetime.fromisoformat(time[0]).astimezone(timezone(timedelta(hours=5.5))).isoformat(" ")

    path = here.export()
    path.write_text(re.sub(r"[-\d]{10}T[:.\d]+\+00:00", in_india, path.read_text("utf-8")), "utf-8")
    assert "+05:30" in path.read_text("utf-8")
    there.take(path)
    assert content(there.store) == content(here.store)


def test_a_file_from_another_program_needs_no_checksum(here, there, table):
    there.take(edited(here.export(), lambda data: data["tables"][0].update(title="Renamed")))
    assert there.store.row(table.id).name == "Renamed"


def test_an_export_cannot_replace_the_store_or_leave_half_a_file(here, table, tmp_path):
    for target, cause in ((here.file, "data file"), (tmp_path, "not a file"), (tmp_path / "no" / "x.json", "no such")):
        with pytest.raises(Refusal, match=cause):
            export_table(here.store, table.id, target)
    assert here.totals() == [31]


def test_an_export_that_could_not_be_imported_is_not_written(here, table, monkeypatch):
    path = here.export()
    before = path.read_bytes()
    monkeypatch.setattr("assistant.store.transfer.exporting.MOST_MEGABYTES", 0)
    with pytest.raises(StoreError, match="at most"):
        here.export()
    assert (path.read_bytes(), list(path.parent.glob("*.partial"))) == (before, [])


def test_two_ways_carried_to_and_fro_stay_two_tables(here, there):
    table = here.tally(1, title="Friday")
    there.take(here.export(table))
    table.play(Add(amount=2))
    there.library.open(table.id).play(Add(amount=5))
    for _ in range(2):
        here.take(there.export())
        there.take(here.export())
    assert (here.totals(), there.totals()) == ([3, 6], [6, 3])
    there.library.open(table.id).play(Add())
    here.take(there.export())
    assert here.totals() == [3, 7]


def test_each_further_way_gets_a_name_of_its_own(here, laptop):
    table = here.tally(1, title="Friday")
    others = [laptop(name) for name in "BC"]
    for other in others:
        other.take(here.export(table))
    table.play(Add(amount=5))
    for amount, other in enumerate(others, 2):
        other.library.open(table.id).play(Add(amount=amount))
        here.take(other.export())
    names = [here.store.row(each).name for each in here.store.ids()]
    assert names == ["Friday", "Friday (imported copy)", "Friday (imported copy 2)"]


def test_an_export_of_nothing_readable_replaces_no_file(here):
    here.tally(3)
    before = here.export().read_bytes()
    here.sql("UPDATE entries SET state = x'00'")
    with pytest.raises(StoreError, match="None of the tables can be read"):
        here.export()
    assert (here.folder.parent / f"from {here.folder.name}.json").read_bytes() == before
