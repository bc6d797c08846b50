"""A figure on the ring."""

import re
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QApplication, QWidget

from assistant.games.united.rules.ring import MoveFigure
from assistant.games.united.rules.view import BattleView
from assistant.ui import theme
from assistant.ui.kit import Button, attempt
from assistant.ui.theme import metrics, px


class Piece(NamedTuple):
    name: str
    location: str
    figure: int | None
    """The number of a villain's figure; None for a hero."""
    down: bool = False

    def moved_to(self, location: str) -> MoveFigure:
        return MoveFigure(location=location, hero=None if self.figure else self.name, figure=self.figure)


def pieces(view: BattleView) -> list[Piece]:
    villains = [Piece(each.name, each.location, n) for n, each in enumerate(view.figures, 1) if each.health != 0]
    return villains + [Piece(hero.name, hero.location, None, hero.down) for hero in view.seats]


def _shortened(name: str, room: int) -> str:
    """As much of a name as fits: all of it, its first word, its initials, or its start."""
    words = re.findall(r"\w+", name.partition(" (")[0]) or [name]
    initials = words[0][0] + words[-1][0] if len(words) > 1 else words[0][:3]
    for text in (name, initials if name[-1].isdigit() else name.split()[0], initials, initials[:2]):
        if metrics("strong").horizontalAdvance(text) <= room:
            return text
    return name[-1] if name[-1].isdigit() else initials[0]


class Chip(Button):
    """A figure: square for the villain, round for a hero, hollow while KO'd."""

    def __init__(
        self, ring: QWidget, on_tap: Callable[[Piece], object], on_drop: Callable[[Piece, QPoint], object]
    ) -> None:
        super().__init__(on_click=lambda: on_tap(self.piece), elide=True)
        self.setParent(ring)
        self._on_drop, self._grip = on_drop, QPoint()
        self.piece, self.picked, self._dragged = Piece("?", "", None), False, False

    def show_piece(self, piece: Piece, picked: bool) -> None:
        if (piece, picked) != (self.piece, self.picked):
            self.piece, self.picked = piece, picked
            self.set(name=f"Figure: {piece.name}")
            self.setAccessibleDescription(f"At {piece.location}{', KO' * piece.down}")
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip, self._dragged = event.position().toPoint(), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shift = event.position().toPoint() - self._grip
        held = event.buttons() & Qt.MouseButton.LeftButton
        if held and (self._dragged or shift.manhattanLength() >= QApplication.startDragDistance()):
            self._dragged = True
            self.raise_()
            self.move(self.pos() + shift)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._dragged:
            super().mouseReleaseEvent(event)
            return
        self._dragged = False
        self.setDown(False)
        attempt(self, self._on_drop, self.piece, self.mapToParent(event.position().toPoint()))

    def paintEvent(self, event: QPaintEvent) -> None:
        villain, frame = bool(self.piece.figure), QRectF(self.rect()).adjusted(1, px(4), -1, -px(4))
        fill = theme.colour("accent") if villain else theme.blend("edge", "card", 0.45)
        pen = QPen(theme.colour("text"), 2) if self.picked or self.hasFocus() else QPen(Qt.PenStyle.NoPen)
        if self.piece.down:
            fill = theme.colour("card")
            pen = pen if self.picked else QPen(theme.colour("danger"), 2, Qt.PenStyle.DotLine)
        radius = px(5) if villain else min(frame.height(), frame.width()) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen)
            painter.setBrush(fill)
            painter.drawRoundedRect(frame, radius, radius)
            painter.setPen(theme.colour("on-accent" if villain else "text"))
            painter.setFont(theme.font("strong"))
            painter.drawText(frame, Qt.AlignmentFlag.AlignCenter, _shortened(self.piece.name, self.width() - px(6)))
