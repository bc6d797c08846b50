"""What Legendary's panels share."""

from functools import partial

from assistant.core.model import Move
from assistant.games.legendary.rules.ending import HEADLINES
from assistant.games.legendary.rules.moves import EndTurn
from assistant.games.legendary.rules.state import Legendary
from assistant.games.legendary.rules.view import View
from assistant.ui import keys
from assistant.ui.page import Offer, Panel, Shelf  # type: ignore[attr-defined]
from assistant.ui.shell import Option, Shell


def habits(shell: Shell) -> Shelf:
    """What the group chose last time."""
    return shell.shelf("legendary")


class LegendaryPanel(Panel[Legendary, View]):
    @property
    def mirror(self) -> bool:
        """Each table keeps its own switch, which starts as the group last left it."""
        own = self.shell.shelf(f"draft/{self.table.id}/mirror")
        if own.get("on", None) is None:
            own.put("on", habits(self.shell).get("mirror", False) or any(self.view.city))
        return own.get("on", False)

    def set_mirror(self, on: bool) -> None:
        self.shell.shelf(f"draft/{self.table.id}/mirror").put("on", on)
        if not self.table.row.example:
            habits(self.shell).put("mirror", on)
        self.changed()

    def option(self, text: str, move: Move, detail: str = "") -> Option:
        """A choice that plays a move, dimmed with the reason if that would be refused."""
        why_not = self.table.why_not(move)
        return Option(text, partial(self.play, move), why_not or detail, why_not)

    def status(self) -> str:
        view = self.view
        if view.result:
            return HEADLINES[view.result]
        if view.last_turn:
            return f"Last turn: {view.turn}"
        return f"Turn {view.round}" if len(view.setup.players) == 1 else f"{view.turn} → {view.next_turn}"

    def next_step(self) -> Offer:
        if self.view.closed:
            return Offer("See the scores", partial(self.shell.go, "score"), keys.RESULT, primary=True)
        return Offer("End turn", self._end_turn, keys.END_TURN, primary=True)

    def _end_turn(self) -> None:
        won = self.view.result == "won"
        self.play(EndTurn(city=self.mirror), then=partial(self.shell.go, "score" if won else "table"))
