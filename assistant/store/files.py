"""Reading a player's file, and writing one so that it is either whole or not there."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from assistant.core.refusal import Refusal, StoreError

PARTIAL = ".partial"
SQLITE_HEADER = b"SQLite format 3\0"
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "it is protected, or open in another program",
    errno.ENOENT: "there is no such file or folder",
    errno.EISDIR: "it is a folder",
}


@contextmanager
def explaining(what: str) -> Iterator[None]:
    """Turns a failure of the file system into “`what`: its cause.”."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"{what}: {_CAUSES.get(error.errno or 0, error.strerror or error)}.") from error


def read_whole(path: Path, most_bytes: int, too_large: str) -> bytes:
    """Refuses a file that is empty, and says `too_large` of one that has more than `most_bytes`."""
    with explaining(f"{path.name or path} cannot be read"), path.open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise Refusal(too_large)
    if not data.strip():
        raise Refusal("This file is empty.")
    return data


def flush_fully(descriptor: int) -> None:
    """On macOS `fsync` leaves the data in the drive's own cache, where a power cut loses it."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # Some network drives cannot, and get the ordinary flush.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    path = folder / f".table-assistant-{os.urandom(6).hex()}{PARTIAL}"
    try:
        yield path
    finally:
        with suppress(OSError):
            path.unlink()


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """A name to write to. If all goes well, that file is flushed to the disk and renamed to `path`."""
    with scratch_file(path.parent) as partial:
        yield partial
        with partial.open("r+b") as file:
            flush_fully(file.fileno())
        partial.replace(path)
    with suppress(OSError):  # Windows, and some USB sticks, cannot flush a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            flush_fully(folder)
        finally:
            os.close(folder)
