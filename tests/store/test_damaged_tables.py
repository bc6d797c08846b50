"""Damage that SQLite's own check cannot see."""

import pytest

from assistant.core.refusal import Refusal
from assistant.games import GAMES
from assistant.store.backup import backups
from assistant.store.backup.records import damaged_tables
from assistant.store.backup.restoring import restore
from assistant.store.store import Store
from assistant.store.transfer import stored
from assistant.store.transfer.export_format import LOST_MOVE
from assistant.store.transfer.exporting import export_everything
from tests.store import flips
from tests.store.laptop import content, scribble
from tests.support.tally import LISTING, Add

MISSPELT = "UPDATE entries SET move = replace(move, 'add', 'adw') WHERE owner = 1 AND number = 2"
DAMAGE = [
    MISSPELT,
    *(
        f"UPDATE entries SET {change} WHERE owner = 1 AND number = {number}"
        for number, change in [
            (1, "move = '{'"),
            (1, "state = x'00'"),
            (1, "parent = 3"),
            (2, "state = x'00', move = '[]'"),
            (2, "version = 64"),
            (2, "undo_group = 9"),
            (2, "time = 'noon'"),
            (2, "label = x'00'"),
            (2, "notes = '[[1]]'"),
            (2, """draws = '{"a":1e999}'"""),
            (3, "parent = 7"),
            (3, "ended = '7'"),
            (4, "state = x'00'"),
        ]
    ),
    "DELETE FROM entries WHERE owner = 1 AND number = 2",
    "DELETE FROM steps WHERE owner = 1 AND number = 2",
    "UPDATE steps SET entry = 66 WHERE owner = 1 AND number = 2",
    "UPDATE steps SET parent = 66, time = '' WHERE owner = 1 AND number = 3",
    "UPDATE tables SET step = 68 WHERE key = 1",
    "UPDATE tables SET redo = '[9]', entries = 68 WHERE key = 1",
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_table_is_marked_and_travels_with_all_that_is_sound(here, there, damage):
    table, _ = here.tally(1, 2, 3), here.tally(4)
    here.back_up()
    here.sql(damage)
    here.back_up()
    assert list(damaged_tables(here.folder)) == [table.id]
    there.take(here.export())
    assert (there.totals(), content(there.store)[0][1]) == ([6, 4], here_whole(here, 1))
    arrived = there.library.open(table.id)
    for _ in range(3):
        arrived.undo()
    assert arrived.view.total == 0
    there.back_up()
    assert damaged_tables(there.folder) == {}


def here_whole(laptop, index):
    whole = laptop.store.whole(laptop.store.ids()[index])
    return whole._replace(row=whole.row._replace(revision=0))


def test_a_lost_move_keeps_its_words_and_its_position(here, there):
    table = here.tally(1, 2)
    before = here.store.entry(table.id, 2)
    here.sql(MISSPELT)
    there.take(here.export())
    assert there.store.entry(table.id, 2) == before._replace(move=LOST_MOVE)
    assert list(damaged_tables(here.folder)) == [table.id]


def test_damage_that_was_exported_unseen_is_imported_with_all_that_is_sound(here, there, tmp_path):
    here.tally(1, 2), here.tally(4)
    here.sql(MISSPELT)
    here.store.remember("tally", {"motto": 5})
    assert export_everything(here.store, tmp_path / "all.json").damaged == ()
    assert [table.damaged for table in there.take(tmp_path / "all.json")] == [True, False]
    assert (there.totals(), there.store.facts("tally")) == ([3, 4], {})


def test_what_a_newer_release_played_is_not_cut_down(here, there, tmp_path):
    table, _ = here.tally(1, 2), here.tally(4)
    here.sql("UPDATE entries SET version = 99 WHERE owner = 1 AND number > 1")
    export_everything(here.store, tmp_path / "all.json")
    with pytest.raises(Refusal, match="newer"):
        there.take(tmp_path / "all.json")
    assert export_everything(here.store, tmp_path / "all.json", listings=[LISTING]).left_out == (table.id,)
    assert damaged_tables(here.folder) == {}


def test_a_damaged_shelf_costs_only_what_cannot_be_read(here, there, tmp_path):
    table = here.tally(1)
    here.store.keep("group", {"players": ["Ana"], "boxes/tally": 7})
    here.sql("INSERT INTO kept VALUES ('history', 'a', '{'), ('facts/tallx', 'motto', '1')")
    here.sql("INSERT INTO kept VALUES (?, '0', '9x')", f"clock/{table.id}")
    assert export_everything(here.store, tmp_path / "all.json", listings=[LISTING]).shelves_damaged
    there.take(tmp_path / "all.json")
    assert (there.totals(), content(there.store)[1]) == ([1], {"group": {"players": ["Ana"]}})


def test_a_backup_reads_the_entries_that_are_new_and_no_others(here, monkeypatch):
    table, _ = here.tally(1, 2), here.tally(3)
    here.back_up()
    table.play(Add(amount=4))
    read, state_from = [], stored.state_from
    monkeypatch.setattr(stored, "state_from", lambda *given: read.append(state_from(*given)) or read[-1])
    here.back_up()
    assert [state["total"] for state in read] == [7]
    table.play(Add())
    here.sql("UPDATE entries SET state = x'00' WHERE number = 5")
    here.back_up()
    assert list(damaged_tables(here.folder)) == [table.id]


def test_the_last_sound_backup_outlives_the_thinning_and_restoring_it_takes_the_mark_off(here):
    table = here.tally(1, 2)
    sound = here.back_up()
    here.sql(MISSPELT)
    assert backups.back_up_if_changed(here.folder, listings=[LISTING]) is None
    for _ in range(7):
        here.back_up()
    assert damaged_tables(here.folder) == {table.id: sound.path.name}
    restore(here.folder, sound.path)
    backups.back_up_if_changed(here.folder, listings=[LISTING])
    assert damaged_tables(here.folder) == {}


def test_a_damaged_part_is_found_and_its_states_are_worked_out_again(laptop):
    here, there = laptop("here", GAMES), laptop("there", GAMES)
    table = here.library.example(GAMES[0].expansions[0].id)
    here.back_up()
    here.sql("UPDATE parts SET data = x'00' WHERE key = 1")
    here.back_up()
    assert list(damaged_tables(here.folder)) == [table.id]
    there.take(here.export())
    assert there.library.open(table.id).view == table.view


def test_flipped_bits_lose_no_table_unsaid(tmp_path):
    original = flips.examples(tmp_path, [GAMES[1].expansions[0].id, GAMES[2].expansions[0].id])
    outcomes = flips.flip_repeatedly(*original, flips=12, seed=1)
    assert not [each for each in outcomes if each[0] != flips.CAUGHT and each[1] == "a table lost unsaid"]
    assert outcomes[flips.MARKED, "every table exported, the damage named"]


def test_an_overwritten_page_costs_only_the_entries_on_it(here, there, tmp_path):
    table = here.tally(*[1] * 150)
    scribble(here.file, here.file.read_bytes().index(b"now 70.") // 4096 + 1)
    with Store(here.folder) as store:
        assert export_everything(store, tmp_path / "all.json", listings=[LISTING]).damaged == (table.id,)
    there.take(tmp_path / "all.json")
    assert there.totals() == [150]
