"""A player's deck as panels and scripts see it: card by card, with what is wrong with it."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from assistant.games.champions.rules.decks import locked, size_warning
from assistant.games.champions.rules.state import Deck, GameState, PlayerState

if TYPE_CHECKING:
    from assistant.games.champions.rules.player_cards.matching import Copies

CURVE_TOP = 5
"""The cost curve's last bar holds this cost and all higher ones."""

_Counts = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class DeckLine:
    title: str
    label: str
    """The title, with what tells the card from its namesakes."""
    copies: int
    code: str | None
    group: str
    """The card's type, or “outside” if it is not counted, or “unknown” if the catalogue lacks it."""
    aspect: str = ""
    cost: int | None = None
    guessed: bool = False
    """The list did not say which of the cards with this title it means."""


@dataclass(frozen=True)
class DeckView:
    id: str
    title: str
    cards: dict[str, int]
    warning: str
    locked: str
    problems: list[str] = field(default_factory=list)
    clashes: list[str] = field(default_factory=list)
    size: int = 0
    aspects: list[str] = field(default_factory=list)
    lines: list[DeckLine] = field(default_factory=list)
    groups: dict[str, int] = field(default_factory=dict)
    """The copies in each group of lines."""
    curve: list[int] = field(default_factory=list)
    """The copies at each cost from 0. Cards with no cost, or a cost of X, are in none."""
    unread: list[str] = field(default_factory=list)
    codes: dict[str, int] = field(default_factory=dict)


def _line(copies: "Copies") -> DeckLine:
    title, number, card, guessed = copies
    if card is None:
        return DeckLine(title, title, number, None, "unknown")
    group = "outside" if card.outside else card.kind
    return DeckLine(title, copies.label, number, card.code, group, card.aspect, card.cost, guessed)


@lru_cache(maxsize=32)
def _studied(
    titles: _Counts, codes: _Counts, hero: str, name: str, borrowed: tuple[str, ...]
) -> "tuple[list[Copies], DeckView]":
    """A view is made after every move, and a deck seldom changes."""
    from assistant.games.champions.rules.player_cards import catalogue, legality, matching

    cards = legality.with_borrowed(matching.matched(dict(titles), dict(codes), hero), hero, borrowed)
    size, lines = matching.size_of(cards), [_line(each) for each in cards]
    groups, curve = dict[str, int](), [0] * (CURVE_TOP + 1)
    for line in lines:
        groups[line.group] = groups.get(line.group, 0) + line.copies
        if line.group != "outside" and line.cost is not None and line.cost >= 0:
            curve[min(line.cost, CURVE_TOP)] += line.copies
    return cards, DeckView(
        id="",
        title="",
        cards=dict(titles),
        warning=size_warning(size),
        locked="",
        problems=legality.problems(cards, hero, name),
        size=size,
        aspects=[catalogue.ASPECTS[aspect] for aspect in legality.aspects_of(cards, hero)],
        lines=lines,
        groups=groups,
        curve=curve,
        codes=dict(codes),
    )


def _study(deck: Deck, player: PlayerState, borrowed: tuple[str, ...] = ()) -> "tuple[list[Copies], DeckView]":
    return _studied(tuple(deck.cards.items()), tuple(deck.codes.items()), player.hero_code or "", player.hero, borrowed)


def deck_aspects(deck: Deck, player: PlayerState) -> list[str]:
    return _study(deck, player)[1].aspects


def deck_view(campaign: GameState, seat: int) -> DeckView | None:
    deck, player = campaign.deck_of(seat), campaign.players[seat]
    if deck is None or player.deck is None:
        return None
    from assistant.games.champions.rules.player_cards.legality import clashes, problems

    cards, view = _study(deck, player, campaign.borrowed(seat))
    if campaign.lost_cards:
        view = replace(view, problems=problems(cards, player.hero_code or "", player.hero, campaign.lost_cards))
    if barred := [line.label for line in view.lines if line.code in campaign.barred_cards]:
        view = replace(
            view, problems=[*(f"This campaign bars {label} from decks." for label in barred), *view.problems]
        )
    found = []
    for at, other in enumerate(campaign.players):
        if at != seat:
            theirs = campaign.deck_of(at)
            found += clashes(cards, other.name, other.hero_code or "", _study(theirs, other)[0] if theirs else [])
    return replace(
        view, id=player.deck, title=deck.title, locked=locked(campaign, seat), clashes=found, unread=list(deck.unread)
    )
