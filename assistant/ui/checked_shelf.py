"""Settings and drafts as the window reads them: a damaged file or another version may have stored anything."""

from typing import TypeVar

from assistant.store.shelf import Shelf
from assistant.store.store import Store

T = TypeVar("T")

_KINDS = (bool, int | float, str, list | tuple, dict)


def _kind(value: object) -> object:
    return next((kind for kind in _KINDS if isinstance(value, kind)), None)


class CheckedShelf(Shelf):
    """A value from an earlier run counts only if it is of its default's kind: flag, number, text, list or dict.

    A default of None takes any kind. A value of the right kind that breaks a page is found by `fallback.py`.
    """

    def __init__(self, store: Store, name: str) -> None:
        super().__init__(store, name)
        self._found = dict(self._values)
        self.asked_for: set[str] = set()
        """The keys that have been read since this was last cleared."""

    def get(self, key: str, default: T) -> T:
        self.asked_for.add(key)
        value = super().get(key, default)
        if type(value) is type(default) or default is None or value != self._found.get(key):
            return value
        return value if _kind(default) in (None, _kind(value)) else default

    def stored_keys(self) -> set[str]:
        return set(self._values)
