"""A card that does more than its numbers say."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from assistant.core.words import folded
from assistant.games.champions.rules.boxes import Box, known_boxes
from assistant.games.champions.rules.facts import box_of_card, heroes
from assistant.games.champions.rules.state import CardInPlay

B = TypeVar("B")


class Hit(NamedTuple):
    target: int | str | None
    """A hero's seat, a card's id, or None for the villain. The card may have left play."""
    code: str | None
    """That of the hero or the card."""
    dealt: int
    taken: int
    """What got past tough and everything else that stops damage."""


class Special(Generic[B]):
    """Override only the questions that the card answers. `B` is the `Scene` that it is played on."""

    has_growth = False
    """For a hero: whether they keep counters that stop damage."""

    def entered(self, scene: B, card: CardInPlay) -> None:
        """It has come into play."""

    def engaged(self, scene: B, card: CardInPlay) -> None:
        """The minion has engaged a player, on coming into play or by a move."""

    def defeated(self, scene: B, card: CardInPlay) -> bool:
        """It has been defeated. True if the board has done all that follows, and so has nothing to tell the players."""
        return False

    def moved(self, scene: B, card: CardInPlay, before: int) -> None:
        """Its number has been set, up or down."""

    def phase_begins(self, scene: B, card: CardInPlay) -> None:
        """The villain phase begins, before its threat is placed."""

    def threat_placed(self, scene: B, card: CardInPlay) -> None:
        """The villain phase's threat has been placed."""

    def phase_ends(self, scene: B, card: CardInPlay) -> None:
        """The villain phase ends."""

    def activated(self, scene: B, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        """This enemy, or the one that this card is attached to, has attacked or schemed."""

    def bonus(self, scene: B, card: CardInPlay, enemy: str | None, stat: Literal["attack", "scheme"]) -> int:
        """What it adds to this enemy's ATK or SCH now. None is the villain."""
        return 0

    def grants(self, scene: B, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        """The keywords that it gives this minion now, or with None the villain."""
        return ()

    def icons(self, scene: B, card: CardInPlay, icon: str) -> int:
        """How many of this icon its text puts into play now."""
        return 0

    def takes_threat(self, scene: B, card: CardInPlay, amount: int) -> bool:
        """For a minion that schemes: True if it has placed the threat somewhere other than the main scheme."""
        return False

    def boosts(self) -> int:
        """For a minion: how many more boost cards it gets."""
        return 0

    def diverts(self, scene: B, card: CardInPlay, target: str | None, amount: int) -> bool:
        """True if it has taken this damage in place of a card or the villain. It is asked ahead of tough."""
        return False

    def softens(self, scene: B, card: CardInPlay, amount: int) -> int:
        """For an attachment: how much of this damage still reaches its enemy. It is asked after tough."""
        return amount

    def prevents(self, scene: B, card: CardInPlay, amount: int) -> bool:
        """For an attachment: True if it has stopped all the damage that is left once every card has softened it."""
        return False

    def absorb(self, scene: B, seat: int, amount: int) -> int:
        """For a hero: how much of this damage still reaches them."""
        return amount

    def damaged(self, scene: B, card: CardInPlay, hit: Hit) -> None:
        """Some character has been dealt damage."""

    def loses(self, scene: B, card: CardInPlay) -> str:
        """Why it has lost the players the game, if it has."""
        return ""


_PLAIN: Special[Any] = Special()


def _in_box(box: Box, code: str) -> Special[Any] | None:
    return cast("Special[Any] | None", box.pack().specials.get(code)) if box.pack else None


@cache
def special_card(code: str | None) -> Special[Any]:
    return (_in_box(box_of_card(code), code) if code else None) or _PLAIN


@cache
def overrides(code: str | None, question: str) -> bool:
    """Whether this card has an answer of its own to one of `Special`'s methods."""
    return getattr(type(special_card(code)), question) is not getattr(Special, question)


@cache
def special_hero(code: str | None) -> Special[Any]:
    """Only the pack of the box that the hero comes in is asked."""
    hero = heroes().get(code or "")
    box = next(
        (box for box in known_boxes() if box.special_heroes and hero and folded(box.title) == folded(hero.box)), None
    )
    return (_in_box(box, code) if box and code else None) or _PLAIN
