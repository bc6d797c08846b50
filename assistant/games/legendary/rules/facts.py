"""The numbers that players enter for cards of other sets."""

from typing import Literal

from assistant.core.game import Fact
from assistant.core.model import Count
from assistant.core.play import Play
from assistant.core.words import find
from assistant.games.legendary.rules.attack import numbered
from assistant.games.legendary.rules.collection import TITLES
from assistant.games.legendary.rules.state import GameState

_LABELS = {"attack": "Attack of", "vp": "VP of", "twists": "Twists in", "limit": "Evil Wins count of"}


def fact(key: str) -> Fact[GameState] | None:
    what, _, card = key.partition(":")
    part, _, name = card.partition(":")
    if what == "typed" and part in TITLES and name:
        return Fact(f"Draw our {TITLES[part]} {name}", Literal["yes", "no"])
    if what not in _LABELS or not card:
        return None

    def then(state: GameState, _play: Play) -> GameState:
        number = state.facts.get(key)
        if number is None or what in ("twists", "limit"):
            return state
        for enemy in state.enemies:
            if enemy.name == card:
                state = numbered(state, enemy, number) if what == "attack" else state.changed(enemy, vp=number)
        if what == "vp":
            for player, pile in state.piles.items():
                won = tuple(each.but(vp=number) if each.name == card else each for each in pile.cards)
                state = state.with_pile(player, cards=won)
        return state

    return Fact(f"{_LABELS[what]} {card}", Count, then)


def known(facts: dict[str, int], what: str) -> dict[str, int]:
    """The numbers of one kind, by card."""
    return {key.partition(":")[2]: number for key, number in facts.items() if key.startswith(f"{what}:")}


def recalled(facts: dict[str, int], what: str, card: str, given: int | None = None) -> int | None:
    """The number given now, or else the one entered earlier."""
    numbers = known(facts, what)
    return given if given is not None else numbers.get(find(card, numbers) or card)


def learn(state: GameState, play: Play, card: str, **numbers: int | None) -> GameState:
    for what, number in numbers.items():
        if number is not None:
            state = play.remember(state, f"{what}:{card}", number)
    return state
