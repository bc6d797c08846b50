"""The ring of six Locations, with figures that move by tap or by drag."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.games.united.panels import menus
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.chip import Chip, Piece, label, pieces
from assistant.games.united.panels.tile import Tile
from assistant.games.united.rules.state import RING, VILLAIN
from assistant.ui import theme
from assistant.ui.theme import metrics, px

_TILE_HEIGHT = 104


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

    def refresh(self, *, lit: Collection[str] = (), marked: Collection[str] = ()) -> None:
        """`marked` Locations are shown with a Phoenix Force Threat that is not in the game yet."""
        view = self._panel.view
        figures, threats = pieces(view), {threat.location: threat for threat in view.threats}
        if self._picked not in figures:
            self._picked = None
        for tile, name in zip(self.tiles, view.locations, strict=True):
            tile.show_place(threats[name], name in lit, name in marked)
            tile.on_click = partial(self.on_location, name)
            tile.menu_button.on_click = partial(menus.location, self._panel, threats[name])
        while len(self.chips) < len(figures):
            self.chips.append(Chip(self, self.select, self.drop))
        mover = self._mover()
        for index, chip in enumerate(self.chips):
            if index < len(figures):
                chip.show_piece(figures[index], figures[index] == mover)
            chip.setVisible(index < len(figures))
        self._place_chips()

    def _mover(self) -> Piece | None:
        turn = self._panel.view.turn
        if not self._panel.view.mirror:
            return self._picked  # On the Set-up panel, a stray tap must not start the mirroring.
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
        shown = [chip for chip in self.chips if not chip.isHidden()]
        figures = [chip.piece for chip in shown]
        for tile in self.tiles:
            here = [chip for chip in shown if tile.threat and chip.piece.location == tile.threat.location]
            room, crowded = tile.width() - px(12), len(here) > 2
            tile.show_crowded(crowded)
            half, height = (len(here) + 1) // 2, px(27 if crowded else 40)
            rows = (here[:half], here[half:]) if crowded else (here,)
            for number, chips in enumerate(rows):
                x, y = tile.x() + px(6), tile.geometry().bottom() - px(2) - height * (len(rows) - number)
                wanted = [metrics("strong").horizontalAdvance(chip.piece.name) + px(20) for chip in chips]
                for chip, whole in zip(chips, wanted, strict=True):
                    width = whole if sum(wanted) <= room else room // len(chips)
                    chip.show_label(label(chip.piece, figures, width - px(8)))
                    chip.setGeometry(x, y, width, height)
                    x += width

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        across, down = int(width * 0.31), max(px(_TILE_HEIGHT), height // 5)
        upper = height // 2 - down - max(px(12), (height - 3 * down) // 5)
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
