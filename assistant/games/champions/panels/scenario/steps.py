"""Which part of a scenario the Scenario panel shows."""

from assistant.core.model import Move
from assistant.games.champions.panels.panel import ChampionsPanel


class StepPanel(ChampionsPanel):
    """What the parts of the Scenario panel can ask of it."""

    @property
    def step(self) -> str:
        view = self.view
        if self.opened is not None or view.status in ("won", "lost"):
            return "outcome"
        if view.board:
            return self.noted("step", "result" if view.board.used else "checklist")
        just_ended = self.table.head.move.get("do") in ("win", "lose")
        return "outcome" if just_ended and not self.noted("seen", False) else "between"

    @property
    def opened(self) -> int | None:
        """The earlier game whose result the players have opened."""
        index = self.noted("opened", -1)
        return index if 0 <= index < len(self.view.games) else None

    def open_game(self, index: int | None) -> None:
        self.note(opened=-1 if index is None else index)
        self.changed()

    def begin(self, move: Move) -> None:
        self.note(step=None, ticks=None, answers=None, from_board=None)
        self.play(move)

    def go_to(self, step: str) -> None:
        self.note(step=step)
        self.changed()
