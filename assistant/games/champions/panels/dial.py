"""A number between its minus and plus, which opens a pad when it is tapped."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.core.moved import answer_moved_names
from assistant.ui.kit import Button, row
from assistant.ui.kit.number import NumberButton
from assistant.ui.theme import Role


class Dial(QWidget):
    """Its controls are named “`name`: less”, “`name`: more” and “`name`: change”."""

    def __init__(self, role: Role = "number") -> None:
        super().__init__()
        self.less, self.more = (Button(icon=icon, repeat=True) for icon in ("minus", "plus"))
        self.gauge = NumberButton(lambda: None, "number" if role == "number" else "figure")
        self.setLayout(row(self.less, (self.gauge, 1), self.more, gap=1))

    def set(
        self, name: str, value: int | None, caption: str = "", limit: int | None = None, tone: str = "accent"
    ) -> None:
        """A value of None is infinite. A limit takes the place of the caption."""
        text = "∞" if value is None else str(value)
        self.gauge.show_number(name, value, text, f"of {limit}" if limit else caption, marked=False)
        self.gauge.setAccessibleName(f"{name}: change")
        self.less.set(name=f"{name}: less", tone=tone)
        self.more.set(name=f"{name}: more", tone=tone)

    def aim(self, step: Callable[[int], object], tap: Callable[[], object]) -> None:
        """`step` is given −1 or 1."""
        self.less.on_click, self.more.on_click, self.gauge.on_click = partial(step, -1), partial(step, 1), tap


answer_moved_names(__name__)
