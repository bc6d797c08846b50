"""The printed facts of the player cards. Each file of `resources/champions/player-cards` is read when first needed."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from assistant.core.resources import read_json
from assistant.core.words import folded
from assistant.games.champions.rules.facts import heroes

ASPECTS = {
    "aggression": "Aggression",
    "justice": "Justice",
    "leadership": "Leadership",
    "protection": "Protection",
    "pool": "’Pool",
}


class PlayerCard(NamedTuple):
    """One card, with its reprints and with the versions that differ only in their resource icon."""

    code: str
    name: str
    kind: str
    aspect: str
    """One of `ASPECTS`, or “basic”, “hero”, “campaign” or “encounter”."""
    cost: int | None
    """A printed X is -1."""
    copies: int
    """How many a hero's deck must hold of their own card, and how many a deck may hold of any other."""
    printings: Mapping[str, int]
    """Every code that the card has, each with its place in `boxes()`."""
    resources: str = ""
    """A letter for each icon: Energy, Mental, Physical or Wild."""
    traits: Sequence[str] = ()
    hero: str = ""
    """The code of the hero whose own card it is."""
    unique: bool = False
    subtitle: str = ""
    numbers: Mapping[str, int] = {}
    outside: Literal["", "permanent", "aside", "campaign", "borrowed"] = ""
    """Why it does not count toward a deck's size. Cards set `aside` come into a game through another card."""
    team_up: Sequence[str] = ()
    back: str = ""
    """The title of its other side."""

    @property
    def aspect_name(self) -> str:
        return heroes()[self.hero].short_name if self.hero else ASPECTS.get(self.aspect, self.aspect.capitalize())

    @property
    def kind_name(self) -> str:
        return self.kind.replace("_", " ")

    @property
    def box_names(self) -> list[str]:
        return list(dict.fromkeys(boxes()[box] for box in self.printings.values()))


def data(name: str) -> Any:
    return read_json("champions", "player-cards", f"{name}.json")


@cache
def boxes() -> list[str]:
    return list(data("boxes"))


@cache
def player_cards() -> dict[str, PlayerCard]:
    """By the code of their first printing."""
    return {row[0]: PlayerCard(*row) for row in data("cards")}


@cache
def _by_printing() -> dict[str, PlayerCard]:
    found = {code: card for card in player_cards().values() for code in card.printings}
    # Sources disagree on whether the code of a card with two sides ends in a letter.
    return {code[:5]: card for code, card in found.items()} | found


def card_with(code: str) -> PlayerCard | None:
    return _by_printing().get(code) or _by_printing().get(code[:5] if code[5:].isalpha() else "")


@cache
def by_title() -> dict[str, list[PlayerCard]]:
    """By folded title. Many titles belong to several cards."""
    index: dict[str, list[PlayerCard]] = {}
    for card in player_cards().values():
        index.setdefault(folded(card.name), []).append(card)
    return index


def namesakes(card: PlayerCard) -> list[PlayerCard]:
    """The cards with this card's title, itself included."""
    return by_title()[folded(card.name)]


def label(card: PlayerCard) -> str:
    """The title, with as much in brackets as tells it from its namesakes: “Hawkeye (Kate Bishop)”."""
    others = [_marks(other) for other in namesakes(card) if other.code != card.code]
    if not others:
        return card.name
    telling = []
    for at, mark in enumerate(_marks(card)):
        if mark and any(other[at] != mark for other in others):
            telling.append(mark)
            others = [other for other in others if other[at] == mark]
    return f"{card.name} ({', '.join(telling)})"


def _marks(card: PlayerCard) -> list[str]:
    aspect = f"{heroes()[card.hero].name} {card.kind_name}" if card.hero else card.aspect_name
    return [card.subtitle, aspect, card.box_names[0], card.code]


@cache
def by_label() -> dict[str, PlayerCard]:
    return {label(card): card for card in player_cards().values()}


@cache
def addable(hero: str) -> list[str]:
    """The labels of the cards that a deck of this hero can hold, whatever its aspect."""
    usable = (name for name, card in by_label().items() if card.hero in ("", hero) and card.outside != "aside")
    return sorted(usable, key=folded)


@cache
def own_cards(hero: str) -> list[PlayerCard]:
    """What this hero's deck must hold, with the permanent cards that go beside it."""
    return [card for card in player_cards().values() if hero and card.hero == hero and card.outside != "aside"]


@cache
def _starters() -> dict[str, dict[str, int]]:
    return dict(data("starter-decks"))


def starter_deck(hero: str) -> dict[str, int]:
    """The copies of each card, by code. It is empty for a hero that the players typed in."""
    return {card.code: card.copies for card in own_cards(hero)} | _starters().get(hero, {})
