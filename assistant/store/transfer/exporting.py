"""Writing export files."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from assistant.core.game import Plain
from assistant.core.journal import now
from assistant.core.library import Library
from assistant.core.listing import Listing
from assistant.core.refusal import Refusal, StoreError
from assistant.core.version import version
from assistant.core.words import find
from assistant.store.backup.backup_folder import BACKUPS, backups_in
from assistant.store.backup.records import damaged_tables, set_damaged_tables
from assistant.store.database import Damaged
from assistant.store.files import explaining, whole_file
from assistant.store.history.amending import AMENDED, MERGED, respelling
from assistant.store.json_text import parsed
from assistant.store.packing import DamagedTable, text
from assistant.store.progress import Progress, unwatched
from assistant.store.store import Store
from assistant.store.transfer.export_format import FORMAT, MOST_MEGABYTES, Checksum, format_version
from assistant.store.transfer.stored import Unknown, json_or_none, sound_part, stored_table
from assistant.store.transfer.vetting_shelves import sound_shelves


class Exported(NamedTuple):
    tables: int
    left_out: tuple[str, ...]
    """The ids of tables that cannot be read."""
    damaged: tuple[str, ...] = ()
    """The ids of tables that are in the file with all that is sound in them."""
    shelves_damaged: bool = False
    """Whether anything of History, the group or the entered facts was left out."""


def export_table(
    store: Store, table: str, path: Path, progress: Progress = unwatched, listings: Sequence[Listing] = ()
) -> Exported:
    """Each move is read through its game, if `listings` are given. If not, that is left to the import."""
    if not store.has(table):
        raise Refusal(f"There is no table with the id “{table[:80]}”.")
    plain, damaged = _plain_table(store, table, listings)
    progress("Writing", 0.5)
    return Exported(_write(path, iter([plain]), _amendments(store, table, listings)), (), (table,) if damaged else ())


def export_everything(
    store: Store, path: Path, progress: Progress = unwatched, listings: Sequence[Listing] = ()
) -> Exported:
    ids, left_out, damaged = store.ids(), [], []

    def tables() -> Iterator[Plain]:
        written = set()
        for index, table in enumerate(ids):
            progress(f"Table {index + 1} of {len(ids)}", index / len(ids))
            try:
                plain, is_damaged = _plain_table(store, table, listings)
            except (DamagedTable, Damaged):
                left_out.append(table)
                continue
            if is_damaged:
                damaged.append(table)
            if plain["id"] not in written:  # A damaged index may list a table twice.
                written.add(plain["id"])
                yield plain
        if ids and left_out == ids:  # The file that this would replace may be the last good export.
            raise StoreError("None of the tables can be read, so nothing was written. Restore a backup.")

    shelves, whole = _shelves(store, listings)
    return Exported(_write(path, tables(), shelves), tuple(left_out), tuple(damaged), not whole)


def _shelves(store: Store, listings: Sequence[Listing]) -> tuple[dict[str, Plain], bool]:
    """The shelves that an export carries, and whether all that is on them could be read."""
    query = "SELECT shelf, key, value FROM kept WHERE shelf = 'group' OR shelf GLOB 'history*' OR shelf GLOB 'facts/*'"
    found: dict[str, Plain] = {}
    try:
        rows = store.database.read(query)
    except Damaged:
        return {}, False
    for shelf, key, value in rows:
        found.setdefault(str(shelf), {})[str(key)] = json_or_none(value)
    sound = sound_shelves(Library(store, listings), found)
    return sound, sound == found


def _amendments(store: Store, table: str, listings: Sequence[Listing]) -> dict[str, Plain]:
    """What History holds about one table: its games' dates and notes, and the merged spellings of its players."""
    try:
        summary, amended, merged = store.row(table).summary, store.shelf(AMENDED), store.shelf(MERGED)
    except StoreError:
        return {}
    players = [name for game in summary.games for name in (*game.players, *game.rivals)]
    counted_as = respelling({spelling: name for spelling, name in merged.items() if isinstance(name, str)})
    found = {
        AMENDED: {key: value for key, value in amended.items() if key.startswith(f"{table}/")},
        MERGED: {spelling: counted_as(spelling) for spelling in merged if find(spelling, players)},
    }
    return sound_shelves(Library(store, listings), {name: values for name, values in found.items() if values})


def name_of(store: Store, table: str) -> str:
    """For saying which table was left out."""
    try:
        return f"“{store.row(table).name}”"
    except Refusal:
        return "a table whose name is lost"


def _plain_table(store: Store, table: str, listings: Sequence[Listing]) -> tuple[Plain, bool]:
    try:
        plain, damaged = sound_part(store.database, stored_table(store.database, table), listings)
    except Unknown:
        raise
    except DamagedTable:
        _mark(store, table)
        raise
    if damaged:
        _mark(store, table)
    return plain | {"entries": [_plain_entry(entry, plain["entries"]) for entry in plain["entries"]]}, damaged


def _mark(store: Store, table: str) -> None:
    if store.folder:
        last = next((backup.path.name for backup in backups_in(store.folder / BACKUPS)), "")
        with suppress(StoreError):  # A full disk must not bar the way to an export.
            set_damaged_tables(store.folder, {str(table): last} | damaged_tables(store.folder))


def _plain_entry(entry: Plain, entries: Sequence[Plain]) -> Plain:
    plain = dict(entry)
    before = entries[entry["parent"] - 1]["state"] if entry["parent"] else None
    if before is not None and before.keys() == entry["state"].keys():
        # As text, since Python takes true for 1 and overlooks the order of keys.
        state = plain.pop("state")
        plain["changes"] = {name: value for name, value in state.items() if text(value) != text(before[name])}
    return plain


def _write(path: Path, tables: Iterator[Plain], shelves: Plain) -> int:
    checksum, count = Checksum(), 0

    def summed(part: Plain) -> bytes:
        written = json.dumps(part, ensure_ascii=False, separators=(",", ":"))
        checksum.add(parsed(written, "The data"))
        return written.encode()

    head = {"format": FORMAT, "version": format_version(), "app": version(), "exported": now()}
    with explaining(f"{path} cannot be written"):
        _check_target(path)
        with whole_file(path.resolve()) as partial, partial.open("wb") as file:
            file.write(f'{text(head).removesuffix("}")},\n"tables":['.encode())
            for table in tables:
                file.write((b",\n" if count else b"\n") + summed(table))
                count += 1
            file.write(b'\n],\n"shelves":' + summed(shelves))
            file.write(f',\n"checksum":"{checksum}"}}\n'.encode())
            if file.tell() > MOST_MEGABYTES * 10**6:
                raise StoreError(f"An export holds at most {MOST_MEGABYTES} MB. Move this much with a backup.")
    return count


def _check_target(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise Refusal(f"{path} is not a file. Give the export a file name, such as campaign.json.")
    if ".sqlite3" in path.resolve().name.lower():
        raise Refusal(f"{path.name} is the name of a data file or a backup. Give the export another name.")
