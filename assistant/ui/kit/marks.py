"""Small pictures that are not controls."""

from PySide6.QtCore import QLineF, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.ui import theme
from assistant.ui.icons import draw_icon
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.text import Text, set_type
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
        paint_cached(self, (self._shown, self._size, self._tone), self._paint)

    def _paint(self, painter: QPainter) -> None:
        filled, total = self._shown
        pitch = min(self._size + px(4), self.width() / max(total, 1))
        across = max(pitch - px(4) - 2, 2)
        for index in range(total):
            painter.setPen(QPen(theme.colour(self._tone if index < filled else "edge"), 2))
            painter.setBrush(theme.colour(self._tone) if index < filled else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QRectF(index * pitch + 1, (self.height() - across) / 2, across, across))


class Tag(Text):
    """A word or two on a tinted chip: “Stalwart”, “Under Pressure”. An empty one takes no room."""

    def __init__(self, text: str = "", tone: str = "accent", *, elide: bool = False) -> None:
        super().__init__(text, "tag", tone, elide=elide, align="centre")
        self.setSizePolicy(QSizePolicy.Policy.Maximum if elide else QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.text_width(self.text(), "tag") + px(16) if self.text() else 0, px(22))

    minimumSizeHint = sizeHint

    def _paint(self, painter: QPainter) -> None:
        if self.text():
            painter.setPen(QPen(theme.blend(self.tone, "card", 0.4), 1))
            painter.setBrush(theme.blend(self.tone, "card", theme.tint()))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), px(6), px(6))
            set_type(painter, "tag", self.tone)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.shown())


class Bar(QWidget):
    """Progress towards a total. What is `coming` is hatched, and in the villain's colour if it would fill the bar."""

    def __init__(self, tone: str = "accent", height: int = 10) -> None:
        super().__init__()
        self.filled, self.total, self.coming, self.tone = 0, 0, 0, tone
        self.setFixedHeight(px(height))

    def set(self, filled: int, total: int, coming: int = 0, tone: str | None = None) -> None:
        wanted = (filled, total, coming, tone or self.tone)
        if wanted != (self.filled, self.total, self.coming, self.tone):
            self.filled, self.total, self.coming, self.tone = wanted
            self.setAccessibleName(f"{filled} of {total}" + (f", with {coming} coming" if coming else ""))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, (self.filled, self.total, self.coming, self.tone), self._paint)

    def _reach(self, amount: int) -> float:
        return self.width() * min(1, max(0, amount / self.total)) if self.total > 0 else 0

    def _paint(self, painter: QPainter) -> None:
        height, track = self.height(), QPainterPath()
        track.addRoundedRect(QRectF(self.rect()), height / 2, height / 2)
        painter.fillPath(track, theme.colour("line"))
        now, then = self._reach(self.filled), self._reach(self.filled + self.coming)
        painter.setClipRect(QRectF(0, 0, now, height))
        painter.fillPath(track, theme.colour(self.tone))
        if then > now:
            painter.setClipRect(QRectF(now, 0, then - now, height))
            painter.setClipPath(track, Qt.ClipOperation.IntersectClip)
            painter.setPen(
                QPen(theme.colour("villain" if self.filled + self.coming >= self.total else self.tone), px(3))
            )
            for left in range(int(now) - 2 * height, int(then) + height, px(9)):
                painter.drawLine(QLineF(left - 2, height + 2, left + height + 2, -2))
