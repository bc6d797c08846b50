"""The two starter decks that 1.0.0 had, in the shape that it gave them."""

from collections.abc import Mapping
from typing import NamedTuple

from assistant.games.champions.rules.decks import starter_for
from assistant.games.champions.rules.facts import heroes
from assistant.games.champions.rules.hero_sets import hero_sets
from assistant.games.champions.rules.state import PlayerState


class Starter(NamedTuple):
    hero: str
    title: str
    cards: Mapping[str, int]
    obligation: str
    nemesis: str


def starters() -> dict[str, Starter]:
    found = {}
    for code in ("16001a", "16029a"):
        name, points = heroes()[code].name, heroes()[code].hit_points
        deck = starter_for(PlayerState(name=name, hero=name, hero_code=code, printed_hit_points=points))
        assert deck
        found[code] = Starter(code, deck.title, deck.cards, hero_sets()[code].obligation.name, f"{name}’s nemesis")
    return found
