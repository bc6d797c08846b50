"""Reading what is new in a store since its last backup. SQLite's own check sees pages, but not what they say."""

import sqlite3
from collections.abc import Container, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

from assistant.core.listing import Listing
from assistant.store.database import Database, connect
from assistant.store.packing import DamagedTable
from assistant.store.progress import Progress, watched
from assistant.store.transfer.stored import ENTRIES, ROW, STEPS, Unknown, sound_part, stored_table


def find_damage(
    path: Path, last: Path | None, suspects: Container[str], listings: Sequence[Listing], progress: Progress
) -> list[str]:
    """The ids of the damaged tables. Only `suspects` are read where they are, byte for byte, as in `last`."""
    damaged = []
    with closing(Database(path, scratch=True, create=False)) as database, ExitStack() as stack:
        earlier = None
        with suppress(sqlite3.Error):
            earlier = stack.enter_context(closing(connect(last, "ro"))) if last else None
        if not _has_the_parts_of(database, earlier):
            earlier = None
        tables = [table for (table,) in database.read("SELECT id FROM tables ORDER BY key")]
        for table in watched(tables, "Reading the new moves", progress):
            try:
                stored = stored_table(database, table)
                rows = [] if table in suspects else _rows(earlier, ROW, table)
                known = {entry for row in rows for entry in _rows(earlier, ENTRIES, row[-1])}
                same = rows == [stored.row] and _rows(earlier, STEPS, rows[0][-1]) == stored.steps
                if same and known == set(stored.entries):
                    continue
                trusted = {entry[0] for entry in stored.entries if entry in known}
                if sound_part(database, stored, listings, trusted)[1]:
                    damaged.append(table)
            except Unknown:
                continue  # Opening it says so, and it may only need a newer app.
            except DamagedTable:
                damaged.append(table)
    return damaged


def _rows(earlier: sqlite3.Connection | None, query: str, *arguments: object) -> list[Any]:
    """What the last backup cannot give counts as new."""
    with suppress(sqlite3.Error):
        return earlier.execute(query, arguments).fetchall() if earlier else []
    return []


def _has_the_parts_of(database: Database, earlier: sqlite3.Connection | None) -> bool:
    """An entry's bytes stand for the same state only while the parts that it refers to are the same."""
    query = "SELECT key, data FROM parts WHERE key > ? ORDER BY key LIMIT ?"
    after = 0
    while parts := _rows(earlier, query, after, 500):
        if database.read(query, after, len(parts)) != parts:
            return False
        after = parts[-1][0]
    return True
