"""The flat card that every screen is made of."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QWidget

from assistant.ui import theme
from assistant.ui.kit.layout import Margin, Part, column, row
from assistant.ui.kit.picture import paint_kept
from assistant.ui.kit.text import Text
from assistant.ui.theme import px

Look = Literal["card", "raised", "lit", "empty"]
"""`raised` sits inside another card, `lit` is outlined in the accent, `empty` is a dashed outline."""


class Card(QWidget):
    """Its parts in a column, under an optional heading with `beside` to the right of it."""

    def __init__(
        self,
        *parts: Part,
        title: str | None = None,
        beside: Part = None,
        look: Look = "card",
        tone: str = "accent",
        width: int | None = None,
        gap: int = 8,
        margin: Margin = (14, 12),
    ) -> None:
        super().__init__()
        self.look, self.tone = look, tone
        head = None
        if title is not None:
            self.title = Text(title, "heading", elide=True)
            head = row((self.title, 1), beside)
        self.body = column(head, *parts, gap=gap, margin=margin)
        self.setLayout(self.body)
        if width:
            self.setFixedWidth(px(width))

    def set_look(self, look: Look, tone: str = "accent") -> None:
        if (look, tone) != (self.look, self.tone):
            self.look, self.tone = look, tone
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_kept(self, (self.look, self.tone), self._paint)

    def _paint(self, painter: QPainter) -> None:
        fill = theme.colour("raised" if self.look == "raised" else "card")
        pen = QPen(theme.colour("line"), 1, Qt.PenStyle.DashLine if self.look == "empty" else Qt.PenStyle.SolidLine)
        if self.look == "lit":
            fill, pen = theme.blend(self.tone, "card", 0.1), QPen(theme.colour(self.tone), 2)
        painter.setPen(pen)
        painter.setBrush(Qt.BrushStyle.NoBrush if self.look == "empty" else fill)
        inset = pen.widthF() / 2
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), px(10), px(10))


class Divider(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("line"))
