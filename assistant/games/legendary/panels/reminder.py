"""A card's reminders, whole, in whatever room the table leaves them."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from assistant.ui import theme
from assistant.ui.kit import tip
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.text import fitted

_SIZES = ((18, 15), (15, 15), (15, 14), (14, 13), (13, 12), (12, 12))
"""The sizes of type to try, for a title and for the rest."""
_ALL_LINES = 99


class _Line(NamedTuple):
    text: str
    font: QFont
    pitch: int
    tone: str


@lru_cache(maxsize=512)
def _broken(text: str, role: theme.Role, size: int, tone: str, width: int) -> tuple[_Line, ...]:
    """Cached, since each Villain that enters the city moves the same texts to other tiles."""
    font = theme.sized(role, size)
    metrics = QFontMetrics(font)
    lines = (line for part in text.splitlines() for line in fitted(metrics, part, width, _ALL_LINES).split("\n"))
    return tuple(_Line(line, font, metrics.lineSpacing(), tone) for line in lines)


class Reminder(QLabel):
    """Its type shrinks until every paragraph fits. Only if the smallest cannot hold them is the end left off.

    The first paragraph of a `titled` one is bold.
    """

    def __init__(self, lines: int = 1, *, titled: bool = False) -> None:
        super().__init__()
        self._lines, self._titled, self._tone = lines, titled, "quiet"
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

    def _fitted(self) -> tuple[list[_Line], bool]:
        """The lines to paint, and whether they are all of the text."""
        title, _, rest = self.text().partition("\n") if self._titled else ("", "", self.text())
        for large, small in _SIZES:
            lines = [
                *_broken(title, "strong", theme.px(large), "text", self.width()),
                *_broken(rest, "body", theme.px(small), self._tone, self.width()),
            ]
            cuts_a_word = sum(line.text.count("…") for line in lines) > self.text().count("…")
            if not cuts_a_word and sum(line.pitch for line in lines) <= self.height():
                return lines, True
        room = max(1, min(len(lines), self.height() // lines[-1].pitch))
        last, left = lines[room - 1], " ".join(line.text for line in lines[room - 1 :])
        return [*lines[: room - 1], last._replace(text=fitted(QFontMetrics(last.font), left, self.width(), 1))], False

    def whole(self) -> bool:
        return self._fitted()[1]

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, (self.text(), self._tone), self._paint)

    def _paint(self, painter: QPainter) -> None:
        lines = self._fitted()[0]
        top = max(0, self.height() - sum(line.pitch for line in lines)) // 2 if self._titled else 0
        for line in lines:
            painter.setFont(line.font)
            painter.setPen(theme.colour(line.tone))
            painter.drawText(self.rect().adjusted(0, top, 0, 0), Qt.AlignmentFlag.AlignTop, line.text)
            top += line.pitch
