"""Which of several legal cards a draw takes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from assistant.core.dice import Dice
from assistant.games.legendary.rules.collection import Card
from assistant.games.legendary.rules.moves import NewGame

C = TypeVar("C", bound=Card)
Teams = Mapping[str, tuple[list[list[Card]], list[int]]]
EXTRAS = "extras"
"""Stands beside the five parts for the cards that a Scheme or a Mastermind adds to them."""


class Leanings(NamedTuple):
    """What a redraw would rather keep, by part, and the card that it would rather lose."""

    keep: Mapping[str, Sequence[str]]
    shun: str = ""


class Chooser:
    """Takes the first cards that it is offered, which is enough to learn whether a set-up can be made."""

    def take(self, purpose: str, part: str, pool: Sequence[C], count: int) -> list[C]:
        return list(pool[:count])

    def fill(self, part: str, pool: Sequence[Card], chosen: Sequence[Card], size: int, distinct: bool) -> list[Card]:
        return list(pool[: max(0, size - len(chosen))])

    def teams(self, options: Teams, named: str) -> str:
        return next(iter(options))


class Drawer(Chooser):
    """Draws at random: first what is to be kept, then the featured box, and last what is to be avoided."""

    def __init__(self, move: NewGame, dice: Dice, leanings: Leanings) -> None:
        self._dice, self._leanings, self._feature, self._avoid = dice, leanings, move.feature, set(move.avoid)

    def _featured(self, card: Card) -> bool:
        return self._feature in (card.box, card.also_in)

    def _standing(self, part: str, name: str) -> int:
        """The lower, the sooner it is taken. Cards move to or from the extras only if they must."""
        keep = self._leanings.keep
        if name == self._leanings.shun and name in keep.get(part, ()):
            return 3
        if name in keep.get(part, ()):
            return 0
        return 2 if any(name in keep[other] for other in keep if EXTRAS in (part, other)) else 1

    def _ordered(self, purpose: str, part: str, pool: Sequence[C]) -> list[C]:
        by_name = {card.name: card for card in pool}
        names = self._dice.shuffled(f"{purpose} order", by_name)
        return [by_name[name] for name in sorted(names, key=lambda n: (self._standing(part, n), n in self._avoid))]

    def _dealt(self, purpose: str, order: Sequence[C], count: int) -> list[C]:
        by_name = {card.name: card for card in order}
        return [by_name[name] for name in self._dice.deal(purpose, list(by_name), count)]

    def take(self, purpose: str, part: str, pool: Sequence[C], count: int) -> list[C]:
        order = self._ordered(purpose, part, pool)
        order.sort(key=lambda card: (self._standing(part, card.name), part != EXTRAS and not self._featured(card)))
        return self._dealt(purpose, order, count)

    def fill(self, part: str, pool: Sequence[Card], chosen: Sequence[Card], size: int, distinct: bool) -> list[Card]:
        """A featured box gives at least half of the Heroes, and one group of each kind."""
        order = self._ordered(part, part, pool)
        there = [*chosen, *(card for card in order if not self._standing(part, card.name))]
        lacking = ((size + 1) // 2 if part == "heroes" else 1) - sum(map(self._featured, there))
        new = [card.name for card in order if self._featured(card) and self._standing(part, card.name) == 1]
        order.sort(key=lambda card: (self._standing(part, card.name), card.name not in new[: max(0, lacking)]))
        if distinct:
            firsts: dict[str, Card] = {}
            for card in (*chosen, *order):
                firsts.setdefault(card.printed or card.name, card)
            order = [card for card in firsts.values() if card not in chosen]
        return self._dealt(part, order, max(0, size - len(chosen)))

    def teams(self, options: Teams, named: str) -> str:
        """The teams that keep the most Heroes; among those, the team that the card names."""

        def kept(teams: str) -> int:
            counts = [sum(not self._standing("heroes", hero.name) for hero in pool) for pool in options[teams][0]]
            return sum(map(min, counts, options[teams][1]))

        order = sorted(self._dice.shuffled("teams order", options), key=lambda teams: (-kept(teams), teams != named))
        return self._dice.deal("teams", order, 1)[0]
