"""Putting a backup in the store's place.

The data file is changed where it lies and never renamed: Windows cannot rename a file that a script has open, and
elsewhere the script would be left holding the old one.
"""

import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from assistant.core.listing import Listing
from assistant.core.refusal import StoreError
from assistant.store.backup.backup_folder import Backup, all_backups, stamp
from assistant.store.backup.backups import back_up, check
from assistant.store.database import Damaged, Database, Gone, address, connect, failure
from assistant.store.files import SQLITE_HEADER, explaining, flush_fully, scratch_file, whole_file
from assistant.store.folders import STORE_FILE
from assistant.store.progress import Progress, unwatched
from assistant.store.store import Store
from assistant.store.whole_table import fresh_revision

DAMAGED = "damaged"


def newest_good_backup(folder: Path) -> Backup | None:
    for backup in all_backups(folder):
        with suppress(StoreError):
            check(backup.path)
            return backup
    return None


def restore(
    folder: Path, backup: Path, progress: Progress = unwatched, listings: Sequence[Listing] = ()
) -> Path | None:
    """Returns where the replaced data is kept: as a backup, or, if it was damaged, set aside."""
    with _staged(folder, backup, progress) as staged:
        try:
            return _replace_rows(folder, staged, progress, listings)
        except (Damaged, Gone):
            return _replace_file(folder, staged)


def put_back(database: Database, listings: Sequence[Listing] = ()) -> None:
    """Restores a data file that was removed while open, from the connection that can still read it."""
    if database.path and database.is_gone():
        folder = database.path.parent
        _make(folder)
        with scratch_file(folder) as rescued:
            database.copy_to(rescued)
            restore(folder, rescued, listings=listings)
        database.follow_file()


def _make(folder: Path) -> None:
    with explaining(f"The data folder {folder} cannot be made"):
        folder.mkdir(parents=True, exist_ok=True)


def start_empty(folder: Path) -> Path | None:
    """Sets a damaged store aside, and returns where."""
    with _staged(folder, None, unwatched) as staged:
        return _replace_file(folder, staged)


def keep_a_copy(folder: Path) -> Path:
    """Of a damaged store that is about to be opened as it is, and so written to."""
    with explaining("The damaged file cannot be set aside"), (folder / STORE_FILE).open("rb") as file:
        return _copy_aside(folder, file)


def _copy_aside(folder: Path, file: BinaryIO) -> Path:
    aside = folder / DAMAGED / f"{stamp(datetime.now(UTC))}_damaged.sqlite3"
    aside.parent.mkdir(exist_ok=True)
    with whole_file(aside) as partial, partial.open("wb") as copy:
        shutil.copyfileobj(file, copy)
    return aside


@contextmanager
def _staged(folder: Path, backup: Path | None, progress: Progress) -> Iterator[Path]:
    """A checked copy of the backup in today's format. The backup itself is only read."""
    _make(folder)
    with scratch_file(folder) as staged:
        progress("Checking the backup", 0)
        try:
            if backup:
                with explaining("The backup cannot be restored"):
                    shutil.copyfile(backup, staged)
                check(staged)
            with closing(Database(staged, scratch=True)) as database, database.writing() as connection:
                connection.execute("UPDATE tables SET revision = ?", (fresh_revision(),))
        except Damaged as error:
            raise StoreError("That file is damaged, or is not a backup of ours. Nothing was changed.") from error
        yield staged


def _replace_rows(folder: Path, staged: Path, progress: Progress, listings: Sequence[Listing]) -> Path:
    with Store(folder, create=False) as store:
        database = store.database
        database.read("PRAGMA fullfsync = ON")
        database.read("ATTACH ? AS backup", address(staged, "ro"))
        with database.writing() as connection:
            # Copied while no one else can write: every move is either in this copy or made after the restore.
            kept = back_up(folder, "before-restore", progress, listings)
            settings = database.read("SELECT * FROM main.kept WHERE shelf = 'settings'")
            held = database.read("SELECT revision, id, changed, step, steps FROM main.tables")
            names = database.read("SELECT name FROM main.sqlite_master WHERE type = 'table'")
            for index, (name,) in enumerate(names):
                progress("Restoring", index / len(names))
                connection.execute(f'DELETE FROM main."{name}"')
                connection.execute(f'INSERT INTO main."{name}" SELECT * FROM backup."{name}"')
            connection.execute("DELETE FROM main.kept WHERE shelf = 'settings'")
            connection.executemany("INSERT INTO main.kept VALUES (?, ?, ?)", settings)
            # A script goes on undisturbed at a table that the restore leaves as it was.
            unchanged = "UPDATE main.tables SET revision = ? WHERE id = ? AND changed = ? AND step = ? AND steps = ?"
            connection.executemany(unchanged, held)
    return kept.path


def _replace_file(folder: Path, staged: Path) -> Path | None:
    path, aside = folder / STORE_FILE, None
    with explaining("The damaged file cannot be set aside"), ExitStack() as stack:
        if not path.exists():
            path.touch()
        # Open until the end: on Linux and macOS, closing it would drop the lock that is taken below.
        file = stack.enter_context(path.open("r+b"))
        if path.stat().st_size:
            _keep_writers_out(path, stack)
            aside = _copy_aside(folder, file)
        journal = path.with_name(f"{STORE_FILE}-journal")
        if journal.exists():  # It belongs to the old data, and SQLite would play it onto the new.
            (folder / DAMAGED).mkdir(exist_ok=True)
            journal.replace(f"{aside or folder / DAMAGED / stamp(datetime.now(UTC))}-journal")

        def flush() -> None:
            file.flush()
            flush_fully(file.fileno())

        # The header goes in last, so a file that a power cut leaves half written is still seen to be damaged.
        file.seek(0)
        file.write(bytes(len(SQLITE_HEADER)))
        flush()
        with staged.open("rb") as source:
            source.seek(len(SQLITE_HEADER))
            shutil.copyfileobj(source, file)
        file.truncate()
        flush()
        file.seek(0)
        file.write(SQLITE_HEADER)
        flush()
    return aside


def _keep_writers_out(path: Path, stack: ExitStack) -> None:
    try:
        stack.enter_context(closing(connect(path, "rw"))).execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if not isinstance(problem := failure(error), Damaged):  # What is too damaged to lock has no writers.
            raise problem from error
