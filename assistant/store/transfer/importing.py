"""Adding an export file's tables to the store: all or nothing, and never over anything."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from assistant.core.game import Plain
from assistant.core.library import Library
from assistant.core.listing import Listing
from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.store.backup.backups import back_up
from assistant.store.group import MOST_PLAYERS
from assistant.store.progress import Progress, unwatched
from assistant.store.store import Store
from assistant.store.transfer.export_file import read_export
from assistant.store.transfer.placing import Outcome, placed
from assistant.store.transfer.vetting import vetted_table
from assistant.store.transfer.vetting_shelves import vet_shelves
from assistant.store.whole_table import WholeTable


class Imported(NamedTuple):
    id: str
    name: str
    outcome: Outcome


def import_file(
    store: Store, listings: Sequence[Listing], path: Path, progress: Progress = unwatched
) -> list[Imported]:
    tables, shelves = _vetted(Library(store, listings), path, progress)
    imported, to_keep = list[Imported](), dict[str, Plain]()
    with store.database.writing():
        begun = store.ids_by_creation()
        backed_up = store.folder is None or not (store.ids() or store.shelves() & shelves.keys())

        def before_a_change() -> None:
            nonlocal backed_up
            if store.folder and not backed_up:
                back_up(store.folder, "before-import", progress)
            backed_up = True

        def storing(share: float) -> None:
            progress("Storing the tables", (len(imported) + share) / len(tables))

        for table in tables:
            storing(0)
            table, outcome = placed(store, table, begun.get(table.row.created, ()))
            if outcome != "known":
                before_a_change()
                store.extend(table, lambda _doing, share: storing(share))
            clock = store.shelf(name := f"clock/{table.row.id}")
            to_keep[name] = {game: time for game, time in table.clock.items() if time > clock.get(game, -1)}
            imported.append(Imported(table.row.id, store.row(table.row.id).name, outcome))
        to_keep |= {name: _lacking(name, store.shelf(name), values) for name, values in shelves.items()}
        for name, values in to_keep.items():
            if values:
                before_a_change()
                store.keep(name, values)
    return imported


def _vetted(library: Library, path: Path, progress: Progress) -> tuple[list[WholeTable], dict[str, Plain]]:
    progress("Reading the file", 0)
    file, intact = read_export(path)
    tables: list[WholeTable] = []

    def tick(share: float) -> None:
        progress("Checking every move", (len(tables) + share) / len(file.tables))

    for number, plain in enumerate(file.tables, 1):
        tables.append(
            vetted_table(
                library, plain, f"Table {number} of this file", tick, sealed=intact and file.checksum is not None
            )
        )
    if len({table.row.id for table in tables}) < len(tables):
        raise Refusal("This file holds the same table twice.")
    vet_shelves(library, file.shelves)
    if not intact:  # Said last, as it is the least precise of the causes.
        raise Refusal("This file's content has been changed or damaged since it was exported: its checksum is wrong.")
    return tables, file.shelves


def _lacking(shelf: str, ours: Mapping[str, object], theirs: Plain) -> Plain:
    lacking = {key: value for key, value in theirs.items() if key not in ours}
    if shelf == "group" and isinstance(players := ours.get("players"), list):
        others = [name for name in theirs.get("players", ()) if not find(name, players)]
        if others and len(players) < MOST_PLAYERS:
            lacking["players"] = [*players, *others][:MOST_PLAYERS]
    return lacking
