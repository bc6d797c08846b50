"""Repeatable chance."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

Id = TypeVar("Id", int, str)
Draws = dict[str, list[Any]]


class Dice:
    """A result depends on the table's seed and on its purpose, so undo cannot roll it again.

    `earlier` holds the draws that a replayed move had the first time; they are kept wherever they still can be.
    """

    def __init__(self, seed: int, earlier: Mapping[str, Sequence[Any]] | None = None) -> None:
        self._seed = seed
        self._earlier = earlier or {}
        self.draws: Draws = {}

    def shuffled(self, purpose: str, ids: Iterable[Id]) -> tuple[Id, ...]:
        pile = sorted(ids)
        return self.sample(purpose, pile, len(pile))

    def pick(self, purpose: str, ids: Iterable[Id]) -> Id:
        return self.sample(purpose, ids, 1)[0]

    def sample(self, purpose: str, ids: Iterable[Id], count: int) -> tuple[Id, ...]:
        return self.deal(purpose, self.face_down(purpose, ids), count)

    def face_down(self, purpose: str, ids: Iterable[Id]) -> list[Id]:
        """A shuffled pile whose order is not stored, so that only what is dealt from it can be read anywhere."""
        # Only random() is stable across Python versions; shuffle() and sample() are not.
        source = Random(f"{self._seed}/{purpose}")
        return [each for _, each in sorted((source.random(), each) for each in sorted(ids))]

    def deal(self, purpose: str, pile: Sequence[Id], count: int) -> tuple[Id, ...]:
        """The top of an ordered pile. A replay deals what it dealt before, so take the result out by value."""
        rest, dealt = list(pile), []
        for each in self._earlier.get(purpose, ()):
            if each in rest:
                dealt.append(rest.pop(rest.index(each)))
        result = (dealt + rest)[:count]
        self.draws[purpose] = result
        return tuple(result)
