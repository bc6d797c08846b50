"""What is read from a deck list, whatever its layout."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from assistant.core.model import NAME_LIMIT
from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.games.champions.rules.facts import heroes, heroes_called
from assistant.games.champions.rules.player_cards.catalogue import PlayerCard, namesakes
from assistant.games.champions.rules.player_cards.matching import Matcher, owner_of
from assistant.games.champions.rules.player_cards.titles import heroes_titled

TITLE_LIMIT = 200
UNREAD_LIMIT = 40
WAY_OUT = "On MarvelCDB, download the deck as Text or OCTGN; or type one card a line, such as “2x Energy”."


class Entry(NamedTuple):
    """One line of a list, with the cards that it can mean: none if the catalogue lacks the title."""

    title: str
    copies: int
    cards: Sequence[PlayerCard] = ()


@dataclass
class Reading:
    title: str = ""
    hero: str = ""
    """The hero that the list names, with the alter-ego if only its cards tell two namesakes apart."""
    cards: dict[str, int] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    codes: dict[str, int] = field(default_factory=dict)
    """The copies that the list shows to be a certain one of several cards with the same title."""

    def add(self, title: str, count: int) -> None:
        if len(self.cards) >= TITLE_LIMIT:
            raise Refusal(f"This lists over {TITLE_LIMIT} different cards, so it is not one deck.", "deck-import")
        title = find(title, self.cards) or title
        self.cards[title] = self.cards.get(title, 0) + count
        if self.cards[title] > 99:
            raise Refusal(f"This lists over 99 copies of {title}, so it is not one deck.", "deck-import")

    def skip(self, line: str) -> None:
        if len(self.unread) < UNREAD_LIMIT:
            self.unread.append(line[:NAME_LIMIT])
        else:
            self.unread[-1] = "…and more"

    def fill(self, entries: Sequence[Entry]) -> None:
        """Adds the cards under their printed titles, and settles which hero of the name is meant."""
        choices = [entry.cards for entry in entries]
        named = [hero.code for hero in heroes_titled(self.hero)] if self.hero else []
        hero = named[0] if len(named) == 1 else owner_of(choices, named)
        if named and [each.code for each in heroes_called(self.hero)] != [hero]:
            self.hero = heroes()[hero].short_name if hero else heroes()[named[0]].name
        matcher = Matcher(choices, hero)
        for title, copies, cards in entries:
            # One translation can stand for two printed titles.
            card = matcher.shared_out(cards, 1)[0].card if cards else None
            self.add(card.name if card else title, copies)
            if card and len(cards) == 1 and len(namesakes(card)) > 1:
                self.codes[card.code] = self.codes.get(card.code, 0) + copies


def refused(cause: str) -> Refusal:
    return Refusal(f"{cause}. {WAY_OUT}", "deck-import")


def tidy(text: str) -> str:
    """One line, without the invisible characters that web pages and editors leave."""
    words = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(char for char in words if unicodedata.category(char) not in ("Cc", "Cf", "Cs")).strip()


def is_title(title: str) -> bool:
    """U+FFFD stands for bytes that another program could not decode."""
    return len(title) <= NAME_LIMIT and any(char.isalpha() for char in title) and "\ufffd" not in title
