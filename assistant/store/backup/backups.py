"""Making and checking backups. Each function opens its own connections, so it can run on any thread."""

import filecmp
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, date, datetime
from pathlib import Path

from assistant.core.listing import Listing
from assistant.core.refusal import StoreError
from assistant.store.backup.backup_folder import (
    BACKUPS,
    Backup,
    backups_in,
    claim_second_place,
    new_backup,
    next_number,
    second_folder,
    thin,
)
from assistant.store.backup.records import damaged_tables, set_damaged_tables
from assistant.store.database import Damaged, connect, failure
from assistant.store.files import explaining, whole_file
from assistant.store.folders import STORE_FILE
from assistant.store.progress import Progress, unwatched
from assistant.store.schema import APPLICATION_ID

_PAGES_AT_A_TIME = 512
_PATIENCE_SECONDS = 10


class _Overtaken(Exception):
    """Writes keep sending the copy back to its start."""


@contextmanager
def _opened(path: Path, mode: str) -> Iterator[sqlite3.Connection]:
    try:
        with closing(connect(path, mode)) as connection:
            yield connection
    except sqlite3.Error as error:
        raise failure(error) from error


def check(path: Path) -> None:
    """Raises `Damaged` unless the file is a sound store."""
    with _opened(path, "ro") as connection:
        ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        if not ours or connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise Damaged("The data file is damaged.")


def copy_store(source: Path, target: Path, progress: Progress = unwatched) -> None:
    """A checked copy of one moment's data, made in steps between which a move can be stored."""
    started, steps = time.monotonic(), 0

    def stepped(status: int, left: int, total: int) -> None:
        nonlocal steps
        steps += status == sqlite3.SQLITE_OK
        if status == sqlite3.SQLITE_BUSY and time.monotonic() - started > _PATIENCE_SECONDS:
            raise StoreError("Another program is holding the data file. Try again in a moment.")
        if status == sqlite3.SQLITE_OK and steps > 3 * (total // _PAGES_AT_A_TIME + 1):
            raise _Overtaken
        progress("Copying the data", 1 - left / max(total, 1))

    with _opened(source, "rw") as original, _opened(target, "rwc") as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        copy.execute("PRAGMA synchronous = OFF")  # Whoever keeps the copy flushes it, with the original unlocked.
        try:
            original.backup(copy, pages=_PAGES_AT_A_TIME, progress=stepped)
        except _Overtaken:
            original.backup(copy, progress=stepped)
    progress("Checking the copy", 1)
    check(target)


def back_up(folder: Path, reason: str, progress: Progress = unwatched, listings: Sequence[Listing] = ()) -> Backup:
    """The moves that are new since the last backup are read, through their games if those are in `listings`.

    A damaged table is marked, and does not cost the others their backup.
    """
    backup = new_backup(folder / BACKUPS, reason, datetime.now(UTC), next_number(folder))
    with explaining(f"A backup cannot be written in {backup.path.parent}"):
        backup.path.parent.mkdir(exist_ok=True)
        with whole_file(backup.path) as partial:
            copy_store(folder / STORE_FILE, partial, progress)
            if reason != "before-update":  # That one is in a format that this release does not read.
                _mark_damage(folder, partial, progress, listings)
    thin(backup, damaged_tables(folder).values())
    return backup


def _mark_damage(folder: Path, path: Path, progress: Progress, listings: Sequence[Listing]) -> None:
    from assistant.store.backup.checking import find_damage

    marked, earlier = damaged_tables(folder), backups_in(folder / BACKUPS)
    read = next((each.path for each in earlier if each.number and each.reason != "before-update"), None)
    found = find_damage(path, read, marked, listings, progress)
    last = earlier[0].path.name if earlier else ""
    # Without the games, a move that only its game can tell from a sound one would lose its mark.
    unchecked = {} if listings else marked
    set_damaged_tables(folder, unchecked | {str(table): marked.get(table, last) for table in found})


def contents(path: Path) -> list[object]:
    """Differs between two stores if their play does. Looking around, settings and drafts do not count."""
    with _opened(path, "rw" if path.name == STORE_FILE else "ro") as connection:
        tables = connection.execute("SELECT id, title, archived, changed, step, steps FROM tables ORDER BY id")
        kept = "SELECT * FROM kept WHERE shelf NOT IN ('settings', 'place') AND shelf NOT LIKE 'draft/%' ORDER BY 1, 2"
        return [*tables, *connection.execute(kept)]


def backed_up_today(folder: Path) -> bool:
    """One that was made before an import, a restore or an update lacks what that brought."""
    newest = backups_in(folder / BACKUPS)[:1]
    return any(each.time.astimezone().date() == date.today() and each.reason in ("daily", "manual") for each in newest)


def tables_in(backup: Backup) -> int | None:
    """None if the backup cannot be read."""
    with suppress(StoreError), _opened(backup.path, "ro") as connection:
        return int(connection.execute("SELECT count(*) FROM tables").fetchone()[0])
    return None


def back_up_if_changed(folder: Path, progress: Progress = unwatched, listings: Sequence[Listing] = ()) -> Backup | None:
    """Unless the newest backup has a number and all the play, and is still sound. Damage is looked for either way."""
    now = contents(folder / STORE_FILE)
    if any(last.number and _holds(last, now) for last in backups_in(folder / BACKUPS)[:1]):
        _mark_damage(folder, folder / STORE_FILE, progress, listings)
        return None
    return back_up(folder, "daily", progress, listings) if now else None


def _holds(backup: Backup, play: list[object]) -> bool:
    with suppress(StoreError):
        if contents(backup.path) == play:
            check(backup.path)
            return True
    return False


def copy_to_second_folder(folder: Path) -> None:
    """Gives the second folder the newest backup, if it lacks it. A folder that is not there is passed over."""
    second = second_folder(folder)
    if second is None or not os.path.isdir(second):
        return
    for last in backups_in(folder / BACKUPS)[:1]:
        place = claim_second_place(folder, last)
        if place is None:
            return
        copy = last._replace(path=place / last.path.name)
        with explaining(f"The backup cannot be copied to {place.parent}"):
            if copy.path.exists() and filecmp.cmp(last.path, copy.path, shallow=False):
                return
            place.mkdir(exist_ok=True)
            with whole_file(copy.path) as partial:
                shutil.copyfile(last.path, partial)
                try:
                    check(partial)
                except StoreError as error:
                    raise StoreError(f"The copy in {place.parent} did not pass its check.") from error
        thin(copy, damaged_tables(folder).values())


def back_up_if_due(
    folder: Path, *, at_once: bool = False, progress: Progress = unwatched, listings: Sequence[Listing] = ()
) -> None:
    """A change is backed up once a day, unless it is wanted `at_once`."""
    if at_once or not backed_up_today(folder):
        back_up_if_changed(folder, progress, listings)


def back_up_daily(folder: Path, listings: Sequence[Listing] = ()) -> None:
    back_up_if_due(folder, listings=listings)
    copy_to_second_folder(folder)
