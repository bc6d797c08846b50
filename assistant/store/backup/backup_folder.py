"""Where backups lie, what they are called, and which are kept."""

import os
import re
import time
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from assistant.store.backup.records import read_record, write_record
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
_NAME = re.compile(rf"(?:(\d{{6,12}})_)?([-_\d]+)_({'|'.join(REASONS)})\.sqlite3")
_SUBFOLDER = "Table Assistant backups "
_SUBFOLDER_FILE = "second-backup-subfolder.json"
_COPIES_REMEMBERED = 1000


class Backup(NamedTuple):
    time: datetime
    reason: str
    path: Path
    number: int = 0
    """Higher than that of any backup before it, whatever the clock said. Those of 1.0.0 have none."""


class _Subfolder(NamedTuple):
    """What a data folder remembers of the second folder."""

    id: str
    earlier: list[str]
    """The ids that it has had before."""
    copied: list[str]
    """The names of the backups that it has copied there."""


def stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime(_STAMP)


def new_backup(place: Path, reason: str, moment: datetime, number: int = 0) -> Backup:
    name = f"{stamp(moment)}_{reason}.sqlite3"
    return Backup(moment, reason, place / (f"{number:06}_{name}" if number else name), number)


def next_number(folder: Path) -> int:
    """The copies count too, so emptying the backups' folder does not start the numbers again."""
    known = [*backups_in(folder / BACKUPS), *_named(map(Path, _subfolder(folder).copied))]
    return max((backup.number for backup in known), default=0) + 1


def _named(paths: Iterable[Path]) -> Iterator[Backup]:
    for path in paths:
        if match := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                moment = datetime.strptime(match[2], _STAMP).replace(tzinfo=UTC)
                yield Backup(moment, match[3], path, int(match[1] or 0))


def _newest_first(backups: Iterable[Backup]) -> list[Backup]:
    """Those without a number go by their time, except that a time which has not come yet counts for nothing."""
    now = datetime.now(UTC)
    return sorted(backups, key=lambda backup: (backup.number, backup.time <= now, backup.time), reverse=True)


def backups_in(place: Path | None) -> list[Backup]:
    """Newest first. Other files in the folder are not ours, and are never touched."""
    with suppress(OSError):
        return _newest_first(_named(place.iterdir() if place else ()))
    return []


def all_backups(folder: Path) -> list[Backup]:
    """Those of a data folder and of its second folder, newest first, the data folder's copy before the other."""
    here, subfolder = backups_in(folder / BACKUPS), _subfolder(folder)
    ours = {*subfolder.copied, *(backup.path.name for backup in here)}
    there = [backup for place in _our_places(folder, subfolder) for backup in backups_in(place)]
    return _newest_first([*here, *(backup for backup in there if not backup.number or backup.path.name in ours)])


def other_backups(folder: Path) -> list[Backup]:
    """The newest backup of each subfolder of the second folder, where it is not known to be this data folder's."""
    ours = all_backups(folder)
    return [newest for place in _places(folder) for newest in backups_in(place)[:1] if newest not in ours]


def second_folder(folder: Path) -> Path | None:
    try:
        name = os.fsdecode((folder / SECOND_FOLDER_FILE).read_bytes()).strip("\r\n\0")
    except (OSError, ValueError):
        return None
    return Path(name) if name and "\0" not in name else None


def set_second_folder(folder: Path, second: Path | None) -> None:
    if second and not second_folder(folder) and not read_record(folder / _SUBFOLDER_FILE):
        write_record(folder / _SUBFOLDER_FILE, _Subfolder(_new_id(), [], [])._asdict())
    with explaining("The second folder cannot be remembered"), whole_file(folder / SECOND_FOLDER_FILE) as file:
        file.write_bytes(os.fsencode(second.absolute()) if second else b"")


def second_place(folder: Path) -> Path | None:
    """Each laptop has a folder of its own there, so two that share a stick never thin each other's backups."""
    second = second_folder(folder)
    return second / f"{_SUBFOLDER}{_subfolder(folder).id}" if second else None


def claim_second_place(folder: Path, backup: Backup) -> Path | None:
    """Where to copy `backup`, which is from now on known as this data folder's.

    A copy of a data folder has its id too. Whichever of the two finds the other's backup there takes a new id.
    """
    subfolder = _subfolder(folder)
    earlier = {*subfolder.earlier, *(place.name.removeprefix(_SUBFOLDER) for place in _our_places(folder, subfolder))}
    ours = {*subfolder.copied, *(each.path.name for each in backups_in(folder / BACKUPS))}
    shared = any(each.number and each.path.name not in ours for each in backups_in(second_place(folder))[:1])
    own = _new_id() if shared else subfolder.id
    copied = list(dict.fromkeys([*subfolder.copied, backup.path.name]))[-_COPIES_REMEMBERED:]
    write_record(folder / _SUBFOLDER_FILE, _Subfolder(own, sorted(earlier - {own}), copied)._asdict())
    return second_place(folder)


def _new_id() -> str:
    return os.urandom(4).hex()


def _id_by_host(folder: Path) -> str:
    """How 1.0.0 named the subfolder. A Mac's host name changes with the network, so it may have made several."""
    import platform
    from hashlib import blake2b

    return blake2b(os.fsencode(f"{platform.node()}/{folder.resolve()}"), digest_size=3).hexdigest()


def _subfolder(folder: Path) -> _Subfolder:
    match read_record(folder / _SUBFOLDER_FILE):
        case {"id": str(own), "earlier": list(earlier), "copied": list(copied)} if own.isalnum():
            return _Subfolder(own, list(map(str, earlier)), list(map(str, copied)))
    return _Subfolder(_id_by_host(folder), [], [])


def _places(folder: Path) -> list[Path]:
    second = second_folder(folder)
    with suppress(OSError):
        return sorted(second.glob(f"{_SUBFOLDER}*")) if second else []
    return []


def _our_places(folder: Path, subfolder: _Subfolder) -> Iterator[Path]:
    """One that was named after another host name is known by its newest backup, which is here too."""
    here = {backup.path.name for backup in backups_in(folder / BACKUPS)}
    for place in _places(folder):
        known = place.name.removeprefix(_SUBFOLDER) in (subfolder.id, *subfolder.earlier, _id_by_host(folder))
        if known or any(newest.path.name in here for newest in backups_in(place)[:1]):
            yield place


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


def thin(latest: Backup, spared: Container[str] = ()) -> None:
    """Thins the folder of a backup that was just made. That one stays, and so do those with a name in `spared`."""
    backups = backups_in(latest.path.parent)
    for backup in set(backups) - worth_keeping(backups) - {latest}:
        if backup.path.name not in spared:
            with suppress(OSError):
                backup.path.unlink()
    for left_by_a_kill in latest.path.parent.glob(f".table-assistant-*{PARTIAL}"):
        with suppress(OSError):
            if time.time() - left_by_a_kill.stat().st_mtime > 3600:
                left_by_a_kill.unlink()
