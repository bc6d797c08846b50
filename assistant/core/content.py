"""A table keeps the content that it was made with.

Each card, villain and scenario says `since` which content number the app knows it, and look-ups take the table's
number. Otherwise, shipping a card that the players once typed in would change the rules of their stored game.
"""

from collections.abc import Iterable
from typing import Protocol, TypeVar

NEWEST = 1
"""0 is what version 1.0.0 knew. Raise it once in each release that adds or changes content."""


class _Dated(Protocol):
    @property
    def since(self) -> int: ...


D = TypeVar("D", bound=_Dated)


def known(things: Iterable[D], content: int) -> list[D]:
    """Those of the things that a table with this content number knows."""
    return [each for each in things if each.since <= content]
