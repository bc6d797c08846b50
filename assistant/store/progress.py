"""How long work says how far it is."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

Progress = Callable[[str, float], None]
"""Takes what is being done and the share of it that is done. It may raise a `Refusal`, which calls the work off."""


def unwatched(_doing: str, _share: float) -> None:
    """For work that nobody is waiting to see."""


def watched(items: Sequence[T], doing: str, progress: Progress) -> Iterator[T]:
    for index, item in enumerate(items):
        progress(doing, index / len(items))
        yield item
