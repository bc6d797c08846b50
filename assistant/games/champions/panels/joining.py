"""The part of a campaign's form that lets a group join in the middle."""

from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.core.model import New
from assistant.ui.kit import STRETCH, Choice, Text, Why, column, row
from assistant.ui.page import Page


class Joining(QWidget):
    def __init__(self, form: Page) -> None:
        super().__init__()
        self.form = form
        numbers = {number: str(number) for number in range(1, 6)}
        self.choice = Choice(numbers, partial(form.keep, "start_at"), name=lambda at: f"Start at scenario {at}")
        title = Text("Begun on paper? Start at scenario", "strong")
        self.setLayout(column(row(title, STRETCH, Why("joining")), self.choice, gap=0))

    @property
    def start_at(self) -> int:
        return self.form.draft.get("start_at", 1)

    @property
    def button(self) -> str:
        return "Start the campaign" if self.start_at == 1 else "Copy the paper log"

    def refresh(self) -> None:
        self.choice.set(self.start_at)

    def start(self, game: str, move: New, joined: bool) -> None:
        """A group that joins in the middle lands on the log, to copy theirs."""
        shell, draft = self.form.shell, self.form.draft

        def made() -> None:
            draft.clear()
            if joined:
                shell.go("campaign-log")

        shell.create(game, move, then=made)
