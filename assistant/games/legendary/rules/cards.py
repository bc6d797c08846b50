"""The printed facts of the cards, read from each box's folder in `resources/legendary/` when first needed.

Every look-up takes a table's content number, and knows only the cards that such a table knows.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from assistant.core.moved import answer_moved_names
from assistant.core.words import find
from assistant.games.legendary.rules.boxes import Box, box_names, boxes
from assistant.games.legendary.rules.changes import read_changes
from assistant.games.legendary.rules.printed import Boost as Boost
from assistant.games.legendary.rules.printed import Bystander as Bystander
from assistant.games.legendary.rules.printed import Group as Group
from assistant.games.legendary.rules.printed import Hero as Hero
from assistant.games.legendary.rules.printed import HeroCard as HeroCard
from assistant.games.legendary.rules.printed import Mastermind as Mastermind
from assistant.games.legendary.rules.printed import Minion as Minion
from assistant.games.legendary.rules.printed import Scheme as Scheme
from assistant.games.legendary.rules.printed import Side as Side
from assistant.games.legendary.rules.printed import Tactic as Tactic
from assistant.games.legendary.rules.printed import Villain as Villain
from assistant.games.legendary.rules.shelves import Shelf, entries

SPACES = ("Sewers", "Bank", "Rooftops", "Streets", "Bridge")
SEWERS, BANK = 0, 1
TACTICS = 4
DUEL = "Chivalrous Duel"
_SPECIAL = "special_bystanders"


def short(name: str) -> str:
    """As players say it: the name up to its first comma or bracket."""
    return name.partition(",")[0].partition(" (")[0]


def called(name: str, options: Iterable[str]) -> str | None:
    """The card with this name, in full or short."""
    options = list(options)
    return find(name, options) or find(name, options, short)


@cache
def heroes(content: int = 0) -> Shelf[Hero]:
    def card(raw: Any) -> Hero:
        return Hero(**raw | {"cards": [HeroCard(**each) for each in raw["cards"]]})

    return Shelf(content, lambda box: {raw["name"]: card(raw) for raw in entries(box, "heroes", content)})


@cache
def groups(content: int = 0) -> Shelf[Group]:
    """Villain Groups and Henchman Groups."""

    def card(raw: Any) -> Group:
        return Group(**raw | {"cards": [Villain(**each, box=raw["box"]) for each in raw["cards"]]})

    return Shelf(content, lambda box: {raw["name"]: card(raw) for raw in entries(box, "villains", content, "groups")})


@cache
def villains(content: int = 0) -> Shelf[Villain]:
    """Every Villain, with those of no group, such as the cards that are turned into Villains."""

    def read(box: Box) -> dict[str, Villain]:
        grouped = [card for group in groups(content).printed_in([box.name]) for card in group.cards]
        others = [Villain(**raw) for raw in entries(box, "villains", content, "ungrouped")]
        return {card.name: card for card in (*grouped, *others)}

    return Shelf(content, read)


def _leads(name: str, content: int) -> bool:
    """Whether it names a Mastermind in use. No Villain shares such a name, so no box need be read to find one."""
    for card in masterminds(content).at_hand.values():
        ascending = (tactic.name for tactic in card.tactics if tactic.fight and tactic.attack)
        if name in (card.name, card.minion and card.minion.name) or name in ascending:
            return True
    return False


def villain(name: str, content: int = 0) -> Villain:
    """The Villain with this name, or a blank card for one that was typed in."""
    if name not in villains(content).at_hand and _leads(name, content):
        return Villain(name, attack=0)
    return villains(content).get(name) or Villain(name, attack=0)


@cache
def masterminds(content: int = 0) -> Shelf[Mastermind]:
    def card(raw: Any) -> Mastermind:
        return Mastermind(**raw)._replace(
            minion=Minion(**raw["minion"]) if "minion" in raw else None,
            tactics=[Tactic(**each) for each in raw["tactics"]],
            boost=Boost(**raw["boost"]) if "boost" in raw else None,
            reverse=Side(**raw["reverse"]) if "reverse" in raw else None,
            changes=read_changes(raw.get("changes", {})),
            epic_changes=read_changes(raw["epic_changes"]) if "epic_changes" in raw else None,
        )

    return Shelf(content, lambda box: {raw["name"]: card(raw) for raw in entries(box, "masterminds", content)})


def mastermind(name: str, content: int = 0) -> Mastermind:
    return masterminds(content).get(name) or Mastermind(name)


@cache
def schemes(content: int = 0) -> Shelf[Scheme]:
    def card(raw: Any) -> Scheme:
        return Scheme(**raw)._replace(
            changes=read_changes(raw.get("changes", {})), boost=Boost(**raw["boost"]) if "boost" in raw else None
        )

    return Shelf(content, lambda box: {raw["name"]: card(raw) for raw in entries(box, "schemes", content)})


def scheme(name: str, content: int = 0) -> Scheme:
    return schemes(content).get(name) or Scheme(name)


def unveiled_schemes(content: int = 0) -> list[str]:
    """They are printed on the backs of Veiled Schemes, which only a box with rules of its own can have."""
    ruled = [box.name for box in boxes(content) if box.rules]
    return [each.name for each in schemes(content).printed_in(ruled) if each.side == "unveiled"]


def _hero_cards(content: int, part: str) -> Shelf[HeroCard]:
    return Shelf(content, lambda box: {raw["name"]: HeroCard(**raw) for raw in entries(box, "stacks", content, part)})


@cache
def sidekicks(content: int = 0) -> Shelf[HeroCard]:
    return _hero_cards(content, "sidekicks")


@cache
def grey_heroes(content: int = 0) -> Shelf[HeroCard]:
    return _hero_cards(content, "grey")


@cache
def bystanders_in(content: int, among: tuple[str, ...] | None = None) -> tuple[Bystander, ...]:
    """The Special Bystanders. `among` names the boxes to look in."""
    among = box_names(content) if among is None else among
    read = {*among, *(box.reprints for box in boxes(content) if box.name in among)}
    raws = (raw for box in boxes(content) if box.name in read for raw in entries(box, "stacks", content, _SPECIAL))
    return tuple(Bystander(**raw) for raw in raws if raw["box"] in among or raw.get("also_in") in among)


@cache
def special_bystanders(content: int = 0, among: tuple[str, ...] | None = None) -> Mapping[str, str]:
    """What each does when rescued."""
    return {card.name: card.rescue for card in bystanders_in(content, among)}


answer_moved_names(__name__)
