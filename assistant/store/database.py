"""One connection to the data file: transactions, migration, and failures in plain words."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from assistant.core.refusal import StoreError
from assistant.store.schema import APPLICATION_ID, MIGRATIONS

_CAUSES = {
    sqlite3.SQLITE_FULL: "The disk is full. Free some space and try again.",
    sqlite3.SQLITE_READONLY: "The data folder is read-only. Allow writing to it and try again.",
    sqlite3.SQLITE_CANTOPEN: "The data folder cannot be written to. Check that it is there and not read-only.",
    sqlite3.SQLITE_BUSY: "Another program is holding the data file. Try again in a moment.",
    sqlite3.SQLITE_CORRUPT: "The data file is damaged.",
    sqlite3.SQLITE_NOTADB: "The data file is damaged.",
}


def failure(error: sqlite3.Error) -> StoreError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return StoreError(f"{_CAUSES.get(code, f'The data file could not be used ({error}).')} Nothing was changed.")


class Database:
    def __init__(self, path: Path | None) -> None:
        """Opens or makes the file at `path`; None is a database in memory."""
        self.path = path
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self.connection = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=5)
        except OSError as error:
            raise StoreError(f"The data folder {error.filename} cannot be made: {error.strerror}.") from error
        except sqlite3.Error as error:
            raise failure(error) from error
        try:
            # A rollback journal, not WAL: players back up by copying the one file.
            self.read("PRAGMA synchronous = EXTRA")
            self._migrate()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self.connection.close()

    def read(self, query: str, *arguments: object) -> Sequence[Any]:
        try:
            return self.connection.execute(query, arguments).fetchall()
        except sqlite3.Error as error:
            raise failure(error) from error

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. Inside another it is a part of that one."""
        if self.connection.in_transaction:
            yield self.connection
            return
        try:
            try:
                self.connection.execute("BEGIN IMMEDIATE")
                yield self.connection
                self.connection.execute("COMMIT")
            finally:
                self.connection.rollback()
        except sqlite3.Error as error:
            raise failure(error) from error

    def _version(self) -> int:
        version: int = self.read("PRAGMA user_version")[0][0]
        if self.read("SELECT 1 FROM sqlite_master") and self.read("PRAGMA application_id")[0][0] != APPLICATION_ID:
            raise StoreError(f"{self.path} is not a Table Assistant data file. It has been left untouched.")
        if version > len(MIGRATIONS):
            raise StoreError("Your data was saved by a newer Table Assistant. Update the app; the data is untouched.")
        return version

    def _migrate(self) -> None:
        if self._version() == len(MIGRATIONS):
            return
        with self.writing() as connection:
            for migration in MIGRATIONS[self._version() :]:
                migration(connection)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
