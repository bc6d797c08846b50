"""Text that is as tall as its lines."""

from PySide6.QtGui import QResizeEvent

from assistant.ui.kit import Text
from assistant.ui.kit.text import Align, fitted
from assistant.ui.theme import Role, font, metrics


class Fitted(Text):
    """It elides beyond `most` lines. A wrapping label would make its whole page ask for its preferred height."""

    def __init__(self, role: Role, most: int, tone: str = "text", align: Align = "centre") -> None:
        super().__init__(role=role, tone=tone, lines=most, align=align)
        self.most = most

    def shown(self) -> str:
        return fitted(metrics(self.role), self.text(), self.width(), self.most)

    def fit(self, text: str, most: int, role: Role = "body", tone: str | None = None) -> None:
        if (text, most, role) != (self.text(), self.most, self.role):
            self.most, self.role = most, role
            self.setFont(font(role))
            self.set(text, tone)
            self._measure()

    def _measure(self) -> None:
        self.setFixedHeight(metrics(self.role).lineSpacing() * (self.shown().count("\n") + 1) + 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()
