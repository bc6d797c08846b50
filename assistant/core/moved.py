"""Answering for released names that have moved, from the lists in `assistant/released`."""

import sys
from collections.abc import Sequence
from functools import cache, partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_LISTS = ("champions", "legendary", "shell", "united")


@cache
def _moved() -> dict[str, str]:
    lists = (import_module(f"assistant.released.{name}").MOVED for name in _LISTS)
    return {old: new for each in lists for old, new in each.items()}


@cache
def _old_modules() -> frozenset[str]:
    """Every module that the lists name, and the packages that it was in."""
    paths = [old.partition(":")[0].split(".") for old in _moved()]
    return frozenset(".".join(path[: depth + 1]) for path in paths for depth in range(len(path)))


def _answer(module: str, name: str) -> Any:
    moved = {} if name.startswith("__") else _moved()  # Python's own probes must not load the lists at each start.
    if place := moved.get(f"{module}:{name}"):
        new_module, _, new_name = place.partition(":")
        return getattr(import_module(new_module), new_name or name)
    if module in moved:
        return getattr(import_module(moved[module]), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def answer_moved_names(module: str) -> None:
    """Call with `__name__` at the end of a module that has lost a released name."""
    setattr(sys.modules[module], "__getattr__", partial(_answer, module))  # noqa: B010


class MovedModules:
    """Stands last among Python's importers, so that it is asked only for a module that no longer has a file."""

    def find_spec(self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None) -> ModuleSpec | None:
        if name.startswith("assistant.") and name in _old_modules():
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        answer_moved_names(module.__name__)
