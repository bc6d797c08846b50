"""The set-up tables of the two editions, and the solo modes."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from assistant.core.resources import read_json


class Row(NamedTuple):
    groups: int
    henchmen: int
    bystanders: int
    heroes: int
    warm_up: bool = False


class Edition(NamedTuple):
    id: str
    title: str
    bystanders: int
    sidekicks: int
    solo_mode: str
    rows: Sequence[Row]
    """For one player, then two, and so on."""


class SoloMode(NamedTuple):
    id: str
    title: str
    henchman_cards: int
    strikes: int
    bystander_penalty: int
    after_twist: str
    others: str
    after_strike: str = ""
    henchmen_entering: int = 0


@cache
def editions() -> Mapping[str, Edition]:
    raws = read_json("legendary", "setup.json")["editions"]
    return {raw["id"]: Edition(**raw | {"rows": [Row(**row) for row in raw["rows"]]}) for raw in raws}


@cache
def solo_modes() -> Mapping[str, SoloMode]:
    return {raw["id"]: SoloMode(**raw) for raw in read_json("legendary", "setup.json")["solo_modes"]}
