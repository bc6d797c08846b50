"""A card's reminders, whole, in whatever room the table leaves them."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from assistant.ui import theme
from assistant.ui.kit import tip
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.text import fitted

_SIZES = (15, 14, 13, 12)
_ALL_LINES = 99


class Reminder(QLabel):
    """Its type shrinks until every paragraph fits. Only if the smallest cannot hold them is the end left off."""

    def __init__(self, lines: int = 1) -> None:
        super().__init__()
        self._lines, self._tone = lines, "quiet"
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(17) * self._lines)

    minimumSizeHint = sizeHint

    def set(self, text: str, tone: str = "quiet") -> None:
        if (text, tone) != (self.text(), self._tone):
            self._tone = tone
            self.setText(text)
            tip(self, text)
            self.update()

    def _broken(self) -> tuple[int, list[str], bool]:
        """The size of type, the lines, and whether they are all of the text."""
        for size in map(theme.px, _SIZES):
            metrics = QFontMetrics(theme.sized("body", size))
            parts = (fitted(metrics, part, self.width(), _ALL_LINES) for part in self.text().split("\n"))
            lines, room = "\n".join(parts).split("\n"), max(1, self.height() // metrics.lineSpacing())
            if len(lines) <= room:
                return size, lines, True
        return size, [*lines[: room - 1], fitted(metrics, " ".join(lines[room - 1 :]), self.width(), 1)], False

    def whole(self) -> bool:
        return self._broken()[2]

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, (self.text(), self._tone), self._paint)

    def _paint(self, painter: QPainter) -> None:
        size, lines, _ = self._broken()
        painter.setFont(theme.sized("body", size))
        painter.setPen(theme.colour(self._tone))
        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignTop, "\n".join(lines))
