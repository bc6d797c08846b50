"""Sparing the window's start the work that it has no use for. docs/speed.md has the figures."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def quick_start() -> Iterator[None]:
    """Wraps start-up, up to the first paint."""
    # Or pydantic reads the metadata of every installed package, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Start-up makes almost no garbage, and all that it makes stays: the collector need never look at it.
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def load_what_needs_no_qt() -> None:
    """Once PySide is loaded, it reads the source of each module that is imported, so as many as can go before it."""
    from pydantic import TypeAdapter

    import assistant.core.library
    import assistant.store.group  # noqa: F401

    TypeAdapter(int)  # The first validator brings in some forty modules.
