"""Small pictures that are not controls."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.ui import theme
from assistant.ui.icons import draw_icon
from assistant.ui.kit.picture import paint_kept
from assistant.ui.theme import px


class Icon(QWidget):
    def __init__(self, name: str, tone: str = "text", size: int = 20) -> None:
        super().__init__()
        self._shown = (name, tone)
        self.setFixedSize(px(size), px(size))

    def set(self, name: str, tone: str = "text") -> None:
        if (name, tone) != self._shown:
            self._shown = (name, tone)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown[0]:
            with QPainter(self) as painter:
                draw_icon(painter, self._shown[0], self.rect(), self._shown[1])


class Pips(QWidget):
    """Progress as filled and empty circles, which shrink if the room is short."""

    def __init__(self, size: int = 22, tone: str = "accent") -> None:
        super().__init__()
        self._size, self._tone, self._shown = px(size), tone, (0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set(self, filled: int, total: int, tone: str | None = None) -> None:
        if (filled, total) != self._shown or (tone and tone != self._tone):
            if total != self._shown[1]:
                self.updateGeometry()
            self._shown, self._tone = (filled, total), tone or self._tone
            self.setAccessibleName(f"{filled} of {total}")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._shown[1] * (self._size + px(4)), self._size)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_kept(self, (self._shown, self._size, self._tone), self._paint)

    def _paint(self, painter: QPainter) -> None:
        filled, total = self._shown
        pitch = min(self._size + px(4), self.width() / max(total, 1))
        across = max(pitch - px(4) - 2, 2)
        for index in range(total):
            painter.setPen(QPen(theme.colour(self._tone if index < filled else "edge"), 2))
            painter.setBrush(theme.colour(self._tone) if index < filled else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QRectF(index * pitch + 1, (self.height() - across) / 2, across, across))
