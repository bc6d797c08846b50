"""A grid with a row for each opponent and a column for each hero. It paints only the cells in sight."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRect, QSize
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from assistant.core.words import counted, folded
from assistant.store.history.grid import Meeting
from assistant.ui import theme
from assistant.ui.icons import draw_icon
from assistant.ui.kit import attempt
from assistant.ui.kit.layout import SCROLL_BARS
from assistant.ui.kit.painted_list import Index, write
from assistant.ui.kit.text import fitted
from assistant.ui.theme import px

_CELL, _HERO_NAMES, _OPPONENT_NAMES = 40, 132, 250
_PITCH = 15
"""From one line of a name to the next."""
_TOP = QModelIndex()
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole


class _Pairings(QAbstractTableModel):
    def __init__(self, owner: QTableView) -> None:
        super().__init__(owner)
        self.heroes: Sequence[str] = ()
        self.opponents: Sequence[str] = ()
        self.met: Mapping[tuple[str, str], Meeting] = {}
        self.levels: Sequence[tuple[str, str]] = ()
        """Each difficulty's name and mark, the easiest first."""

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.opponents)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.heroes)

    def pair(self, index: Index) -> tuple[str, str]:
        return self.heroes[index.column()], self.opponents[index.row()]

    def meeting(self, index: Index) -> Meeting:
        hero, opponent = self.pair(index)
        return self.met.get((folded(hero), folded(opponent)), Meeting())

    def words(self, index: Index) -> str:
        met, pair = self.meeting(index), " against ".join(self.pair(index))
        if not met.won:
            return f"{pair}: not beaten in {counted(met.played, 'game')}" if met.played else f"{pair}: not played yet"
        level = f" on {self.levels[met.hardest][0]}" if met.hardest >= 0 else ""
        return f"{pair}: beaten{level}, {met.won} of {met.played} won"

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return self.words(index) if role == _SPOKEN else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        names = self.heroes if orientation == Qt.Orientation.Horizontal else self.opponents
        return names[section] if role in (Qt.ItemDataRole.DisplayRole, _SPOKEN) and section < len(names) else None


class _Cells(QStyledItemDelegate):
    def __init__(self, view: "GridView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        pairings, tone, now = self._view.pairings, self._view.tone, self._view.currentIndex()
        met, box = pairings.meeting(index), option.rect.adjusted(2, 2, -2, -2)
        in_line = index.row() == now.row() or index.column() == now.column()
        current = index == now and option.state & (QStyle.StateFlag.State_HasFocus | QStyle.StateFlag.State_MouseOver)
        fill = theme.blend("raised", "card", 1.0 if in_line else 0.45)
        if met.won:
            fill = theme.colour(tone) if met.hardest > 0 else theme.blend(tone, "card", 0.3)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme.colour("text"), 3) if current else QPen(theme.colour(tone if met.won else "line"), 1))
        painter.setBrush(fill)
        painter.drawRoundedRect(box, px(6), px(6))
        icon = box.adjusted(px(9), px(9), -px(9), -px(9))
        if met.hardest >= 0:
            write(
                painter, box, pairings.levels[met.hardest][1], "title", "on-accent" if met.hardest else "text", "centre"
            )
        elif met.played:
            draw_icon(painter, "check" if met.won else "close", icon, "text" if met.won else "danger")
        elif current:
            draw_icon(painter, "plus", icon, "text")
        painter.restore()


def name_lines(name: str, width: int, role: theme.Role = "body") -> list[str]:
    """A long name takes two lines, since its end is often all that tells it from its neighbour."""
    metrics = theme.metrics(role)
    if metrics.horizontalAdvance(name) <= width:
        return [name]
    first, bracket, rest = name.partition(" (")
    return [first, f"({rest}"] if bracket else fitted(metrics, name, width, 2).split("\n")


class _Names(QHeaderView):
    """The heroes' names stand upright, so that a column is no wider than its cells."""

    def __init__(self, orientation: Qt.Orientation, view: "GridView") -> None:
        super().__init__(orientation, view)
        self._view, self._across = view, orientation == Qt.Orientation.Horizontal
        self.setAccessibleName("Heroes" if self._across else "Opponents")
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(px(_CELL))
        self.setDefaultSectionSize(px(_CELL))
        self.viewport().setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return QSize(px(_OPPONENT_NAMES), px(_HERO_NAMES))

    def paintSection(self, painter: QPainter, rect: QRect, index: int) -> None:
        name, now = str(self.model().headerData(index, self.orientation())), self._view.currentIndex()
        current = index == (now.column() if self._across else now.row())
        painter.save()
        if self._across:
            painter.translate(rect.bottomLeft())
            painter.rotate(-90)
            rect = QRect(0, 0, rect.height(), rect.width())
        role: theme.Role = "strong" if current else "body"
        tone = self._view.tone if current else "text"
        box = rect.adjusted(px(6), 0, -px(6), 0)
        lines, pitch = name_lines(name, box.width(), role), px(_PITCH)
        for at, line in enumerate(lines):
            place = box.translated(0, pitch * at - pitch * (len(lines) - 1) // 2)
            write(painter, place, line, role, tone, "left" if self._across else "right")
        painter.restore()


class GridView(QTableView):
    """The arrow keys or the pointer choose a cell, which `on_move` is told of. Enter or a click calls `on_pick`."""

    def __init__(self, on_pick: Callable[[str, str, Meeting], object], on_move: Callable[[str], object]) -> None:
        super().__init__()
        self.pairings, self.tone = _Pairings(self), "accent"
        self._on_pick, self._on_move, self._pressed = on_pick, on_move, _TOP
        self.setHorizontalHeader(_Names(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_Names(Qt.Orientation.Vertical, self))
        self.setModel(self.pairings)
        self.setItemDelegate(_Cells(self))
        self.setAccessibleName("Heroes against villains")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setCornerButtonEnabled(False)
        for corner in self.findChildren(QAbstractButton):
            corner.setAccessibleName("Opponents down, heroes across")
        self.setStyleSheet(
            theme.sheet("QTableView, QHeaderView, QTableCornerButton::section { background: $card; border: none; }")
        )
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setStyleSheet(theme.sheet(SCROLL_BARS))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def set(
        self,
        heroes: Sequence[str],
        opponents: Sequence[str],
        met: Mapping[tuple[str, str], Meeting],
        levels: Mapping[str, str],
    ) -> None:
        pairings, now = self.pairings, (heroes, opponents, met, list(levels.items()))
        if now != (pairings.heroes, pairings.opponents, pairings.met, pairings.levels):
            pairings.beginResetModel()
            pairings.heroes, pairings.opponents, pairings.met, pairings.levels = now
            pairings.endResetModel()
            self._on_move("")

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        for part in (self, self.horizontalHeader(), self.verticalHeader()):
            part.viewport().update()
        self._on_move(self.pairings.words(current) if current.isValid() else "")

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            attempt(self, self._on_pick, *self.pairings.pair(index), self.pairings.meeting(index))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._pick(self.currentIndex())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and not event.buttons():
            self.setAutoScroll(False)  # Nothing may move under the pointer.
            self.setCurrentIndex(index)
            self.setAutoScroll(True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = (
            self.indexAt(event.position().toPoint()) if event.button() == Qt.MouseButton.LeftButton else _TOP
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, _TOP
        if pressed == self.indexAt(event.position().toPoint()):
            self._pick(pressed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has already opened a sheet."""
