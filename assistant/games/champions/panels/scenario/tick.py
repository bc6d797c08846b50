"""A yes-or-no question of the victory form."""

from collections.abc import Callable

from assistant.ui.kit import Card, Check
from assistant.ui.theme import px


class Tick(Card):
    def __init__(
        self, text: str = "", on_toggle: Callable[[bool], object] | None = None, detail: str = "", low: bool = False
    ) -> None:
        self.check = Check(text, on_toggle, detail=detail)
        if not low:
            self.check.setMinimumHeight(px(60))
        super().__init__(self.check, margin=(4, 0) if low else (8, 4))

    def set(self, ticked: bool) -> None:
        self.check.set(lit=ticked)
        self.set_look("lit" if ticked else "card")
