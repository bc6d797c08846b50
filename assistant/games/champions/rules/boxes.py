"""How the engine finds the boxes, which it never imports."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from assistant.core.content import NEWEST
from assistant.core.resources import resource


class Box(NamedTuple):
    """A product with scenarios or encounter cards. Its `id` names its folder in `resources/champions`."""

    id: str
    title: str
    since: int = 0
    """The content number from which tables know it."""
    pack: Callable[[], Any] | None = None
    """Imports its `rules.pack.Pack`. A box that is only numbers has none."""
    folder: Path | None = None
    """Where its facts are, if they are not among the app's resources."""
    special_heroes: bool = False
    """True if its pack has a `Special` for a hero, so that no other pack is loaded just to ask."""

    def facts(self, name: str) -> list[Any]:
        """The rows of one of its files; a file that it lacks has none."""
        path = (self.folder or resource("champions", self.id)) / name
        return list(json.loads(path.read_bytes())) if path.exists() else []


_loaders: list[Callable[[], Sequence[Box]]] = []


def use_boxes(loader: Callable[[], Sequence[Box]]) -> None:
    """Hands the engine a list of boxes, which is loaded when a rule first needs one."""
    _loaders.append(loader)


def known_boxes(content: int = NEWEST) -> list[Box]:
    return [box for loader in _loaders for box in loader() if box.since <= content]


def box_called(box_id: str) -> Box:
    return next(box for box in known_boxes() if box.id == box_id)
