"""The cards that a group can draw from: those in its boxes, and those that it has typed in."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from assistant.core.words import find, folded
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.boxes import box_names, every_box
from assistant.games.legendary.rules.shelves import Shelf

Card = cards.Hero | cards.Group | cards.Mastermind | cards.Scheme
TITLES = {
    "mastermind": "Mastermind",
    "scheme": "Scheme",
    "villain_groups": "Villain Group",
    "henchmen": "Henchman Group",
    "heroes": "Hero",
}
DRAWN = "yes"
"""The value of the fact `typed:PART:NAME` while that card is to be drawn."""
_NUMBERS = {"mastermind": "attack", "scheme": "twists"}


def _shelf(part: str, content: int) -> Shelf[Any]:
    if part in ("villain_groups", "henchmen"):
        return cards.groups(content)
    if part == "heroes":
        return cards.heroes(content)
    return cards.masterminds(content) if part == "mastermind" else cards.schemes(content)


def _fills(part: str, card: Card) -> bool:
    if isinstance(card, cards.Group):
        return card.henchmen == (part == "henchmen")
    return not (isinstance(card, cards.Scheme) and card.side == "unveiled")


def blank(part: str, name: str) -> Card:
    """Stands for a card that was typed in. It has no box."""
    if part in _NUMBERS:
        return cards.Mastermind(name) if part == "mastermind" else cards.Scheme(name)
    return cards.Hero(name, "", ()) if part == "heroes" else cards.Group(name, "", (), part == "henchmen")


def card_of(part: str, name: str, content: int) -> Card:
    return _shelf(part, content).get(name) or blank(part, name)


def _with_reprinted(boxes: Sequence[str]) -> tuple[str, ...]:
    """These boxes, and those whose cards they print again."""
    return (*boxes, *(box.reprints for box in every_box() if box.reprints and box.name in boxes))


@lru_cache(maxsize=64)
def in_boxes(part: str, boxes: tuple[str, ...], content: int) -> tuple[Card, ...]:
    """The cards in these boxes that can fill a part of the set-up."""
    printed = _shelf(part, content).printed_in(_with_reprinted(boxes))
    return tuple(card for card in printed if _fills(part, card) and (card.box in boxes or card.also_in in boxes))


def home(card: Card, boxes: Sequence[str]) -> str:
    """The box in which a group with these boxes finds the card."""
    return card.also_in if card.also_in in boxes and card.box not in boxes else card.box


def typed(part: str, facts: Mapping[str, Any], content: int) -> list[Card]:
    """The cards that were typed in for earlier games. Tables of version 1.0.0 draw none."""
    prefix = f"typed:{part}:"
    names = [key.removeprefix(prefix) for key, value in facts.items() if key.startswith(prefix) and value == DRAWN]
    usable = [name for name in names if part not in _NUMBERS or f"{_NUMBERS[part]}:{name}" in facts]
    return [blank(part, name) for name in usable if content and not spelled(part, name, (), content)]


def _loose(name: str) -> str:
    """The name without its dots, and without a “The”, which lists put last or leave out."""
    return re.sub(r"^the |, the$", "", folded(name).replace("∗", "*").strip(".… "))


def _spellings(card: Card) -> Iterable[str]:
    printed = card.printed or card.name
    return (card.name, printed, f"{printed} ({card.box})", *(card.aliases if isinstance(card, cards.Scheme) else ()))


def spelled(part: str, name: str, boxes: Sequence[str], content: int) -> str | None:
    """The app's name for a card as a player may write it. Of cards that share a name, the one in `boxes` is meant."""
    every = box_names(content)
    if not content:
        return find(name, (card.name for card in in_boxes(part, every, content)))
    for among in (tuple(boxes), every):
        pool = in_boxes(part, among, content)
        if any(card.name == name for card in pool):
            return name
        wanted = _loose(name)
        if found := next((card for card in pool if wanted in map(_loose, _spellings(card))), None):
            return found.name
    return None
