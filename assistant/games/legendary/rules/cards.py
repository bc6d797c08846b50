"""The printed facts of the cards, read from `resources/legendary/` when first needed."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from assistant.core.resources import read_json
from assistant.core.words import find

BOXES = ("Messiah Complex", "Core Set")
SPACES = ("Sewers", "Bank", "Rooftops", "Streets", "Bridge")
SEWERS, BANK, STREETS = 0, 1, 3
TACTICS = 4
DUEL = "Chivalrous Duel"


class HeroCard(NamedTuple):
    name: str
    cost: int
    copies: int = 0
    hero_class: str = ""
    attack: int = 0
    keywords: Sequence[str] = ()
    formations: Sequence[str] = ()
    clone_when: str = ""
    clone_needs: str = ""
    reminder: str = ""


class Hero(NamedTuple):
    name: str
    box: str
    cards: Sequence[HeroCard]
    team: str = ""


class Villain(NamedTuple):
    name: str
    copies: int = 0
    attack: int | None = None
    """None where it is the cost of a Hero."""
    vp: int = 0
    keywords: Sequence[str] = ()
    prey: str = ""
    """What the players compare: “fewest Tech cards”."""
    ambush: str = ""
    fight: str = ""
    escape: str = ""
    finish: str = ""
    special: str = ""
    captures: int = 0
    holds_hero: bool = False
    becomes: str = ""
    """`hero` or `bystander`, for a card that is no Villain once it is beaten."""


class Group(NamedTuple):
    name: str
    box: str
    cards: Sequence[Villain]
    henchmen: bool = False


class Tactic(NamedTuple):
    name: str
    fight: str
    attack: int | None = None
    """Given where the Tactic ascends as a Mastermind."""
    strike: str = ""


class Minion(NamedTuple):
    name: str
    attack: int
    epic_attack: int
    strike: str
    epic_strike: str


class Mastermind(NamedTuple):
    name: str
    box: str = ""
    attack: int = 0
    epic_attack: int = 0
    vp: int = 0
    leads: str = ""
    leads_henchmen: Sequence[str] = ()
    """Any one of these."""
    strike: str = "Follow the Mastermind's card."
    epic_strike: str = ""
    special: str = ""
    prey: str = ""
    finish: str = ""
    solo_finish: str = ""
    epic_finish: str = ""
    epic_solo_finish: str = ""
    shatter_cost: int = 0
    epic_shatter_cost: int = 0
    minion: Minion | None = None
    tactics: Sequence[Tactic] = ()


class Scheme(NamedTuple):
    name: str
    box: str = ""
    side: str = ""
    reverse: str = ""
    aliases: Sequence[str] = ()
    twist: str = "Follow the Scheme's card."
    special: str = ""
    unveils_at: int = 0
    leaving: str = ""
    extra: str = ""
    stack: str = ""
    turned: str = ""
    """The Villain that this Scheme makes out of other cards."""
    goal: str = ""
    counts: str = ""
    """The field of the state that is compared with `limit`."""
    limit: int = 0
    decks: Sequence[str] = ()
    """Evil Wins when one of these runs out."""
    twists: int = 0
    twists_by_players: Sequence[int] = ()
    stacked: int = 0
    heroes: Sequence[int] = ()
    hero_cards: int = 0
    bystanders: int = 0
    wounds_each: int = 0
    needs_group: str = ""
    extra_henchmen: int = 0
    not_original_solo: bool = False


def short(name: str) -> str:
    """As players say it: “Bastion”, “Predator X”."""
    return name.partition(",")[0].partition(" (")[0]


def called(name: str, options: Iterable[str]) -> str | None:
    """The card with this name, in full or short."""
    options = list(options)
    return find(name, options) or find(name, options, short)


@cache
def _read(name: str) -> Any:
    return read_json("legendary", f"{name}.json")


@cache
def heroes() -> Mapping[str, Hero]:
    return {raw["name"]: Hero(**raw | {"cards": [HeroCard(**c) for c in raw["cards"]]}) for raw in _read("heroes")}


@cache
def groups() -> Mapping[str, Group]:
    """Villain Groups and Henchman Groups."""
    raws = _read("villains")["groups"]
    return {raw["name"]: Group(**raw | {"cards": [Villain(**c) for c in raw["cards"]]}) for raw in raws}


@cache
def villains() -> Mapping[str, Villain]:
    """With the cards that are turned into Villains, and a Predator X whose class is not given."""
    others = [Villain(**raw) for raw in _read("villains")["ungrouped"]]
    return {card.name: card for card in (*(c for group in groups().values() for c in group.cards), *others)}


def villain(name: str) -> Villain:
    """A blank card for a Villain of another set."""
    return villains().get(name) or Villain(name, attack=0)


@cache
def masterminds() -> Mapping[str, Mastermind]:
    def card(raw: dict[str, Any]) -> Mastermind:
        minion = Minion(**raw["minion"]) if "minion" in raw else None
        return Mastermind(**raw)._replace(minion=minion, tactics=[Tactic(**each) for each in raw["tactics"]])

    return {raw["name"]: card(raw) for raw in _read("masterminds")}


def mastermind(name: str) -> Mastermind:
    return masterminds().get(name) or Mastermind(name)


@cache
def schemes() -> Mapping[str, Scheme]:
    return {raw["name"]: Scheme(**raw) for raw in _read("schemes")}


def scheme(name: str) -> Scheme:
    return schemes().get(name) or Scheme(name)


def unveiled_schemes() -> list[str]:
    return [each.name for each in schemes().values() if each.side == "unveiled"]


@cache
def sidekicks() -> Mapping[str, HeroCard]:
    return {raw["name"]: HeroCard(**raw) for raw in _read("stacks")["sidekicks"]}


@cache
def grey_heroes() -> Mapping[str, HeroCard]:
    return {raw["name"]: HeroCard(**raw) for raw in _read("stacks")["grey"]}


@cache
def special_bystanders() -> Mapping[str, str]:
    """What each does when rescued."""
    return {raw["name"]: raw["rescue"] for raw in _read("stacks")["special_bystanders"]}
