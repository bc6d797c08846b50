"""Settings and drafts: small values that outlive a restart but are not moves."""

import json
from contextlib import suppress
from copy import deepcopy
from typing import Any, TypeVar, cast

from assistant.core.refusal import StoreError
from assistant.store.store import Store

T = TypeVar("T")


class Shelf:
    """Plain JSON by key, written through to the store at once.

    A failed write must not stop anyone from typing or changing tabs, so it is kept and goes with the next one.
    """

    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._name = name
        self._values = store.shelf(name)
        self._unwritten: dict[str, Any] = {}

    def get(self, key: str, default: T) -> T:
        """A copy, so that a caller may change it and put it back."""
        value = self._values.get(key, default)
        return cast("T", deepcopy(value) if isinstance(value, list | dict) else value)

    def put(self, key: str, value: Any) -> None:
        self.update({key: value})

    def update(self, values: dict[str, Any]) -> None:
        """None removes a value. Tuples come back as lists, now as after a restart."""
        plain = json.loads(json.dumps(values))
        changed = {key: value for key, value in plain.items() if value != self._values.get(key)}
        self._values = {key: value for key, value in (self._values | changed).items() if value is not None}
        self._unwritten |= changed
        if self._unwritten:
            with suppress(StoreError):
                self._store.keep(self._name, self._unwritten)
                self._unwritten = {}

    def clear(self) -> None:
        self.update(dict.fromkeys(self._values))
