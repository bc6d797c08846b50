"""What comes with each hero: the identity's printed numbers, the obligation and the nemesis set."""

from functools import cache
from typing import NamedTuple

from assistant.core.resources import read_json


class SetCard(NamedTuple):
    code: str
    name: str
    kind: str
    copies: int

    @property
    def with_copies(self) -> str:
        """“Wilt”, or “Slipping Sanity ×2”."""
        return self.name if self.copies == 1 else f"{self.name} ×{self.copies}"


class HeroSet(NamedTuple):
    """The numbers are those of the form that the hero starts with. Hit points are in `facts.Hero`."""

    code: str
    hand_size: int
    alter_ego_hand_size: int
    thwart: int
    attack: int
    defense: int
    recover: int
    obligation: SetCard
    nemesis: tuple[SetCard, ...]


@cache
def hero_sets() -> dict[str, HeroSet]:
    """Every listed hero's set, by the hero's code."""
    found = {}
    for raw in read_json("champions", "hero-sets.json"):
        raw["obligation"] = SetCard(*raw["obligation"])
        raw["nemesis"] = tuple(SetCard(*card) for card in raw["nemesis"])
        found[raw["code"]] = HeroSet(**raw)
    return found
