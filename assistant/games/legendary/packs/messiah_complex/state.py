"""What a table remembers for Messiah Complex alone."""

from assistant.games.legendary.rules.lineup import Lineup
from assistant.games.legendary.rules.state import GameState


class MessiahLineup(Lineup):
    @property
    def messiah_complex(self) -> bool:
        """That box is at the table, and with it the Sidekicks and the Special Bystanders."""
        return "Messiah Complex" in self.boxes_in_use


class MessiahState(GameState):
    kidnapped: tuple[str, ...] = ()
    """The Sidekicks that Drain Mutant Powers has set out."""
    messiah_offers: int = 0
    """The Messiah cards that can be bought this turn."""


def own(state: GameState) -> MessiahState:
    """The same state, with this pack's fields in sight."""
    assert isinstance(state, MessiahState)
    return state
