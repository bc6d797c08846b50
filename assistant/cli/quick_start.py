"""Work that libraries do while the window starts, and that this app has no use for. docs/speed.md has the figures."""

import builtins
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from assistant.cli.code_cache import code_cache
from assistant.cli.quick_enums import quick_enums
from assistant.store.folders import cache_folder

# PySide runs the tools that write its .pyi files in every program. Its version is pinned, and so are these.
_PYSIDE_TOOLS = ("shibokensupport/signature/lib/pyi_generator.py", "shibokensupport/signature/lib/enum_sig.py")


@contextmanager
def quick_start() -> Iterator[None]:
    """Wraps start-up, up to the first paint. It must be entered before Qt or a model is imported."""
    _skip_pydantic_plugins()
    # Start-up makes almost no garbage, and all that it makes stays: the collector need never look at it.
    gc.disable()
    try:
        with code_cache(cache_folder() / "start-up.bin", unwanted=_PYSIDE_TOOLS), quick_enums():
            _load_qt_without_its_import_hook()
            yield
    finally:
        gc.freeze()
        gc.enable()


def _skip_pydantic_plugins() -> None:
    """PYDANTIC_DISABLE_PLUGINS stops the search for plugins, but not the import of the email package for it."""
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader)["get_plugins"] = tuple
    sys.modules.setdefault(loader.__name__, loader)


def _load_qt_without_its_import_hook() -> None:
    """For `from __feature__ import …`, which we never use, PySide reads the source of every later import."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
