"""Where backups lie, what they are called, and which are kept."""

import os
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from assistant.store.files import PARTIAL, explaining, whole_file

BACKUPS = "backups"
SECOND_FOLDER_FILE = "second-backup-folder.txt"
"""Not a setting in the store: it is needed most when the store cannot be read."""

REASONS = {
    "daily": "Automatic",
    "manual": "Made by you",
    "before-import": "Before an import",
    "before-update": "Before an update of the app",
    "before-restore": "What a restore replaced",
}
RECENT = 5
PERIODS = {"%Y-%m-%d": 7, "%G-%V": 5, "%Y-%m": 12}
"""So many days, weeks and months each keep their last backup."""

_STAMP = "%Y-%m-%d_%H-%M-%S_%f"
_NAME = re.compile(rf"([-_\d]+)_({'|'.join(REASONS)})\.sqlite3")


class Backup(NamedTuple):
    time: datetime
    reason: str
    path: Path


def stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime(_STAMP)


def new_backup(place: Path, reason: str, moment: datetime) -> Backup:
    return Backup(moment, reason, place / f"{stamp(moment)}_{reason}.sqlite3")


def backups_in(place: Path | None) -> list[Backup]:
    """Newest first. Other files in the folder are not ours, and are never touched."""
    found = []
    with suppress(OSError):
        for path in place.iterdir() if place else ():
            if match := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    found.append(Backup(datetime.strptime(match[1], _STAMP).replace(tzinfo=UTC), match[2], path))
    return sorted(found, reverse=True)


def all_backups(folder: Path) -> list[Backup]:
    """Those of a data folder and of its second folder, newest first, the data folder's copy before the other."""
    both = [*backups_in(folder / BACKUPS), *backups_in(second_place(folder))]
    return sorted(both, key=lambda backup: backup.time, reverse=True)


def second_folder(folder: Path) -> Path | None:
    try:
        name = os.fsdecode((folder / SECOND_FOLDER_FILE).read_bytes()).strip("\r\n\0")
    except (OSError, ValueError):
        return None
    return Path(name) if name and "\0" not in name else None


def set_second_folder(folder: Path, second: Path | None) -> None:
    with explaining("The second folder cannot be remembered"), whole_file(folder / SECOND_FOLDER_FILE) as file:
        file.write_bytes(os.fsencode(second.absolute()) if second else b"")


def second_place(folder: Path) -> Path | None:
    """Each laptop has a folder of its own there, so two that share a stick never thin each other's backups."""
    second = second_folder(folder)
    if second is None:
        return None
    import platform
    from hashlib import blake2b

    owner = blake2b(os.fsencode(f"{platform.node()}/{folder.resolve()}"), digest_size=3).hexdigest()
    return second / f"Table Assistant backups {owner}"


def worth_keeping(backups: Sequence[Backup]) -> set[Backup]:
    """Of `backups`, newest first. Only periods that have a backup count, so a year's break deletes nothing."""
    # What a restore replaced may hold moves that exist nowhere else.
    kept = {backup for backup in backups if backup.reason == "before-restore"}
    for reason in REASONS:
        kept.update([backup for backup in backups if backup.reason == reason][:RECENT])
    for period, count in PERIODS.items():
        last: dict[str, Backup] = {}
        for backup in backups:
            last.setdefault(backup.time.strftime(period), backup)
        kept.update(list(last.values())[:count])
    return kept


def thin(latest: Backup) -> None:
    """Thins the folder of a backup that was just made, and which stays even if the laptop's clock is behind."""
    backups = backups_in(latest.path.parent)
    for backup in set(backups) - worth_keeping(backups) - {latest}:
        with suppress(OSError):
            backup.path.unlink()
    for left_by_a_kill in latest.path.parent.glob(f".table-assistant-*{PARTIAL}"):
        with suppress(OSError):
            if time.time() - left_by_a_kill.stat().st_mtime > 3600:
                left_by_a_kill.unlink()
