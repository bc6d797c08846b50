"""The ring of six Locations, with figures that move by tap or by drag."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent, Qt
from PySide6.QtWidgets import QWidget

from assistant.games.united.panels import menus
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.chip import Chip, Piece, label, pieces
from assistant.games.united.panels.tile import Tile
from assistant.games.united.rules.battle import RING, VILLAIN
from assistant.ui import theme
from assistant.ui.kit import Button
from assistant.ui.kit.picture import paint_cached
from assistant.ui.theme import metrics, px

_MIDDLE = 178
"""What the longest question needs."""
_GAP = 10
_CLOCKWISE = ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1))
_LEAST_TILE = 104
_FULL_TILE = 128
"""High enough for two rows of full-sized figures."""


class Ring(QWidget):
    """A tap on a Location moves the picked figure there, or else the one whose turn it is.

    A tap where that figure already stands, or a right click, opens the Location's menu.
    """

    def __init__(self, panel: BattlePanel, middle: QWidget | None, *, chip_height: int = 40) -> None:
        """Without a `middle` it is two rows of three. `chip_height` is the most that figures get in two rows."""
        super().__init__()
        self._panel, self._middle, self._chip_height = panel, middle, chip_height
        self.picked: Piece | None = None
        self._picked_in = ""
        """The turn in which a figure was picked: in the next, a tap moves the one whose turn it is again."""
        self.on_location: Callable[[str], object] = self.move_to
        self.tiles = [Tile(self, slots=middle is not None) for _ in range(RING)]
        self.chips: list[Chip] = []
        self.threats = Button("Locations…", partial(menus.locations, panel), name="Threats and Locations")
        self.threats.setParent(self)
        self.threats.setVisible(middle is not None)
        if middle:
            middle.setParent(self)

    def refresh(self, *, lit: Collection[str] = (), marked: Collection[str] = ()) -> None:
        """`marked` Locations are those that the players have tapped so far, for a question about several."""
        view = self._panel.view
        figures, threats = pieces(view), {threat.location: threat for threat in view.threats}
        if self.picked not in figures or self._picked_in != self._panel.moment:
            self.picked = None
        for tile, name in zip(self.tiles, view.locations, strict=True):
            tile.show_place(threats[name], name in lit, name in marked)
            tile.on_click = partial(self.on_location, name)
            tile.on_menu = partial(menus.location, self._panel, threats[name])
        while len(self.chips) < len(figures):
            self.chips.append(Chip(self, self.select, self.drop))
        mover = self._mover()
        for index, chip in enumerate(self.chips):
            if index < len(figures):
                chip.dress(person=self._panel.person(VILLAIN if figures[index].figure else figures[index].name))
                chip.show_piece(figures[index], figures[index] == mover)
            chip.setVisible(index < len(figures))
        self._place_chips()

    def _mover(self) -> Piece | None:
        """The figure that a tap on a Location moves."""
        view = self._panel.view
        if self.picked or not view.mirror:
            return self.picked  # On the Set-up panel, a stray tap must not start the mirroring.
        if view.turn == VILLAIN:
            acting = [each for each in pieces(view) if each.figure]
        else:
            acting = [each for each in pieces(view) if not each.figure and each.name == view.turn]
        return acting[0] if len(acting) == 1 else None

    def select(self, piece: Piece) -> None:
        self.picked = None if piece == self.picked else piece
        self._picked_in = self._panel.moment
        self._panel.changed()
        if self.picked:
            self._panel.shell.say(f"Tap the Location that {piece.name} moves to.", "mirror")

    def move_to(self, location: str) -> None:
        piece = self._mover()
        if piece is None:
            self._panel.shell.say("Tap a figure first, then where it goes.", "mirror")
        elif piece.location != location:
            self._panel.play(piece.moved_to(location))
        else:
            menus.location(self._panel, next(each for each in self._panel.view.threats if each.location == location))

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
            room, crowded = tile.width() - px(12), self._middle is not None and len(here) > 2
            half, spare = (len(here) + 1) // 2, tile.height() - 2 * metrics().height() - px(8)
            height = min(px(self._chip_height), spare // 2) if crowded else px(40)
            rows = (here[:half], here[half:]) if crowded else (here,)
            tile.leave_room(height * len(rows) if here else 0)
            for number, chips in enumerate(rows):
                x, y = tile.x() + px(6), tile.geometry().bottom() - px(2) - height * (len(rows) - number)
                wanted = [metrics("strong").horizontalAdvance(chip.piece.name) + px(20) for chip in chips]
                for chip, whole in zip(chips, wanted, strict=True):
                    width = whole if sum(wanted) <= room else room // len(chips)
                    chip.show_label(label(chip.piece, figures, width - px(8)))
                    chip.setGeometry(x, y, width, height)
                    x += width

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._middle:
            self._arrange_around(self._middle)
        else:
            across, down = (self.width() - 2 * px(_GAP)) // 3, (self.height() - px(_GAP)) // 2
            for tile, (column, line) in zip(self.tiles, _CLOCKWISE, strict=True):
                tile.setGeometry(column * (across + px(_GAP)), line * (down + px(_GAP)), across, down)
        self._place_chips()

    def _arrange_around(self, inside: QWidget) -> None:
        width, height = self.width(), self.height()
        across = int(width * 0.31)
        down = max(px(_LEAST_TILE), min(px(_FULL_TILE), (height - px(_MIDDLE)) // 2), height // 5)
        upper = height // 2 - down - max(px(12), (height - 3 * down) // 5)
        lower, middle, right = height - upper - down, (width - across) // 2, width - across
        corners = (middle, 0), (right, upper), (right, lower), (middle, height - down), (0, lower), (0, upper)
        for tile, (x, y) in zip(self.tiles, corners, strict=True):
            tile.setGeometry(x, y, across, down)
        corner = self.threats.sizeHint()
        self.threats.setGeometry(width - corner.width(), height - corner.height(), corner.width(), corner.height())
        inside.setGeometry(QRect(across, down, width - 2 * across, height - 2 * down).adjusted(px(6), 2, -px(6), -2))

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, None, self._paint)

    def _paint(self, painter: QPainter) -> None:
        if self._middle is None:
            self._paint_arrows(painter)
            return
        tile = self.tiles[0]
        painter.setPen(QPen(theme.colour("line"), 2))
        across, down = tile.width() * 0.42, tile.height() * 0.5
        painter.drawEllipse(QRectF(self.rect()).adjusted(across, down, -across, -down))

    def _paint_arrows(self, painter: QPainter) -> None:
        """An arrowhead in each gap shows which way is clockwise."""
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("quiet"))
        for tile, following in zip(self.tiles, (*self.tiles[1:], self.tiles[0]), strict=True):
            way = QLineF(QRectF(tile.geometry()).center(), QRectF(following.geometry()).center())
            ahead = QPointF(way.dx(), way.dy()) * (px(4) / max(1, way.length()))
            aside, middle = QPointF(ahead.y(), -ahead.x()) * 1.6, way.center()
            painter.drawPolygon([middle + ahead, middle - ahead + aside, middle - ahead - aside])
