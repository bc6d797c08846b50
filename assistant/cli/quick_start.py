"""Work that the window's start has no use for. docs/speed.md has the figures."""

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
