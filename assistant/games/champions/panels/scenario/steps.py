"""Which part of a scenario the Scenario panel shows."""

from assistant.games.champions.panels.panel import ChampionsPanel


class StepPanel(ChampionsPanel):
    """What the parts of the Scenario panel can ask of it."""

    @property
    def step(self) -> str:
        board = self.view.board
        if board is None:
            return "between"
        return self.noted("step", "result" if board.used else "checklist")

    def go_to(self, step: str) -> None:
        self.note(step=step)
        self.changed()
