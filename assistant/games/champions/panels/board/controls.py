"""The board's counters and status buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.games.champions.rules.state import Condition
from assistant.ui.kit import Button, Stepper, row
from assistant.ui.theme import Role

STATUSES: tuple[Condition, ...] = ("stunned", "confused", "tough", "stalwart")


class Dial(Stepper):
    """Minus and plus are moves, which the rules may refuse or bend; the number itself is a correction."""

    def __init__(self, role: Role = "number") -> None:
        super().__init__("", lambda _number: None, role=role)
        self.less.tries = True

    def aim(self, name: str, value: int | None, step: Callable[[int], object], correct: Callable[[], object]) -> None:
        """`step` is given −1 or 1. A value of None is infinite."""
        self.set(value, name=name, text="∞" if value is None else "")
        self.less.on_click, self.more.on_click, self.number.on_click = partial(step, -1), partial(step, 1), correct


class Statuses(QWidget):
    def __init__(self, statuses: Sequence[Condition]) -> None:
        super().__init__()
        self.buttons = {status: Button(status.capitalize()) for status in statuses}
        self.setLayout(row(*self.buttons.values(), gap=3))

    def aim(self, name: str, now: Sequence[str], toggle: Callable[[Condition, bool], object]) -> None:
        for status, button in self.buttons.items():
            on = status in now
            button.set(name=f"{name}: {status}", lit=on)
            button.on_click = partial(toggle, status, not on)
