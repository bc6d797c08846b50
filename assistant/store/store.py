"""The journal of every table, and the small things kept beside it."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from assistant.core.journal import Entry, Row, Step
from assistant.core.refusal import Refusal, Stale, StoreError
from assistant.store import packing
from assistant.store.database import Damaged, Database
from assistant.store.folders import STORE_FILE
from assistant.store.progress import Progress, unwatched, watched
from assistant.store.schema import IN_PROGRESS
from assistant.store.whole_table import WholeTable, fresh_revision

CHANGED_ELSEWHERE = "This table was changed elsewhere and has been reloaded. Look at it, then try again."

_ROW = ", ".join(Row._fields)
_ENTRY = "number, parent, depth, undo_group, time, version, label, move, draws, notes, ended"
_OWNER = "(SELECT key FROM tables WHERE id = ?1)"
# Renaming and archiving are not moves: a move must not write over what another writer set.
_PLAYED = ("changed", "revision", "step", "redo", "entries", "steps", "summary", "ended", "last")
_PASSING = ("settings", "place", "draft/")
"""Shelves whose values are not worth stopping for, if they cannot be read."""


class Unreadable(NamedTuple):
    """A listed table whose row is damaged."""

    id: str
    reason: str


class Store:
    """Implements `assistant.core.journal.Journal`."""

    def __init__(self, folder: Path | None, progress: Progress = unwatched, *, create: bool = True) -> None:
        """The store in `folder`; None is one in memory. `progress` follows the entries of a long commit.

        Only a start of the app may `create` it. Later, an empty store would hide that the real one is gone.
        """
        self._progress = progress
        self.folder = folder
        path = folder / STORE_FILE if folder else None
        self.database = Database(path, create=create, before_update=self._back_up_before_update)

    def _back_up_before_update(self) -> None:
        from assistant.store.backup.backups import back_up

        if self.folder:
            back_up(self.folder, "before-update")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def row(self, table: str) -> Row:
        found = self.database.read(f"SELECT {_ROW} FROM tables WHERE id = ?", table)
        if not found:
            raise Refusal(f"There is no table with the id “{table[:80]}”.")
        return packing.row_from(found[0])

    def rows(
        self, *, archived: bool, limit: int = -1, offset: int = 0, live_first: bool = False
    ) -> list[Row | Unreadable]:
        """Tables, the most recently played first. With `live_first`, all those in progress come before the finished."""
        order = f"{IN_PROGRESS} DESC, changed DESC" if live_first else "changed DESC"
        query = f"SELECT {_ROW} FROM tables WHERE archived = ? ORDER BY {order} LIMIT ? OFFSET ?"
        rows: list[Row | Unreadable] = []
        for columns in self.database.read(query, archived, limit, offset):
            try:
                rows.append(packing.row_from(columns))
            except StoreError as error:
                rows.append(Unreadable(columns[0], error.message))
        return rows

    def count(self, *, archived: bool) -> int:
        return int(self.database.read("SELECT count(*) FROM tables WHERE archived = ?", archived)[0][0])

    def ids(self) -> list[str]:
        """Every table, readable or not, the oldest first."""
        return [table for (table,) in self.database.read("SELECT id FROM tables ORDER BY key")]

    def ids_by_creation(self) -> dict[str, list[str]]:
        """Tables share a time, to the microsecond, when one is an imported copy of the other."""
        ids: dict[str, list[str]] = {}
        for created, table in self.database.read("SELECT created, id FROM tables ORDER BY key"):
            ids.setdefault(created, []).append(table)
        return ids

    def has(self, table: str) -> bool:
        return bool(self.database.read("SELECT 1 FROM tables WHERE id = ?", table))

    def rename(self, table: str, title: str) -> None:
        with self.database.writing() as connection:
            connection.execute("UPDATE tables SET title = ? WHERE id = ?", (title, table))

    def archive(self, table: str, archived: bool) -> None:
        with self.database.writing() as connection:
            connection.execute("UPDATE tables SET archived = ? WHERE id = ?", (archived, table))

    def entry(self, table: str, number: int) -> Entry:
        query = f"SELECT {_ENTRY}, state FROM entries WHERE owner = {_OWNER} AND number = ?2"
        with packing.unpacking():
            columns = self.database.read(query, table, number)[0]
        return packing.entry_from(columns, packing.state_from(self.database, columns[-1]))

    def step(self, table: str, number: int) -> Step:
        query = f"SELECT number, parent, entry, label, time FROM steps WHERE owner = {_OWNER} AND number = ?2"
        with packing.unpacking():
            return Step(*self.database.read(query, table, number)[0])

    def line(self, table: str, head: int, limit: int = -1) -> list[Entry]:
        query = f"""
            WITH RECURSIVE line (wanted) AS (
                SELECT ?2 UNION
                SELECT parent FROM entries, line WHERE owner = {_OWNER} AND number = wanted LIMIT ?3
            ) SELECT {_ENTRY} FROM line CROSS JOIN entries WHERE owner = {_OWNER} AND number = wanted
            ORDER BY number DESC"""
        return [packing.entry_from(columns, {}) for columns in self.database.read(query, table, head, limit)]

    def tips(self, table: str) -> list[Entry]:
        """The last entry of every line of play, newest first, without states."""
        query = f"""
            SELECT {_ENTRY} FROM entries WHERE owner = {_OWNER}
            AND number NOT IN (SELECT parent FROM entries WHERE owner = {_OWNER} AND parent IS NOT NULL)
            ORDER BY number DESC"""
        return [packing.entry_from(columns, {}) for columns in self.database.read(query, table)]

    def whole(self, table: str) -> WholeTable:
        of_table = f"WHERE owner = {_OWNER} ORDER BY number"
        with self.database.reading():
            row, clock = self.row(table), self.shelf(f"clock/{table}")
            stored = self.database.read(f"SELECT {_ENTRY}, state FROM entries {of_table}", table)
            steps = self.database.read(f"SELECT number, parent, entry, label, time FROM steps {of_table}", table)
        # Unpacked with the file unlocked, so that a long export holds up no move.
        entries = [packing.entry_from(columns, packing.state_from(self.database, columns[-1])) for columns in stored]
        with packing.unpacking():
            if (len(entries), len(steps)) != (row.entries, row.steps):
                raise LookupError("entries or steps are missing")
        return WholeTable(row, entries, [Step(*step) for step in steps], clock)

    def commit(
        self, row: Row, entries: Sequence[Entry], steps: Sequence[Step], facts: Mapping[str, Mapping[str, Any]]
    ) -> None:
        with self.database.writing() as connection:
            stored = connection.execute("SELECT key, revision FROM tables WHERE id = ?", (row.id,)).fetchone()
            if (stored[1] if stored else 0) != row.revision - 1:
                raise Stale(CHANGED_ELSEWHERE)
            _write(
                connection,
                stored[0] if stored else None,
                row,
                watched(entries, "Saving the moves", self._progress),
                steps,
            )
            for family, entered in facts.items():
                self.remember(family, entered)

    def extend(self, table: WholeTable, progress: Progress = unwatched) -> None:
        """Stores a table that is new here, or whose history begins with all of the stored one's."""
        row = table.row._replace(revision=fresh_revision())
        with self.database.writing() as connection:
            stored = connection.execute("SELECT key, entries, steps FROM tables WHERE id = ?", (row.id,)).fetchone()
            owner, entries, steps = stored or (None, 0, 0)
            _write(
                connection,
                owner,
                row,
                watched(table.entries[entries:], "Storing the moves", progress),
                table.steps[steps:],
            )
            connection.execute("UPDATE tables SET title = ? WHERE id = ? AND title IS NULL", (row.title, row.id))

    def facts(self, game: str) -> dict[str, Any]:
        return self.shelf(f"facts/{game}")

    def remember(self, game: str, facts: Mapping[str, Any]) -> None:
        self.keep(f"facts/{game}", facts)

    def shelf(self, shelf: str) -> dict[str, Any]:
        """Plain JSON by key. The shelves are listed in docs/formats.md."""
        values = {}
        for key, value in self.database.read("SELECT key, value FROM kept WHERE shelf = ?", shelf):
            try:
                values[key] = json.loads(value)
            except (ValueError, TypeError) as error:
                if not shelf.startswith(_PASSING):
                    raise Damaged(f"The data file is damaged: what it keeps as “{shelf}” cannot be read.") from error
        return values

    def shelves(self) -> set[str]:
        return {shelf for (shelf,) in self.database.read("SELECT DISTINCT shelf FROM kept")}

    def keep(self, shelf: str, values: Mapping[str, Any]) -> None:
        """Puts values on a shelf; None removes one."""
        with self.database.writing() as connection:
            for key, value in values.items():
                if value is None:
                    connection.execute("DELETE FROM kept WHERE shelf = ? AND key = ?", (shelf, key))
                else:
                    connection.execute("REPLACE INTO kept VALUES (?, ?, ?)", (shelf, key, packing.text(value)))


def _write(
    connection: sqlite3.Connection, owner: int | None, row: Row, entries: Iterable[Entry], steps: Sequence[Step]
) -> None:
    columns = packing.row_columns(row)
    if owner is None:
        names = ", ".join(f":{name}" for name in Row._fields)
        owner = connection.execute(f"INSERT INTO tables ({_ROW}) VALUES ({names})", columns).lastrowid
    else:
        changes = ", ".join(f"{name} = :{name}" for name in _PLAYED)
        connection.execute(f"UPDATE tables SET {changes} WHERE id = :id", columns)
    packer = packing.Packer(connection)
    for entry in entries:
        values = (owner, *packing.entry_columns(entry), packer.packed(entry.state))
        connection.execute(f"INSERT INTO entries VALUES ({', '.join('?' * len(values))})", values)
    connection.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", [(owner, *step) for step in steps])
