"""A number with its minus and plus."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from assistant.core.model import NUMBER_LIMIT
from assistant.ui.kit.button import Button
from assistant.ui.kit.host import host
from assistant.ui.kit.layout import row
from assistant.ui.theme import Role, metrics, px


class Stepper(QWidget):
    """Tap minus or plus, or tap the number and type. It asks `on_change` for the new number, and shows only what
    `set` gives it. Its controls are named “`name`: less”, “`name`: more” and “`name`: set”.

    A value of None is shown as a question mark: not answered yet. With no `on_change` it keeps its own `value`.
    """

    def __init__(
        self,
        name: str,
        on_change: Callable[[int], object] | None = None,
        *,
        lowest: int = 0,
        highest: int = NUMBER_LIMIT,
        role: Role = "figure",
    ) -> None:
        super().__init__()
        self.on_change, self.lowest, self.highest = on_change or self.set, lowest, highest
        self.less = Button(on_click=lambda: self._step(-1), icon="minus", repeat=True)
        self.more = Button(on_click=lambda: self._step(1), icon="plus", repeat=True)
        self.number = Button("?", self._type, "plain", role=role, height=48 if role == "number" else 40)
        self.number.setMinimumWidth(max(px(40), metrics(role).horizontalAdvance("00") + px(8)))
        self.setLayout(row(self.less, (self.number, 1), self.more, gap=2))
        self.name = name
        self.set(None)

    def set(self, value: int | None, *, name: str | None = None, marked: bool = False, text: str = "") -> None:
        """`marked` shows that it was set by hand; `text` replaces the digits (“∞”)."""
        self.value, self.name = value, name or self.name
        shown = text or ("?" if value is None else str(value).replace("-", "−"))
        self.number.set(shown + "*" * marked, name=f"{self.name}: set", lit=marked)
        low, high = value is not None and value <= self.lowest, value is not None and value >= self.highest
        self.less.set(name=f"{self.name}: less", why_not=f"{self.name} cannot go below {self.lowest}." * low)
        self.more.set(name=f"{self.name}: more", why_not=f"{self.name} cannot go above {self.highest}." * high)

    def _step(self, by: int) -> None:
        self.on_change(min(self.highest, max(self.lowest, (self.value or 0) + by)))

    def _type(self) -> None:
        host(self).ask_number(self.name, self.value or 0, self.on_change, self.lowest, self.highest)
