"""The flat card that every screen is made of."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QLinearGradient, QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QWidget

from assistant.ui import theme
from assistant.ui.kit.layout import Margin, Part, column, row
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.text import Text
from assistant.ui.theme import px

Look = Literal["card", "raised", "lit", "empty", "tinted", "wash"]
"""`raised` sits inside another card, `lit` is outlined in the accent, `empty` is a dashed outline.
`tinted` says by its tone what kind of thing the card is, and `wash` is the Do now area's."""


def draw_card(painter: QPainter, box: QRectF, look: Look, tone: str, radius: float) -> None:
    fill = QBrush(theme.colour("raised" if look == "raised" else "card"))
    pen = QPen(theme.colour("line"), 1)
    if look == "empty":
        fill, pen = QBrush(), QPen(theme.blend("edge", "ground", 0.6), 1, Qt.PenStyle.DashLine)
    elif look in ("lit", "wash"):
        fill, pen = QBrush(theme.blend(tone, "card", 0.08 if theme.dark else 0.07)), QPen(theme.colour(tone), 2)
        pen.setWidth(2 if look == "lit" else 1)
    elif look == "tinted":
        fade = QLinearGradient(box.topLeft(), box.topLeft() + QPointF(box.height() * 0.2, box.height()))
        fade.setColorAt(0, theme.blend(tone, "card", theme.tint()))
        fade.setColorAt(1, theme.blend(tone, "card", theme.tint() * 0.2))
        fill, pen = QBrush(fade), QPen(theme.blend(tone, "card", 0.6), 1)
    painter.setPen(pen)
    painter.setBrush(fill)
    inset = pen.widthF() / 2
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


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
        paint_cached(self, (self.look, self.tone), self._paint)

    def _paint(self, painter: QPainter) -> None:
        draw_card(painter, QRectF(self.rect()), self.look, self.tone, px(10))


class Divider(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("line"))
