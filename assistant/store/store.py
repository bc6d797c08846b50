"""The journal of every table, and the small things kept beside it."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from assistant.core.journal import Entry, Row, Step
from assistant.core.refusal import Refusal, Stale, StoreError
from assistant.store import packing
from assistant.store.database import Database
from assistant.store.folders import STORE_FILE

_ROW = ", ".join(Row._fields)
_ENTRY = "number, parent, depth, undo_group, time, version, label, move, draws, notes, ended"
_OWNER = "(SELECT key FROM tables WHERE id = ?1)"
# Renaming and archiving are not moves: a move must not write over what another writer set.
_PLAYED = ("changed", "revision", "step", "redo", "entries", "steps", "summary", "ended", "last")


class Unreadable(NamedTuple):
    """A listed table whose row is damaged."""

    id: str
    reason: str


class Store:
    """Implements `assistant.core.journal.Journal`."""

    def __init__(self, folder: Path | None) -> None:
        """The store in `folder`; None is one in memory."""
        self.folder = folder
        self.database = Database(folder / STORE_FILE if folder else None)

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

    def rows(self, *, archived: bool, limit: int = -1, offset: int = 0) -> list[Row | Unreadable]:
        """Tables, the most recently played first."""
        query = f"SELECT {_ROW} FROM tables WHERE archived = ? ORDER BY changed DESC LIMIT ? OFFSET ?"
        rows: list[Row | Unreadable] = []
        for columns in self.database.read(query, archived, limit, offset):
            try:
                rows.append(packing.row_from(columns))
            except StoreError as error:
                rows.append(Unreadable(columns[0], error.message))
        return rows

    def count(self, *, archived: bool) -> int:
        return int(self.database.read("SELECT count(*) FROM tables WHERE archived = ?", archived)[0][0])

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

    def commit(
        self, row: Row, entries: Sequence[Entry], steps: Sequence[Step], facts: Mapping[str, Mapping[str, Any]]
    ) -> None:
        columns = packing.row_columns(row)
        with self.database.writing() as connection:
            stored = connection.execute("SELECT key, revision FROM tables WHERE id = ?", (row.id,)).fetchone()
            if (stored[1] if stored else 0) != row.revision - 1:
                raise Stale("This table was changed elsewhere and has been reloaded. Look at it, then try again.")
            if stored:
                owner, changes = stored[0], ", ".join(f"{name} = :{name}" for name in _PLAYED)
                connection.execute(f"UPDATE tables SET {changes} WHERE id = :id", columns)
            else:
                names = ", ".join(f":{name}" for name in Row._fields)
                owner = connection.execute(f"INSERT INTO tables ({_ROW}) VALUES ({names})", columns).lastrowid
            for entry in entries:
                values = (owner, *packing.entry_columns(entry), packing.packed_state(connection, entry.state))
                connection.execute(f"INSERT INTO entries VALUES ({', '.join('?' * len(values))})", values)
            connection.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", [(owner, *step) for step in steps])
            for family, entered in facts.items():
                self.remember(family, entered)

    def facts(self, game: str) -> dict[str, Any]:
        return self.shelf(f"facts/{game}")

    def remember(self, game: str, facts: Mapping[str, Any]) -> None:
        self.keep(f"facts/{game}", facts)

    def shelf(self, shelf: str) -> dict[str, Any]:
        """Plain JSON by key. The shelves are listed in docs/formats.md."""
        kept = self.database.read("SELECT key, value FROM kept WHERE shelf = ?", shelf)
        with packing.unpacking():
            return {key: json.loads(value) for key, value in kept}

    def keep(self, shelf: str, values: Mapping[str, Any]) -> None:
        """Puts values on a shelf; None removes one."""
        with self.database.writing() as connection:
            for key, value in values.items():
                if value is None:
                    connection.execute("DELETE FROM kept WHERE shelf = ? AND key = ?", (shelf, key))
                else:
                    connection.execute("REPLACE INTO kept VALUES (?, ?, ?)", (shelf, key, packing.text(value)))
