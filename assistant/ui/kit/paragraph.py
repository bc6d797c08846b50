"""Text of several lines for a live screen, which must not scroll: as tall as its words, or as the room left."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from assistant.ui.kit.text import Align, Text, fitted
from assistant.ui.theme import Role, metrics

_ANY_HEIGHT = 16_777_215


class _Paragraph(Text):
    def sizeHint(self) -> QSize:
        """It takes the room that it is given, so QLabel need not measure its words."""
        return QSize(0, metrics(self.role).lineSpacing())

    minimumSizeHint = sizeHint


class Fitted(_Paragraph):
    """As tall as its lines, `most` at most. A wrapping label would make its page ask for its preferred height."""

    def __init__(self, role: Role, most: int, tone: str = "text", align: Align = "centre") -> None:
        super().__init__(role=role, tone=tone, lines=most, align=align)

    def fit(self, text: str, most: int, role: Role = "body", tone: str | None = None) -> None:
        changed = (text, most, role) != (self.text(), self.lines, self.role)
        self.lines = most
        self.set_role(role)
        self.set(text, tone)
        if changed:
            self._measure()

    def _measure(self) -> None:
        self.setFixedHeight(metrics(self.role).lineSpacing() * (self.shown().count("\n") + 1) + 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()


class Filling(_Paragraph):
    """Fills as many lines as it is given, and elides the last."""

    def __init__(self, tone: str = "text") -> None:
        super().__init__(tone=tone, lines=2)
        self.setMinimumHeight(metrics().height())
        self.setMaximumHeight(_ANY_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def shown(self) -> str:
        """Each paragraph takes one line, but the last takes all that are left."""
        room = max(1, self.height() // metrics().lineSpacing())
        *firsts, last = self.text().split("\n")[:room]
        lines = [fitted(metrics(), each, self.width(), 1) for each in firsts]
        return "\n".join([*lines, fitted(metrics(), last, self.width(), room - len(lines))])
