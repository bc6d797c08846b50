"""One connection to the data file: transactions, migration, and failures in plain words."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from assistant.core.refusal import StoreError
from assistant.store.schema import APPLICATION_ID, MIGRATIONS

_QUICK_PAGES = 1000
_CAUSES = {
    sqlite3.SQLITE_FULL: "The disk is full. Free some space and try again.",
    sqlite3.SQLITE_READONLY: "The data folder is read-only, or has been moved. Put that right and try again.",
    sqlite3.SQLITE_CANTOPEN: "The data folder cannot be written to. Check that it is there and not read-only.",
    sqlite3.SQLITE_IOERR: "The disk did not take the data. Check that it is connected and not full, and try again.",
    sqlite3.SQLITE_BUSY: "Another program is holding the data file. Try again in a moment.",
}


class Damaged(StoreError):
    """The data file itself is unsound, and trying again will not help."""


class Gone(StoreError):
    """The data file is no longer where it was opened."""


def failure(error: sqlite3.Error) -> StoreError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    lacks_schema = str(error).startswith(("no such table", "no such column", "unsupported file format"))
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or lacks_schema:
        return Damaged("The data file is damaged.")
    return StoreError(f"{_CAUSES.get(code, f'The data file could not be used ({error}).')} Nothing was changed.")


def address(path: Path, mode: str) -> str:
    """SQLite's name for a file, to read (`ro`), write (`rw`) or also create (`rwc`)."""
    name = path.absolute().as_posix().replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    return f"file://{'' if name.startswith('/') else '/'}{name}?mode={mode}"


def connect(path: Path | None, mode: str) -> sqlite3.Connection:
    connection = sqlite3.connect(address(path, mode) if path else ":memory:", timeout=5, isolation_level=None, uri=True)
    # Or one row's garbled text would fail every query that meets it.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


class Database:
    def __init__(
        self,
        path: Path | None,
        *,
        scratch: bool = False,
        create: bool = True,
        before_update: Callable[[], object] = lambda: None,
    ) -> None:
        """Opens the file at `path`, or makes it if it may `create` one; None is a database in memory.

        A `scratch` file has no backups. `before_update` is called before an older schema is migrated.
        """
        self.path = path
        self.on_damage: Callable[[], object] = lambda: None
        self.on_gone: Callable[[], object] = lambda: None
        self._scratch, self._reopen, self._before_update = scratch, False, before_update
        try:
            if path:
                self._prepare(path, create)
            self.connection = connect(path, "rwc" if create else "rw")
            self._file = path.stat() if path else None
        except OSError as error:
            raise StoreError(f"The data folder {error.filename} cannot be made: {error.strerror}.") from error
        except sqlite3.Error as error:
            raise failure(error) from error
        try:
            self._configure()
            self._migrate()
        except BaseException:
            self.close()
            raise

    def _prepare(self, path: Path, create: bool) -> None:
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
        lacking = not (path.exists() and path.stat().st_size)
        if lacking and not self._scratch:
            from assistant.store.backup.backup_folder import all_backups

            # SQLite would start afresh, and the players would be shown that they have no tables.
            if all_backups(path.parent):
                raise Damaged("The data file is empty." if path.exists() else "The data file is missing.")
        if lacking and not create:
            raise Gone(f"There is no data file in {path.parent}.")

    def _configure(self) -> None:
        # A rollback journal, not WAL: players back up by copying the one file.
        self.read("PRAGMA synchronous = EXTRA")
        # A long import then keeps readers, such as the window, out only while it commits.
        self.read("PRAGMA cache_spill = OFF")

    def close(self) -> None:
        self.connection.close()

    def is_gone(self) -> bool:
        """Whether the file was removed, moved or replaced while open. The connection can then still read it."""
        if self.path is None or self._file is None:
            return False
        try:
            return not os.path.samestat(self._file, self.path.stat())
        except OSError:
            return True

    def copy_to(self, target: Path) -> None:
        """Writes all that the connection can read to a new file."""
        try:
            with closing(connect(target, "rwc")) as copy:
                self.connection.backup(copy)
        except sqlite3.Error as error:
            raise failure(error) from error

    def follow_file(self) -> None:
        """Turns to the file that a restore has put in the place of one that was gone."""
        if self.is_gone():
            try:
                self._connect_again()
            except sqlite3.Error as error:
                raise failure(error) from error

    def read(self, query: str, *arguments: object) -> Sequence[Any]:
        try:
            return self.connection.execute(query, arguments).fetchall()
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def looks_sound(self) -> bool:
        """Checks a file that is small enough to check in a moment. A larger one is checked when it is backed up."""
        try:
            small = self.read("PRAGMA page_count")[0][0] <= _QUICK_PAGES
            return not small or self.read("PRAGMA quick_check(1)")[0][0] == "ok"
        except Damaged:
            return False

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Several reads of one moment's data."""
        if self.connection.in_transaction:
            yield
            return
        self.read("BEGIN")
        try:
            yield
        finally:
            # Once a read has met a damaged page SQLite refuses a commit, which would lose what was read around it.
            self.connection.rollback()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. Inside another it is a part of that one."""
        if self.connection.in_transaction:
            yield self.connection
            return
        if self.is_gone():  # The connection is kept as it is: it may be the last way to the data.
            self.on_gone()
            raise Gone("The data file has been moved or removed, so nothing can be saved. Put it back and try again.")
        try:
            if self._reopen:
                self._connect_again()
            try:
                self.connection.execute("BEGIN IMMEDIATE")
                yield self.connection
                self.connection.execute("COMMIT")
            finally:
                self.connection.rollback()
        except sqlite3.Error as error:
            refused = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_READONLY
            self._reopen |= refused and bool(self.path) and not self.read("PRAGMA query_only")[0][0]
            raise self._failure(error) from error

    def _connect_again(self) -> None:
        """A file that was read-only when it was opened stays so for that connection, even once it is mended."""
        fresh = connect(self.path, "rw")
        self.connection.close()
        self.connection, self._reopen = fresh, False
        self._file = self.path.stat() if self.path else None
        self._configure()

    def _failure(self, error: sqlite3.Error) -> StoreError:
        problem = failure(error)
        if isinstance(problem, Damaged):
            self.on_damage()
        return problem

    def _version(self) -> int:
        with self.reading():
            version: int = self.read("PRAGMA user_version")[0][0]
            used = self.read("SELECT 1 FROM sqlite_master")
            if used and (version < 1 or self.read("PRAGMA application_id")[0][0] != APPLICATION_ID):
                raise Damaged(f"{self.path} is not a Table Assistant data file. It has been left untouched.")
        if version > len(MIGRATIONS):
            raise StoreError("Your data was saved by a newer Table Assistant. Update the app; the data is untouched.")
        return version

    def _migrate(self) -> None:
        if self._version() == len(MIGRATIONS):
            return
        with self.writing() as connection:
            version = self._version()  # Again: another process may have been quicker.
            if 0 < version < len(MIGRATIONS):
                self._before_update()
            for migration in MIGRATIONS[version:]:
                migration(connection)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
