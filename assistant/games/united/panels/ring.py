"""The ring of six Locations, with figures that move by tap or by drag."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent, Qt
from PySide6.QtWidgets import QApplication, QWidget

from assistant.games.united.panels import menus
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.rules.ring import MoveFigure
from assistant.games.united.rules.state import RING, VILLAIN
from assistant.games.united.rules.view import BattleView
from assistant.games.united.rules.view_parts import ThreatView
from assistant.ui import theme
from assistant.ui.kit import Button, attempt, tip
from assistant.ui.kit.text import elided
from assistant.ui.theme import metrics, px

_TILE_HEIGHT = 90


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
    words = name.replace("-", " ").split()
    initials = "".join(word[0] for word in words if word[0].isalnum())[:2] if len(words) > 1 else ""
    for text in (name, initials if name[-1].isdigit() else name.split()[0], initials or name[:3], name[:2]):
        if metrics("strong").horizontalAdvance(text) <= room:
            return text
    return name[-1] if name[-1].isdigit() else name[0]


class Chip(Button):
    """A figure: square for the villain, round for a hero, hollow while KO'd."""

    def __init__(self, ring: "Ring") -> None:
        super().__init__(on_click=lambda: ring.select(self.piece), elide=True)
        self.setParent(ring)
        self._ring, self._grip = ring, QPoint()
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
        attempt(self, self._ring.drop, self.piece, self.mapToParent(event.position().toPoint()))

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


class Tile(Button):
    def __init__(self, ring: "Ring") -> None:
        super().__init__(kind="tile", elide=True)
        self.setParent(ring)
        self.threat: ThreatView | None = None
        self._marked = False
        self.menu_button = Button(kind="plain", icon="more")
        self.menu_button.setParent(ring)

    def show_place(self, threat: ThreatView, lit: bool, marked: bool) -> None:
        self.set(name=f"Location: {threat.location}", lit=lit or marked)
        if (threat, marked) != (self.threat, self._marked):
            self.threat, self._marked = threat, marked
            self.menu_button.set(name=f"Threat at {threat.location}")
            self.update()

    def enterEvent(self, event: object) -> None:
        if self.threat:
            tip(self, f"{self.threat.location}\n{self.threat.name}\n{self.threat.text}".strip())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if (threat := self.threat) is None:
            return
        force = self._marked or (threat.phoenix_force and not threat.cleared)
        words = "Phoenix Force" if force else "Cleared" if threat.cleared else threat.name
        crisis = f"{threat.crisis} Crisis · " if threat.crisis else ""
        room, top = self.width() - px(20), px(7) + metrics().ascent()
        with QPainter(self) as painter:
            painter.setFont(theme.font("strong"))
            painter.setPen(theme.colour("text"))
            painter.drawText(px(10), top, elided(metrics("strong"), threat.location, room))
            painter.setFont(theme.font())
            painter.setPen(theme.colour("accent" if force else "good" if threat.cleared else "quiet"))
            painter.drawText(px(10), top + metrics().height(), elided(metrics(), crisis + words, room - px(24)))


class Ring(QWidget):
    """A tap on a Location moves the picked figure there, or else the one whose turn it is."""

    def __init__(self, panel: BattlePanel, middle: QWidget) -> None:
        super().__init__()
        self._panel, self._middle = panel, middle
        self._picked: Piece | None = None
        self.on_location: Callable[[str], object] = self._move_to
        self.tiles = [Tile(self) for _ in range(RING)]
        self.chips: list[Chip] = []
        middle.setParent(self)

    def refresh(self, marked: Collection[str] = ()) -> None:
        view = self._panel.view
        figures, threats = pieces(view), {threat.location: threat for threat in view.threats}
        if self._picked not in figures:
            self._picked = None
        reached = {
            hero.location for hero in view.seats if view.bam and hero.name in view.bam.hit + view.bam.choose_from
        }
        for tile, name in zip(self.tiles, view.locations, strict=True):
            tile.show_place(threats[name], name in reached, name in marked)
            tile.on_click = partial(self.on_location, name)
            tile.menu_button.on_click = partial(menus.location, self._panel, threats[name])
        while len(self.chips) < len(figures):
            self.chips.append(Chip(self))
        mover = self._mover()
        for index, chip in enumerate(self.chips):
            if index < len(figures):
                chip.show_piece(figures[index], figures[index] == mover)
            chip.setVisible(index < len(figures))
        self._place_chips()

    def _mover(self) -> Piece | None:
        turn = self._panel.view.turn
        mine = [each for each in pieces(self._panel.view) if (each.figure if turn == VILLAIN else not each.figure)]
        mine = [each for each in mine if turn in (VILLAIN, each.name)]
        return self._picked or (mine[0] if len(mine) == 1 else None)

    def select(self, piece: Piece) -> None:
        self._picked = None if piece == self._picked else piece
        self._panel.changed()
        if self._picked:
            self._panel.shell.say(f"Tap the Location that {piece.name} moves to.", "mirror")

    def _move_to(self, location: str) -> None:
        piece = self._mover()
        if piece is None:
            self._panel.shell.say("Tap a figure first, then where it goes.", "mirror")
        elif piece.location != location:
            self._panel.play(piece.moved_to(location))

    def drop(self, piece: Piece, point: QPoint) -> None:
        self._place_chips()
        for tile, name in zip(self.tiles, self._panel.view.locations, strict=True):
            if tile.geometry().contains(point) and name != piece.location:
                self._panel.play(piece.moved_to(name))

    def _place_chips(self) -> None:
        for tile in self.tiles:
            here = [
                c for c in self.chips if not c.isHidden() and tile.threat and c.piece.location == tile.threat.location
            ]
            wanted = [metrics("strong").horizontalAdvance(chip.piece.name) + px(20) for chip in here]
            room, x = tile.width() - px(12), tile.x() + px(6)
            for chip, width in zip(here, wanted, strict=True):
                width = width if sum(wanted) <= room else room // len(here)
                chip.setGeometry(x, tile.geometry().bottom() - px(42), width, px(40))
                x += width

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        across, down = int(width * 0.31), max(px(_TILE_HEIGHT), height // 5)
        upper = height // 2 - down - max(px(8), (height - 4 * down) // 4 + px(16))
        lower, middle, right = height - upper - down, (width - across) // 2, width - across
        corners = (middle, 0), (right, upper), (right, lower), (middle, height - down), (0, lower), (0, upper)
        for tile, (x, y) in zip(self.tiles, corners, strict=True):
            tile.setGeometry(x, y, across, down)
            tile.menu_button.setGeometry(x + across - px(40), y + px(16), px(40), px(40))
        self._middle.setGeometry(
            QRect(across, down, width - 2 * across, height - 2 * down).adjusted(px(6), 2, -px(6), -2)
        )
        self._place_chips()

    def paintEvent(self, event: QPaintEvent) -> None:
        tile = self.tiles[0]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("line"), 2))
            across, down = tile.width() * 0.42, tile.height() * 0.5
            painter.drawEllipse(QRectF(self.rect()).adjusted(across, down, -across, -down))
