"""A figure on the ring."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QApplication, QWidget

from assistant.games.united.rules.catalogue import unbracketed
from assistant.games.united.rules.ring import MoveFigure
from assistant.games.united.rules.views import BattleView
from assistant.ui import theme
from assistant.ui.kit import Button, Person, attempt
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.text import elided, set_type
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


def _one_word(name: str) -> str:
    first, *rest = unbracketed(name).split() or [name]
    return rest[0] if rest and first in ("Black", "Captain", "Doctor") else first


def label(piece: Piece, others: Iterable[Piece], room: int) -> str:
    """As much of a name as fits. One word of a hero's will do, unless another figure shares it."""
    name, first = unbracketed(piece.name), _one_word(piece.name)
    if metrics("strong").horizontalAdvance(name) <= room:
        return name
    if piece.figure and name[-1].isdigit():
        return name[-1]
    shared = any(other != piece and _one_word(other.name) == first for other in others)
    return elided(metrics("strong"), name if piece.figure or shared else first, room).removeprefix("…") or name[0]


class Chip(Button):
    """A figure: square for the villain, round for a hero, hollow while KO'd."""

    def __init__(
        self, ring: QWidget, on_tap: Callable[[Piece], object], on_drop: Callable[[Piece, QPoint], object]
    ) -> None:
        self.piece, self.picked, self._dragged = Piece("?", "", None), False, False
        super().__init__(on_click=lambda: on_tap(self.piece), elide=True)
        self.setParent(ring)
        self._on_drop, self._grip = on_drop, QPoint()
        self.label = ""

    def show_piece(self, piece: Piece, picked: bool) -> None:
        if (piece, picked) != (self.piece, self.picked):
            self.piece, self.picked = piece, picked
            self.set(name=f"Figure: {piece.name}")
            self.update()

    def spoken(self) -> str:
        person = self.face.person
        player = f"{person.player}. " if person and person.player else ""
        return f"{player}At {self.piece.location}{', KO' if self.piece.down else ''}"

    def show_label(self, text: str) -> None:
        if text != self.label:
            self.label = text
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
        paint_cached(self, (self.piece, self.label, self.face.person, self.picked, self.hasFocus()), self._paint)

    def _paint(self, painter: QPainter) -> None:
        inset = max(1, (self.height() - px(30)) // 2)
        villain, frame = bool(self.piece.figure), QRectF(self.rect()).adjusted(1.5, inset, -1.5, -inset)
        person = self.face.person or Person(self.piece.name)
        fill = theme.colour(person.ink)
        pen = QPen(theme.colour("text"), 3) if self.picked or self.hasFocus() else QPen(Qt.PenStyle.NoPen)
        if self.piece.down:
            fill = theme.colour("card")
            pen = pen if self.picked else QPen(theme.colour(person.ink), 2, Qt.PenStyle.DotLine)
        radius = px(5) if villain else min(frame.height(), frame.width()) / 2
        painter.setPen(pen)
        painter.setBrush(fill)
        painter.drawRoundedRect(frame, radius, radius)
        cut_short = len(self.label.rstrip("…")) < min(3, len(self.piece.name))
        set_type(painter, "strong", "text" if self.piece.down else "on-accent")
        painter.drawText(
            frame, Qt.AlignmentFlag.AlignCenter, person.initial if cut_short and not villain else self.label
        )
