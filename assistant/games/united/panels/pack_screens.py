"""What a box adds to the screens, and the questions that the engine's panels ask of it."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from assistant.core.library import AnyTable
from assistant.core.model import Move
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.prompt import Question
from assistant.games.united.rules.installed import packs
from assistant.ui.keys import Key
from assistant.ui.page import Offer, PageSpec
from assistant.ui.shell import Shell


class LivePart(QWidget):
    """A box's own piece of the live table."""

    def refresh(self) -> None:
        """Sets it from the view, and hides it while this game has no use for it."""


class PackScreens:
    """A `Pack` gives one from `screens`, and overrides what it needs."""

    forms: ClassVar[tuple[PageSpec, ...]] = ()
    first_panels: ClassVar[tuple[PageSpec, ...]] = ()
    """The panels that come before Set-up and Table."""
    panels: ClassVar[tuple[PageSpec, ...]] = ()
    keys: ClassVar[tuple[Key, ...]] = ()

    def landing(self, table: AnyTable) -> str | None:
        """Its panel for a table that has no game in play, such as a campaign between games."""
        return None

    def refill(self, shell: Shell, table: AnyTable | None, move: Move) -> str | None:
        """As `Screens.refill`, for the moves that its own forms make."""
        return None

    def offers(self, panel: BattlePanel) -> Sequence[Offer]:
        """Its keys in a game in play."""
        return ()

    def amount(self, panel: BattlePanel, key: str) -> Callable[[int], object] | None:
        """What takes any other number, for its instruction with this key whose answers are only the usual ones."""
        return None

    def on_dashboard(self, panel: BattlePanel) -> LivePart | None:
        return None

    def on_board(self, panel: BattlePanel) -> LivePart | None:
        """What takes the ring's place under Do now while the board is not mirrored."""
        return None

    def at_foot(self, panel: BattlePanel) -> LivePart | None:
        """Its everyday taps, in the row of buttons under Do now."""
        return None

    def missions(self, panel: BattlePanel) -> LivePart | None:
        """What takes the place of the rows of missions."""
        return None

    def setup_question(self, panel: BattlePanel) -> Question | None:
        """What the middle of the ring says on the Set-up panel."""
        return None

    def setup_marks(self, panel: BattlePanel) -> Collection[str]:
        """The Locations that the players have marked there so far."""
        return ()

    def setup_tap(self, panel: BattlePanel, location: str) -> bool:
        """True if it has dealt with a tap on a Location there."""
        return False


@cache
def pack_screens() -> tuple[PackScreens, ...]:
    return tuple(filter(None, (pack.screens() for pack in packs())))


def in_play(table: AnyTable) -> bool:
    return bool(table.view.status == "playing")
