"""A player, wherever they are named: a disc in their colour, with their initial."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QTextBoundaryFinder
from PySide6.QtGui import QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QWidget

from assistant.ui import theme
from assistant.ui.kit.picture import paint_cached

_PITCH, _MOST_DISCS = 20, 6


class Person(NamedTuple):
    """Someone who takes turns. Without a `seat` (a villain, a team) they have no disc, only a `tone`."""

    name: str
    seat: int | None = None
    """Counted from 0. It gives the colour."""
    player: str = ""
    """Who gives the initial, where `name` is their hero."""
    tone: str = ""
    """Replaces the seat's colour, as a team's does."""

    @property
    def ink(self) -> str:
        """The tone that stands for them."""
        return self.tone or ("villain" if self.seat is None else theme.player_tone(self.seat))

    @property
    def spoken(self) -> str:
        """Their name for a screen reader, with the player whom the disc stands for."""
        return f"{self.name} ({self.player})" if self.player and self.player != self.name else self.name

    @property
    def initial(self) -> str:
        """The first letter or digit, with its accents. “Player 2” has its number, since all such names start alike."""
        name = self.player or self.name
        if unnamed := re.fullmatch(r"Player (\d)", name):
            return unnamed[1]
        name = name[next((index for index, letter in enumerate(name) if letter.isalnum()), 0) :]
        end = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, name).toNextBoundary()
        return name.encode("utf-16-le", "replace")[: 2 * max(end, 0)].decode("utf-16-le").title()


def draw_disc(painter: QPainter, box: QRectF, person: Person) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(person.ink))
    painter.drawEllipse(box)
    painter.setFont(theme.sized("large", round(box.height() * 0.52)))
    painter.setPen(theme.colour("on-accent"))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, person.initial)
    painter.restore()


class Disc(QWidget):
    """A player's disc by itself, to stand before their name."""

    def __init__(self, person: Person | None = None, size: int = 30) -> None:
        super().__init__()
        self.person: Person | None = None
        self.setFixedSize(theme.px(size), theme.px(size))
        self.set(person)

    def set(self, person: Person | None) -> None:
        if person != self.person:
            self.person = person
            self.setAccessibleName(person.player or person.name if person else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, self.person, self._paint)

    def _paint(self, painter: QPainter) -> None:
        if self.person:
            draw_disc(painter, QRectF(self.rect()), self.person)


def draw_discs(painter: QPainter, box: QRect, players: Sequence[str]) -> int:
    """Small discs for a table's players in their seats, from the left of `box`. Returns the width that they take."""
    size, pitch = theme.px(18), theme.px(_PITCH)
    for seat, name in enumerate(players[:_MOST_DISCS]):
        place = QRectF(box.left() + seat * pitch, box.top() + (box.height() - size) / 2, size, size)
        draw_disc(painter, place, Person(name, seat))
    return min(len(players), _MOST_DISCS) * pitch


class Discs(QWidget):
    """The discs of all who sit at a table, to stand before a line that names them."""

    def __init__(self) -> None:
        super().__init__()
        self.players: Sequence[str] = ()
        self.setFixedSize(0, theme.px(18))

    def set(self, players: Sequence[str]) -> None:
        if players != self.players:
            self.players = players
            self.setAccessibleName(", ".join(players))
            self.setFixedWidth(min(len(players), _MOST_DISCS) * theme.px(_PITCH))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_discs(painter, self.rect(), self.players)
