"""Two ways in which 1.0.0 shortened its start. They never changed a result, so code inside them now simply runs."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from pathlib import Path

import appdirs

Entries = dict[tuple[str | bytes, str, str], bytes]


def cache_folder() -> Path:
    """Where 1.0.0 kept its code cache."""
    return Path(appdirs.user_cache_dir("TableAssistantCache", False, opinion=False))


@contextmanager
def code_cache(path: Path, unwanted: Container[str] = ()) -> Iterator[None]:
    yield


@contextmanager
def quick_enums() -> Iterator[None]:
    yield
