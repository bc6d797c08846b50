"""The printed facts of the cards, read from each box's folder in `resources/legendary/` when first needed.

Every look-up takes a table's content number, and knows only the cards that such a table knows.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from assistant.core.moved import answer_moved_names
from assistant.core.resources import read_json, resource
from assistant.core.words import find
from assistant.games.legendary.rules.boxes import boxes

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
    box: str = ""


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
    box: str = ""
    traits: Sequence[str] = ()
    """The ids of its keywords, which are what the rules go by."""
    preys_on: str = ""
    """`fewest` or `most`."""
    from_deck: bool = True
    """False for a card that is turned into a Villain outside the Villain Deck."""
    has: Sequence[str] = ()
    """Which of `ambush`, `fight` and `escape` it has, where the app holds no words for them."""
    varies: bool = False
    """Its Attack depends on something that the app does not follow."""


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
    other_players: bool = False
    """Its effect falls on the other players, which a solo mode reads in its own way."""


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
    preys_on: str = ""
    turned: str = ""
    """The Villain that its Master Strikes become."""
    varies: bool = False
    traits: Sequence[str] = ()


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
    city: Sequence[str] = ()
    """Its spaces from the entrance on, where they are not the usual five."""


def short(name: str) -> str:
    """As players say it: the name up to its first comma or bracket."""
    return name.partition(",")[0].partition(" (")[0]


def called(name: str, options: Iterable[str]) -> str | None:
    """The card with this name, in full or short."""
    options = list(options)
    return find(name, options) or find(name, options, short)


def _read(name: str, content: int, part: str = "") -> list[Any]:
    """The entries of one file of each known box, or of one part of it, each with the name of its box."""
    found = []
    for box in boxes(content):
        if resource("legendary", box.id, f"{name}.json").exists():
            raws = read_json("legendary", box.id, f"{name}.json")
            found += [raw | {"box": box.name} for raw in (raws.get(part, ()) if part else raws)]
    return [raw for raw in found if raw.pop("since", 0) <= content]


@cache
def heroes(content: int = 0) -> Mapping[str, Hero]:
    raws = _read("heroes", content)
    return {raw["name"]: Hero(**raw | {"cards": [HeroCard(**card) for card in raw["cards"]]}) for raw in raws}


@cache
def groups(content: int = 0) -> Mapping[str, Group]:
    """Villain Groups and Henchman Groups."""
    return {
        raw["name"]: Group(**raw | {"cards": [Villain(**card, box=raw["box"]) for card in raw["cards"]]})
        for raw in _read("villains", content, "groups")
    }


@cache
def villains(content: int = 0) -> Mapping[str, Villain]:
    """Every Villain, with those of no group, such as the cards that are turned into Villains."""
    others = [Villain(**raw) for raw in _read("villains", content, "ungrouped")]
    return {card.name: card for card in (*(c for group in groups(content).values() for c in group.cards), *others)}


def villain(name: str, content: int = 0) -> Villain:
    """The Villain with this name, or a blank card for one that was typed in."""
    return villains(content).get(name) or Villain(name, attack=0)


@cache
def masterminds(content: int = 0) -> Mapping[str, Mastermind]:
    def card(raw: dict[str, Any]) -> Mastermind:
        minion = Minion(**raw["minion"]) if "minion" in raw else None
        return Mastermind(**raw)._replace(minion=minion, tactics=[Tactic(**each) for each in raw["tactics"]])

    return {raw["name"]: card(raw) for raw in _read("masterminds", content)}


def mastermind(name: str, content: int = 0) -> Mastermind:
    return masterminds(content).get(name) or Mastermind(name)


@cache
def schemes(content: int = 0) -> Mapping[str, Scheme]:
    return {raw["name"]: Scheme(**raw) for raw in _read("schemes", content)}


def scheme(name: str, content: int = 0) -> Scheme:
    return schemes(content).get(name) or Scheme(name)


def unveiled_schemes(content: int = 0) -> list[str]:
    return [each.name for each in schemes(content).values() if each.side == "unveiled"]


@cache
def sidekicks(content: int = 0) -> Mapping[str, HeroCard]:
    return {raw["name"]: HeroCard(**raw) for raw in _read("stacks", content, "sidekicks")}


@cache
def grey_heroes(content: int = 0) -> Mapping[str, HeroCard]:
    return {raw["name"]: HeroCard(**raw) for raw in _read("stacks", content, "grey")}


@cache
def special_bystanders(content: int = 0, among: tuple[str, ...] | None = None) -> Mapping[str, str]:
    """What each does when rescued. `among` names the boxes to look in."""
    raws = _read("stacks", content, "special_bystanders")
    return {raw["name"]: raw["rescue"] for raw in raws if among is None or raw["box"] in among}


answer_moved_names(__name__)
