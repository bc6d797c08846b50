"""What Legendary's panels share."""

from functools import partial
from typing import Any, TypeVar

from assistant.core.model import Move
from assistant.core.table import Table
from assistant.games.legendary.rules.ending import HEADLINES
from assistant.games.legendary.rules.moves import EndTurn
from assistant.games.legendary.rules.state import GameState
from assistant.games.legendary.rules.view import View
from assistant.ui import keys
from assistant.ui.page import Offer, Option, Panel
from assistant.ui.shell import Shell

T = TypeVar("T")
LegendaryTable = Table[GameState, View]

MARGIN, LEFT = (14, 12), 432
"""Of the table's cards, and the width of those on the left."""
_SHORT_NAME = 10


def clipped(name: str) -> str:
    """A player's name where the words after it must stay in sight."""
    return name if len(name) <= _SHORT_NAME else f"{name[: _SHORT_NAME - 1].rstrip()}…"


def habit(shell: Shell, key: str, default: T) -> T:
    """What the group chose last time."""
    return shell.settings.get(f"legendary/{key}", default)


def keep_habits(shell: Shell, **habits: Any) -> None:
    shell.settings.update({f"legendary/{key}": value for key, value in habits.items()})


def mirrors(shell: Shell, table: LegendaryTable) -> bool:
    """Each table keeps its own switch, which starts as the group last left it."""
    own = shell.draft(table.id, "table")
    if own.get("mirror", None) is None:
        own.put("mirror", habit(shell, "mirror", False) or any(table.view.city))
    return own.get("mirror", False)


def whose_turn(view: View) -> str:
    if view.result:
        return HEADLINES[view.result]
    if view.last_turn:
        return f"Last turn: {view.turn}"
    return f"Turn {view.round}" if len(view.setup.players) == 1 else f"{view.turn} → {view.next_turn}"


def next_step(shell: Shell, table: LegendaryTable) -> Offer:
    if table.view.closed:
        return Offer("See the scores", partial(shell.go, "score"), keys.RESULT, primary=True)
    # The table is where Finishing the Prey is spelled out.
    page = "score" if table.view.result else "table"
    then = None if shell.page == page else partial(shell.go, page)
    end_turn = partial(shell.play, table, EndTurn(city=mirrors(shell, table)), then)
    return Offer("End turn", end_turn, keys.END_TURN, primary=True)


class LegendaryPanel(Panel[GameState, View]):
    @property
    def mirror(self) -> bool:
        return mirrors(self.shell, self.table)

    def set_mirror(self, on: bool) -> None:
        self.draft_of("table").put("mirror", on)
        if not self.table.row.example:
            keep_habits(self.shell, mirror=on)
        self.changed()

    def open_tool(self, tool: str) -> None:
        self.draft_of("keywords").put("tool", tool)
        self.shell.go("keywords")

    def option(self, text: str, move: Move, detail: str = "") -> Option:
        """Dimmed, with the reason, if the move would be refused."""
        why_not = self.table.why_not(move)
        return Option(text, partial(self.play, move), why_not or detail, why_not)

    def status(self) -> str:
        return whose_turn(self.view)
