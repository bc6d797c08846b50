"""Adding an export file's tables to the store: all or nothing, and never over anything."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from assistant.core.game import Plain
from assistant.core.library import Library
from assistant.core.listing import Listing
from assistant.core.refusal import Refusal
from assistant.core.version import version
from assistant.core.words import find
from assistant.store.backup.backups import back_up
from assistant.store.group import MOST_PLAYERS
from assistant.store.history.amending import AMENDED
from assistant.store.packing import DamagedTable
from assistant.store.progress import Progress, unwatched
from assistant.store.store import Store
from assistant.store.transfer.export_file import read_export
from assistant.store.transfer.placing import Outcome, placed
from assistant.store.transfer.salvaging import Salvage
from assistant.store.transfer.stored import game_of
from assistant.store.transfer.vetting import vetted_table
from assistant.store.transfer.vetting_shelves import sound_shelves, vet_shelves
from assistant.store.whole_table import WholeTable


class Imported(NamedTuple):
    id: str
    name: str
    outcome: Outcome
    damaged: bool = False
    """Whether it was damaged when it was exported, so that only what is sound came with it."""


def import_file(
    store: Store, listings: Sequence[Listing], path: Path, progress: Progress = unwatched
) -> list[Imported]:
    tables, shelves, damaged = _vetted(Library(store, listings), path, progress)
    imported, to_keep = list[Imported](), dict[str, Plain]()
    with store.database.writing():
        begun, ids = store.ids_by_creation(), dict[str, str]()
        backed_up = store.folder is None or not (store.ids() or store.shelves() & shelves.keys())

        def before_a_change() -> None:
            nonlocal backed_up
            if store.folder and not backed_up:
                back_up(store.folder, "before-import", progress, listings)
            backed_up = True

        def storing(share: float) -> None:
            progress("Storing the tables", (len(imported) + share) / len(tables))

        for table in tables:
            storing(0)
            was_damaged, exported_as = table.row.id in damaged, table.row.id
            table, outcome = placed(store, table, begun.get(table.row.created, ()))
            if outcome != "known":
                before_a_change()
                store.extend(table, lambda _doing, share: storing(share))
            ids[exported_as] = table.row.id
            clock = store.shelf(name := f"clock/{table.row.id}")
            to_keep[name] = {game: time for game, time in table.clock.items() if time > clock.get(game, -1)}
            imported.append(Imported(table.row.id, store.row(table.row.id).name, outcome, was_damaged))
        if AMENDED in shelves:
            shelves[AMENDED] = _following(shelves[AMENDED], ids)
        to_keep |= {name: _lacking(name, store.shelf(name), values) for name, values in shelves.items()}
        for name, values in to_keep.items():
            if values:
                before_a_change()
                store.keep(name, values)
    return imported


def _vetted(library: Library, path: Path, progress: Progress) -> tuple[list[WholeTable], dict[str, Plain], set[str]]:
    progress("Reading the file", 0)
    file, intact = read_export(path)
    tables, damaged = list[WholeTable](), set[str]()
    sealed = intact and file.checksum is not None
    # 1.0.0 exported a store's damage unseen. In a newer release's file, what we cannot read may be sound.
    forgiving = sealed and _release(file.app) <= _release(version())

    def tick(share: float) -> None:
        progress("Checking every move", (len(tables) + share) / len(file.tables))

    for number, plain in enumerate(file.tables, 1):
        vet = partial(vetted_table, library, where=f"Table {number} of this file", tick=tick, sealed=sealed)
        try:
            tables.append(vet(plain))
        except Refusal:
            tick(0)  # A cancelled import is a refusal too.
            if not forgiving or not (sound := _salvaged(plain, library.listings)):
                raise
            tables.append(vet(sound))
            damaged.add(tables[-1].row.id)
    if len({table.row.id for table in tables}) < len(tables):
        raise Refusal("This file holds the same table twice.")
    shelves = sound_shelves(library, file.shelves) if forgiving else file.shelves
    vet_shelves(library, shelves)
    if not intact:  # Said last, as it is the least precise of the causes.
        raise Refusal("This file's content has been changed or damaged since it was exported: its checksum is wrong.")
    return tables, shelves, damaged


def _release(name: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", name)]


def _salvaged(table: Any, listings: Sequence[Listing]) -> Plain | None:
    """None if the fault is not one that damage to a store explains."""
    with suppress(DamagedTable, TypeError, LookupError, AttributeError):
        entries: dict[int, Plain] = {}
        for entry in map(dict, table["entries"]):
            if (changes := entry.pop("changes", None)) is not None:
                before = entries.get(entry["parent"], {}).get("state")
                entry["state"] = before and before | changes
            entries[entry["number"]] = entry
        salvage = Salvage(game_of(table, listings))
        sound = salvage.table(table | {"entries": list(entries.values())})
        return sound if salvage.damaged else None
    return None


def _following(amendments: Plain, ids: Mapping[str, str]) -> Plain:
    """The dates and notes of a table that is added as a copy go with that copy."""
    split = ((*key.partition("/"), value) for key, value in amendments.items())
    return {f"{ids.get(table, table)}/{number}": value for table, _, number, value in split}


def _lacking(shelf: str, ours: Mapping[str, object], theirs: Plain) -> Plain:
    lacking = {key: value for key, value in theirs.items() if key not in ours}
    if shelf == "group" and isinstance(players := ours.get("players"), list):
        others = [name for name in theirs.get("players", ()) if not find(name, players)]
        if others and len(players) < MOST_PLAYERS:
            lacking["players"] = [*players, *others][:MOST_PLAYERS]
    return lacking
