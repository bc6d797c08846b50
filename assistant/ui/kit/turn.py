"""Whose turn it is, and who comes next."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from assistant.ui import theme
from assistant.ui.kit.person import Person, draw_disc
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.text import elided, set_type
from assistant.ui.theme import px

_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class Turn(NamedTuple):
    """What a live page tells the bottom bar."""

    now: Person
    following: Sequence[Person] = ()
    words: str = ""
    """Replaces “Ana’s turn”: “Villain phase”."""

    @property
    def headline(self) -> str:
        return self.words or f"{self.now.name}’s turn"


class TurnChip(QLabel):
    """Whose turn it is, large and in their colour."""

    def __init__(self) -> None:
        super().__init__()
        self.person = Person("")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def set(self, turn: Turn) -> None:
        if (turn.now, turn.headline) != (self.person, self.text()):
            self.person = turn.now
            self.setText(turn.headline)
            self.setAccessibleDescription(turn.now.spoken if turn.now.seat is not None else "")
            self.updateGeometry()
            self.update()

    def _lead(self) -> int:
        return px(14 if self.person.seat is None else 52)

    def sizeHint(self) -> QSize:
        return QSize(min(px(320), self._lead() + theme.text_width(self.text(), "verdict") + px(15)), px(50))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(120), px(50)))

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, (self.person, self.text()), self._paint)

    def _paint(self, painter: QPainter) -> None:
        tone = self.person.ink
        painter.setPen(QPen(theme.colour(tone), 2))
        painter.setBrush(theme.blend(tone, "card", theme.tint()))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(10), px(10))
        if self.person.seat is not None:
            draw_disc(painter, QRectF(px(8), (self.height() - px(36)) / 2, px(36), px(36)), self.person)
        box = self.rect().adjusted(self._lead(), 0, -px(12), 0)
        set_type(painter, "verdict", tone)
        words = self.text()
        if theme.text_width(words, "verdict") > box.width():
            words = words.removesuffix("’s turn")
        painter.drawText(box, _MIDDLE, elided(theme.metrics("verdict"), words, box.width()))


class TurnOrder(QLabel):
    """Those who follow, as many as there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self.people: tuple[Person, ...] = ()
        self.setTextFormat(Qt.TextFormat.PlainText)

    def set(self, people: Sequence[Person]) -> None:
        if tuple(people) != self.people:
            self.people = tuple(people)
            self.setText(" ".join(f"→ {person.name}" for person in people))
            self.setAccessibleName("Then " + ", ".join(person.spoken for person in people))
            self.update()

    @staticmethod
    def _width(person: Person) -> int:
        return px(20 if person.seat is None else 45) + min(px(130), theme.text_width(person.name, "strong")) + px(8)

    def width_within(self, room: int) -> int:
        """The width of those who fit `room` whole."""
        taken = 0
        for person in self.people:
            if taken + self._width(person) > room:
                break
            taken += self._width(person)
        return taken

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, self.people, self._paint)

    def _paint(self, painter: QPainter) -> None:
        left, height = 0, self.height()
        for person in self.people:
            if left + self._width(person) > self.width():
                break
            set_type(painter, "body", "quiet")
            painter.drawText(QRect(left, 0, px(20), height), _MIDDLE, "→")
            if person.seat is not None:
                draw_disc(painter, QRectF(left + px(20), (height - px(20)) / 2, px(20), px(20)), person)
            set_type(painter, "strong", person.ink if person.seat is None else "text")
            box = QRect(left + px(20 if person.seat is None else 45), 0, px(131), height)
            painter.drawText(box, _MIDDLE, elided(theme.metrics("strong"), person.name, px(130)))
            left += self._width(person)
