"""Settings and drafts: small values that outlive a restart but are not moves."""

import json
from typing import Any, TypeVar, cast

from assistant.store.store import Store

T = TypeVar("T")


class Shelf:
    """Plain JSON by key, written through to the store at once."""

    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._name = name
        self._values = store.shelf(name)

    def get(self, key: str, default: T) -> T:
        return cast("T", self._values.get(key, default))

    def put(self, key: str, value: Any) -> None:
        self.update({key: value})

    def update(self, values: dict[str, Any]) -> None:
        """None removes a value. Tuples come back as lists, now as after a restart."""
        changed = {key: value for key, value in json.loads(json.dumps(values)).items() if value != self.get(key, None)}
        if changed:
            self._store.keep(self._name, changed)
            self._values = {key: value for key, value in (self._values | changed).items() if value is not None}

    def clear(self) -> None:
        self.update(dict.fromkeys(self._values))
