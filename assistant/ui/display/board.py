"""A game's `Display`, painted as large as the room allows."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.core.game import Display, Figure
from assistant.core.library import AnyTable
from assistant.ui import theme
from assistant.ui.kit import Turn
from assistant.ui.kit.card import draw_card
from assistant.ui.kit.text import fitted
from assistant.ui.theme import Role

_NO_TABLE = Display("No table is open", (), "Open one in the main window.")
_SHRINK = 0.55
"""Words shrink to this share of their size to fit, and then wrap or elide."""


def _sized(role: Role, size: float) -> QFont:
    return theme.sized(role, int(size))


def _fitting(role: Role, text: str, size: float, width: float) -> float:
    """The size, `size` at most, at which `text` is one line of this width."""
    return size * min(1, 0.97 * width / max(1, QFontMetrics(_sized(role, size)).horizontalAdvance(text)))


def _write(painter: QPainter, box: QRectF, text: str, role: Role, tone: str, size: float) -> None:
    font = _sized(role, max(_fitting(role, text, size, box.width()), size * _SHRINK))
    metrics = QFontMetrics(font)
    lines = max(1, int(box.height() // metrics.lineSpacing()))
    painter.setFont(font)
    painter.setPen(theme.colour(tone))
    flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextDontClip.value
    painter.drawText(box, flags, fitted(metrics, text, int(box.width()), lines))


def _band(box: QRectF, start: float, end: float) -> QRectF:
    """The strip between two shares of a box's height."""
    return QRectF(box.left(), box.top() + box.height() * start, box.width(), box.height() * (end - start))


def places(count: int, room: QRectF, gap: float) -> list[QRectF]:
    """Equal cards in centred rows, in as many columns as make them largest."""

    def card(columns: int) -> tuple[float, float]:
        rows = ceil(count / columns)
        return (room.width() + gap) / columns - gap, (room.height() + gap) / rows - gap

    columns = max(range(1, count + 1), key=lambda n: min(card(n)[0], card(n)[1] * 1.15), default=1)
    found = []
    for index in range(count):
        (across, down), (line, place) = card(columns), divmod(index, columns)
        indent = (columns - min(columns, count - line * columns)) / 2
        left, top = room.left() + (place + indent) * (across + gap), room.top() + line * (down + gap)
        found.append(QRectF(left, top, across, down))
    return found


class Board(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.display, self._tone, self._turn_tone = _NO_TABLE, "home", "home"
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("Table display")

    def set(self, table: AnyTable | None, turn: Turn | None = None) -> None:
        display = self.display = table.game.display(table.state) if table else _NO_TABLE
        self._tone = table.family if table else "home"
        self._turn_tone = turn.now.ink if turn else self._tone
        figures = (" ".join(figure[:3]).strip() for figure in display.figures)
        self.setAccessibleDescription(". ".join(filter(None, (display.headline, display.detail, *figures))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        display, unit = self.display, min(self.height(), self.width() * 0.75) / 100
        room = QRectF(self.rect()).adjusted(3 * unit, 2 * unit, -3 * unit, -3 * unit)
        head = _band(room, 0, 0.27 if display.detail else 0.22) if display.figures else _band(room, 0.33, 0.63)
        head.adjust(6 * unit, 0, -6 * unit, 0)  # Clear of the corner, where the way out is.
        split = 0.62 if display.detail else 0.92
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), theme.colour("ground"))
            _write(painter, _band(head, 0, split), display.headline, "large", self._turn_tone, 11 * unit)
            _write(painter, _band(head, split, 0.92), display.detail, "title", "quiet", 4.8 * unit)
            room.setTop(head.bottom())
            for figure, card in zip(display.figures, places(len(display.figures), room, 2 * unit), strict=True):
                self._draw(painter, figure, card, unit)

    def _draw(self, painter: QPainter, figure: Figure, card: QRectF, unit: float) -> None:
        draw_card(painter, card, "tinted" if figure.tone else "card", figure.tone, 2 * unit)
        box = card.adjusted(2 * unit, unit, -2 * unit, -unit)
        words = min(box.height() * 0.15, box.width() * 0.13, 7 * unit)
        # A number keeps its size as it goes from 10 to 9.
        number = _fitting("number", figure.value.rjust(2, "0"), box.height() * 0.62, box.width())
        _write(painter, _band(box, 0, 0.23), figure.label, "title", "text", words)
        _write(painter, _band(box, 0.23, 0.8), figure.value, "number", figure.tone or self._tone, number)
        _write(painter, _band(box, 0.8, 1), figure.detail, "title", "quiet", words * 0.8)
