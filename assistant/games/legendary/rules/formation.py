"""Tactical Formation: a separate Hero for each digit, at exactly that cost."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from assistant.core.refusal import Refusal
from assistant.core.words import listed
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.state import Turn

_NUMBERS = {1: "a", 2: "two", 3: "three", 4: "four"}


@dataclass(frozen=True)
class Formation:
    digits: str
    met: bool
    lacks: str
    """“two 3s”."""
    short: int
    """How many Heroes are missing."""
    cards: tuple[str, ...] = ()


def costs(turn: Turn) -> Counter[int]:
    """The costs of the Heroes that you have. A played Sidekick has left."""
    kept = (card for card in turn.cards if card.kind != "other" and not (card.kind == "sidekick" and card.played))
    return Counter(card.cost for card in kept if card.cost is not None)


def check(turn: Turn, digits: str, on_cards: tuple[str, ...] = ()) -> Formation:
    if not (digits.isascii() and digits.isdigit()):
        raise Refusal("A formation is written in digits, one for each Hero, such as 445.", "tactical-formation")
    missing = Counter(int(digit) for digit in digits) - costs(turn)
    lacks = listed(f"{_NUMBERS.get(n, n)} {cost}{'s' if n > 1 else ''}" for cost, n in sorted(missing.items()))
    return Formation(digits, not missing, lacks.replace("a 8", "an 8"), missing.total(), on_cards)


def formations(turn: Turn, heroes: Iterable[str]) -> tuple[Formation, ...]:
    """Those printed on these Heroes' cards."""
    printed: dict[str, tuple[str, ...]] = {}
    for hero in filter(None, map(cards.heroes().get, heroes)):
        for card in hero.cards:
            for digits in card.formations:
                printed[digits] = (*printed.get(digits, ()), f"{hero.name}: {card.name}")
    return tuple(check(turn, digits, printed[digits]) for digits in sorted(printed))
