"""A number with its minus and plus."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from assistant.core.model import NUMBER_LIMIT
from assistant.ui.kit.button import Button
from assistant.ui.kit.host import host
from assistant.ui.kit.layout import row
from assistant.ui.kit.number import NumberButton, digits
from assistant.ui.kit.speech import announce
from assistant.ui.theme import Role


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
        self.number = NumberButton(self._type, role)
        self.setLayout(row(self.less, (self.number, 1), self.more, gap=2))
        self.name = name
        self.set(None)

    def set(
        self, value: int | None, *, name: str | None = None, marked: bool = False, text: str = "", beside: str = ""
    ) -> None:
        """`marked` shows that it was set by hand; `text` replaces the digits (“∞”); `beside` follows them (“of 42”)."""
        self.value, self.name = value, name or self.name
        shown = text or digits(value)
        self.number.show_number(self.name, value, f"{shown}*" if marked else shown, beside, marked)
        low, high = value is not None and value <= self.lowest, value is not None and value >= self.highest
        self.less.set(name=f"{self.name}: less", why_not=f"{self.name} cannot go below {self.lowest}." if low else "")
        self.more.set(name=f"{self.name}: more", why_not=f"{self.name} cannot go above {self.highest}." if high else "")

    def _step(self, by: int) -> None:
        self.on_change(min(self.highest, max(self.lowest, (self.value or 0) + by)))
        announce(self, f"{self.name}: {self.number.text()}")

    def _type(self) -> None:
        host(self).ask_number(self.name, self.value or 0, self.on_change, self.lowest, self.highest)
