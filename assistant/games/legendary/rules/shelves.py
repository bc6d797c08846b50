"""Reading one kind of card, a box at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from assistant.core.resources import read_json, resource
from assistant.games.legendary.rules.boxes import Box, boxes

T = TypeVar("T")


@cache
def _file(box: str, name: str) -> Any:
    return read_json("legendary", box, f"{name}.json") if resource("legendary", box, f"{name}.json").exists() else {}


def entries(box: Box, name: str, content: int, part: str = "") -> list[dict[str, Any]]:
    """The entries of one of a box's files, or of one part of it, each with the name of its box."""
    raws = _file(box.id, name)
    found = [raw | {"box": box.name} for raw in (raws.get(part, ()) if part else raws)]
    return [raw for raw in found if raw.pop("since", 0) <= content]


class Shelf(Mapping[str, T]):
    """The cards of one kind, by name. Looking one up reads boxes only until it is found; listing reads them all."""

    def __init__(self, content: int, read: Callable[[Box], dict[str, T]]) -> None:
        self._boxes, self._read = boxes(content), read
        self._opened: dict[str, dict[str, T]] = {}
        self._seen: dict[str, T] = {}

    def _of(self, box: Box) -> dict[str, T]:
        if box.id not in self._opened:
            self._opened[box.id] = self._read(box)
            self._seen |= self._opened[box.id]
        return self._opened[box.id]

    @property
    def at_hand(self) -> Mapping[str, T]:
        """The cards of the boxes that have been read so far."""
        return self._seen

    def printed_in(self, names: Sequence[str]) -> list[T]:
        """The cards that these boxes were the first to print."""
        return [card for box in self._boxes if box.name in names for card in self._of(box).values()]

    def __getitem__(self, name: str) -> T:
        for box in self._boxes:
            if name in self._seen:
                break
            self._of(box)
        return self._seen[name]

    def __iter__(self) -> Iterator[str]:
        return (name for box in self._boxes for name in self._of(box))

    def __len__(self) -> int:
        return sum(len(self._of(box)) for box in self._boxes)
