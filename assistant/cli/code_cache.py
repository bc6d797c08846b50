"""A byte-code cache for the source that libraries compile at every start.

Python keeps .pyc files for modules alone. PySide's embedded modules, the methods of each dataclass and named tuple,
and string annotations are compiled anew each time, which is an eighth of the window's start. The source itself is the
key, so an entry cannot go stale; a missing or damaged file only makes one start slower.
"""

import builtins
import collections
import dataclasses
import marshal
import zlib
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager, suppress
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

_MOST_ENTRIES = 5000
_compile = builtins.compile
Entries = dict[tuple[str | bytes, str, str], bytes]


def _seal(data: bytes | memoryview) -> bytes:
    """Eight bytes that tie the data to this Python, and show that it is whole."""
    return MAGIC_NUMBER + zlib.crc32(data, 1).to_bytes(4)


def _read(path: Path) -> Entries:
    with suppress(OSError):
        stored = memoryview(path.read_bytes())
        if stored[:8] == _seal(stored[8:]):
            entries: Entries = marshal.loads(stored[8:])
            return entries if len(entries) < _MOST_ENTRIES else {}
    return {}


@contextmanager
def code_cache(path: Path, unwanted: Container[str] = ()) -> Iterator[None]:
    """Caches what is compiled meanwhile. The embedded modules named in `unwanted` are compiled as empty."""
    entries = _read(path)
    known = len(entries)

    def compiled(source: Any, *place: str, **options: Any) -> Any:
        if options or len(place) != 2 or not isinstance(source, str | bytes):
            return _compile(source, *place, **options)
        key = ("" if place[0] in unwanted else source, place[0], place[1])
        if key not in entries:
            entries[key] = marshal.dumps(_compile(*key))
        return marshal.loads(entries[key])

    def running(run: Callable[..., Any], mode: str) -> Callable[..., Any]:
        return lambda source, *scopes: run(compiled(source, "<string>", mode), *scopes)

    vars(builtins)["compile"] = compiled
    vars(dataclasses)["exec"], vars(collections)["eval"] = running(exec, "exec"), running(eval, "eval")
    try:
        yield
    finally:
        vars(builtins)["compile"] = _compile
        del vars(dataclasses)["exec"], vars(collections)["eval"]
    if len(entries) > known:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            data = marshal.dumps(entries)
            path.write_bytes(_seal(data) + data)
