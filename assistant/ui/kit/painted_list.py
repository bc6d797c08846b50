"""Lists that paint only the rows in sight, however many they have."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen, Qt
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from assistant.ui import theme
from assistant.ui.kit.host import attempt
from assistant.ui.kit.layout import SCROLL_BARS
from assistant.ui.kit.text import ALIGN, Align, elided, set_type, tip
from assistant.ui.theme import Role, px

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Draw = Callable[[QPainter, QRect, T], None]
_TOP = QModelIndex()
_STATE = QStyle.StateFlag


def write(
    painter: QPainter, box: QRect, text: str, role: Role = "body", tone: str = "text", align: Align = "left"
) -> None:
    """One line, elided to its box."""
    set_type(painter, role, tone)
    painter.drawText(box, ALIGN[align] | Qt.AlignmentFlag.AlignVCenter, elided(theme.metrics(role), text, box.width()))


class _Model(QAbstractListModel):
    def __init__(self, owner: QListView, describe: Callable[[Any], str]) -> None:
        super().__init__(owner)
        self.items: list[Any] = []
        self._describe = describe

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return self._describe(self.items[index.row()]) if role == Qt.ItemDataRole.AccessibleTextRole else None


class _Painter(QStyledItemDelegate):
    def __init__(self, model: _Model, height: int, draw: Draw[Any]) -> None:
        super().__init__(model)
        self._model, self._height, self._draw = model, px(height), draw

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(40), self._height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box = option.rect.adjusted(1, 2, -px(4), -2)
        chosen, focused = option.state & _STATE.State_Selected, option.state & _STATE.State_HasFocus
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen or focused or option.state & _STATE.State_MouseOver:
            painter.setPen(QPen(theme.colour("text" if focused else "accent" if chosen else "raised"), 2))
            painter.setBrush(theme.blend("accent", "card", 0.12) if chosen else theme.colour("raised"))
            painter.drawRoundedRect(box, px(8), px(8))
        self._draw(painter, box.adjusted(px(10), px(3), -px(10), -px(3)), self._model.items[index.row()])
        painter.restore()


class PaintedList(QListView, Generic[T]):
    """`describe` words a row for a screen reader. Enter calls `on_enter` with the current item."""

    def __init__(
        self, name: str, height: int, draw: Draw[T], describe: Callable[[T], str], on_enter: Callable[[T], object]
    ) -> None:
        super().__init__()
        self._model, self._on_enter = _Model(self, describe), on_enter
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self._model, height, draw))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setStyleSheet(theme.sheet(SCROLL_BARS))
        self.viewport().setAutoFillBackground(False)
        self._pressed_row = -1

    @property
    def items(self) -> Sequence[T]:
        return self._model.items

    def set(self, items: Sequence[T]) -> None:
        self._model.beginResetModel()
        self._model.items = list(items)
        self._model.endResetModel()

    def extend(self, items: Sequence[T]) -> None:
        if items:
            self._model.beginInsertRows(_TOP, len(self.items), len(self.items) + len(items) - 1)
            self._model.items.extend(items)
            self._model.endInsertRows()

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(60))

    def _press(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        self._pressed_row = self.indexAt(event.position().toPoint()).row() if left else -1

    def _tapped(self, event: QMouseEvent) -> QModelIndex:
        """The row that a release ends a tap on. A press alone does nothing, since it may begin a swipe."""
        index, pressed, self._pressed_row = self.indexAt(event.position().toPoint()), self._pressed_row, -1
        return index if index.row() == pressed else _TOP

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():  # Qt would choose each row that a drag passes.
            super().mouseMoveEvent(event)

    def _enter(self, index: QModelIndex) -> None:
        if index.isValid():
            attempt(self, self._on_enter, self.items[index.row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._enter(self.currentIndex())


class ButtonList(PaintedList[T]):
    """Each row works as a button does: one click is Enter, and none stays chosen."""

    def __init__(
        self, name: str, height: int, draw: Draw[T], describe: Callable[[T], str], on_enter: Callable[[T], object]
    ) -> None:
        super().__init__(name, height, draw, describe, on_enter)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.entered.connect(lambda index: tip(self.viewport(), describe(self.items[index.row()])))

    def set(self, items: Sequence[T]) -> None:
        if list(items) != self.items:
            super().set(items)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._enter(self._tapped(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have put another row under the pointer."""
