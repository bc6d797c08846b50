"""A list of any length, of which only the lines in sight are painted."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen, Qt
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from assistant.ui import theme
from assistant.ui.kit import attempt
from assistant.ui.kit.layout import SCROLL_BARS
from assistant.ui.kit.text import elided
from assistant.ui.theme import Role, px

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


class Line(NamedTuple):
    title: str
    detail: str = ""
    tag: str = ""
    """A word in `tone` at the end of the title's row."""
    tone: str = "accent"
    aside: str = ""
    """Quiet words at the end of the detail's row."""


class _Model(QAbstractListModel):
    def __init__(self, owner: "LineList[Any]") -> None:
        super().__init__(owner)
        self.items: list[Any] = []
        self.describe = owner.describe

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        line = self.describe(self.items[index.row()])
        return ". ".join(filter(None, (line.title, line.tag, line.detail, line.aside)))


class _Painter(QStyledItemDelegate):
    def __init__(self, model: _Model, height: int) -> None:
        super().__init__(model)
        self._model, self._height = model, px(height)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(40), self._height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line = self._model.describe(self._model.items[index.row()])
        box, state = option.rect.adjusted(1, 2, -px(4), -2), option.state
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            lit = state & QStyle.StateFlag.State_Selected
            edge = "text" if state & QStyle.StateFlag.State_HasFocus else "accent"
            painter.setPen(QPen(theme.colour(edge), 2) if lit else Qt.PenStyle.NoPen)
            painter.setBrush(theme.blend("accent", "card", 0.12) if lit else theme.colour("raised"))
            painter.drawRoundedRect(box, px(8), px(8))
        step = theme.metrics().height()
        second = bool(line.detail or line.aside)
        top = box.top() + (box.height() - step * (1 + second)) // 2
        first = QRect(box.left() + px(12), top, box.width() - px(24), step)
        _row(painter, first, (line.title, "strong", "text"), (line.tag, "heading", line.tone))
        _row(painter, first.translated(0, step), (line.detail, "body", "quiet"), (line.aside, "body", "quiet"))
        painter.restore()


def _row(painter: QPainter, box: QRect, left: tuple[str, Role, str], right: tuple[str, Role, str]) -> None:
    room = box.width()
    for (text, role, tone), side in ((right, Qt.AlignmentFlag.AlignRight), (left, Qt.AlignmentFlag.AlignLeft)):
        if text:
            shown = elided(theme.metrics(role), " ".join(text[:300].split()), room)
            painter.setFont(theme.font(role))
            painter.setPen(theme.colour(tone))
            painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, shown)
            room -= theme.metrics(role).horizontalAdvance(shown) + px(16)


class LineList(QListView, Generic[T]):
    """`on_select` follows the chosen item, `on_enter` Enter or a double click, and `on_end` scrolling near the end."""

    def __init__(
        self,
        name: str,
        describe: Callable[[T], Line],
        on_select: Callable[[], object],
        *,
        on_enter: Callable[[], object] | None = None,
        on_end: Callable[[], object] | None = None,
        height: int = 52,
    ) -> None:
        super().__init__()
        self.describe, self._on_select, self._on_enter, self._on_end = describe, on_select, on_enter, on_end
        self._pressed = False
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self._model, height))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.verticalScrollBar().setStyleSheet(theme.sheet(SCROLL_BARS))
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.selectionModel().currentChanged.connect(self._selected)

    @property
    def items(self) -> Sequence[T]:
        return self._model.items

    @property
    def chosen(self) -> T | None:
        index = self.currentIndex()
        return self.items[index.row()] if index.isValid() else None

    def set(self, items: Sequence[T]) -> None:
        """Replaces the items and chooses the first."""
        self._model.beginResetModel()
        self._model.items = []
        self._model.endResetModel()
        self.extend(items)
        if not items:
            self._selected()

    def extend(self, items: Sequence[T]) -> None:
        if items:
            count = len(self.items)
            self._model.beginInsertRows(_TOP, count, count + len(items) - 1)
            self._model.items.extend(items)
            self._model.endInsertRows()
            if not count:
                self.choose(0)

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(max(0, min(row, len(self.items) - 1))))

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(60))

    def _selected(self) -> None:
        self._on_select()

    def _scrolled(self, value: int) -> None:
        bar = self.verticalScrollBar()
        if self._on_end and value and value >= bar.maximum() - bar.pageStep():
            attempt(self, self._on_end)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.items and not event.isAutoRepeat():
            attempt(self, self._on_enter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, unlit = True, not self.selectedIndexes()
        super().mousePressEvent(event)
        if unlit:  # The current item has not changed, but it is chosen again.
            self._selected()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The first click may have been on the screen that this one replaced.
        if self._pressed and self.indexAt(event.position().toPoint()).isValid():
            attempt(self, self._on_enter)

    def hideEvent(self, event: object) -> None:
        self._pressed = False
