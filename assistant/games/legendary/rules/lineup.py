"""What a game was set up with, which no later move changes."""

from collections.abc import Mapping

from assistant.core.model import Model
from assistant.games.legendary.rules import cards, words
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.collection import home
from assistant.games.legendary.rules.editions import SoloMode, solo_modes


class Extra(Model):
    """A Hero, group or Mastermind that the Scheme or the Mastermind adds for a use of its own."""

    part: str
    name: str
    role: str


class Lineup(Model):
    """The players, the cards and the rules that a game was set up with."""

    players: tuple[str, ...]
    edition: str
    solo_mode: str | None
    boxes: tuple[str, ...]
    mastermind: str
    epic: bool
    scheme: str
    twists: int
    heroes: tuple[str, ...]
    villain_groups: tuple[str, ...]
    henchmen: tuple[str, ...]
    other_sidekicks: int
    deal_sidekicks: bool
    final_blow: bool
    content: int = 0
    extras: tuple[Extra, ...] = ()
    limit: int = 0
    """The count at which Evil wins a Scheme that was typed in; 0 if it has no counter."""

    @property
    def tactics(self) -> int:
        """How many Tactics the Mastermind starts with."""
        own = len(cards.mastermind(self.mastermind, self.content).tactics) or cards.TACTICS
        return cards.scheme(self.scheme, self.content).changes.tactics or own

    def word(self, label: str) -> str:
        """A label such as “Mastermind”, as this game's cards have it."""
        if label in words.SCHEME_WORDS:
            return words.word(label, cards.scheme(self.scheme, self.content).box)
        return words.word(label, cards.mastermind(self.mastermind, self.content).box)

    @property
    def solo(self) -> SoloMode | None:
        return solo_modes()[self.solo_mode] if self.solo_mode else None

    @property
    def boxes_in_use(self) -> tuple[str, ...]:
        """The boxes at the table, whose Sidekicks and Special Bystanders are in the stacks."""
        leaders = (cards.mastermind(self.mastermind, self.content), cards.scheme(self.scheme, self.content))
        return (*(self.boxes or box_names()), *(home(card, self.boxes) for card in leaders if card.box))

    @property
    def sidekick_cards(self) -> list[cards.HeroCard]:
        return cards.sidekicks(self.content).printed_in(self.boxes_in_use)

    @property
    def special_bystanders(self) -> Mapping[str, str]:
        return cards.special_bystanders(self.content, self.boxes_in_use)
