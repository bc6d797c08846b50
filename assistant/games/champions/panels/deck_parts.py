"""The pieces of the Decks page: a card's line, a group of lines, an unread line, and the cost curve."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QWidget

from assistant.games.champions.rules.deck_view import CURVE_TOP, DeckLine
from assistant.ui import theme
from assistant.ui.kit import Button, Card, Icon, Rows, Text, column, row
from assistant.ui.kit.text import set_type
from assistant.ui.theme import px


class CardLine(Card):
    def __init__(self) -> None:
        self.count, self.title = Text(role="strong", tone="accent", align="centre"), Text(elide=True)
        self.about = Text(tone="quiet", elide=True)
        self.less, self.more = (Button(kind="plain", icon=icon, repeat=True, tries=True) for icon in ("minus", "plus"))
        self.which = Button(kind="plain", icon="edit")
        self.count.setFixedWidth(px(20))
        words = column(self.title, self.about, gap=0, margin=(0, 1))
        super().__init__(
            row(6, self.count, 4, (words, 1), self.which, self.less, self.more, gap=0), look="raised", margin=0
        )


class Group(QWidget):
    """The cards of one type, under its heading."""

    def __init__(self, fill: Callable[[CardLine, DeckLine], None]) -> None:
        super().__init__()
        self.heading, self.lines = Text(role="heading"), Rows(CardLine, fill, columns=2 if theme.narrow else 3, gap=3)
        self.setLayout(column(self.heading, self.lines, gap=3))


class UnreadLine(Card):
    def __init__(self) -> None:
        self.words, self.keep, self.drop = Text(elide=True), Button("Keep as a card"), Button("Leave out")
        super().__init__(row(10, (self.words, 1), self.keep, self.drop, gap=4), look="raised", margin=0)


class Remark(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.icon, self.words = Icon("", size=18), Text(wrap=True)
        self.setLayout(row(self.icon, (self.words, 1)))


class CostCurve(QWidget):
    """A bar for each cost, with its number of cards above it."""

    def __init__(self) -> None:
        super().__init__()
        self._copies: Sequence[int] = ()
        self._costs = [*map(str, range(CURVE_TOP)), f"{CURVE_TOP}+"]
        self.setFixedHeight(px(104))

    def set(self, copies: Sequence[int]) -> None:
        if copies != self._copies:
            self._copies = copies
            bars = (f"{number} at cost {cost}" for cost, number in zip(self._costs, copies, strict=False))
            self.setAccessibleName(f"Cost curve: {', '.join(bars)}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, words = self.width() / len(self._costs), px(20)
        floor, most = self.height() - words, max([*self._copies, 1])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, (cost, number) in enumerate(zip(self._costs, self._copies, strict=False)):
                left, height = at * pitch, max((floor - words) * number / most, 2)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour("accent" if number else "edge"))
                painter.drawRoundedRect(QRectF(left + px(4), floor - height, pitch - px(8), height), px(3), px(3))
                set_type(painter, "strong")
                above = QRectF(left, floor - height - words, pitch, words)
                painter.drawText(above, Qt.AlignmentFlag.AlignCenter, str(number))
                set_type(painter, tone="quiet")
                painter.drawText(QRectF(left, floor, pitch, words), Qt.AlignmentFlag.AlignCenter, cost)
