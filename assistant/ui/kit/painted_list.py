"""A list that paints only the rows in sight, however many it has."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen, Qt
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from assistant.ui import theme
from assistant.ui.kit import attempt, tip
from assistant.ui.kit.layout import SCROLL_BARS
from assistant.ui.kit.text import ALIGN, Align, elided
from assistant.ui.theme import Role, px

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex


def write(
    painter: QPainter, box: QRect, text: str, role: Role = "body", tone: str = "text", align: Align = "left"
) -> None:
    """One line, elided to its box."""
    painter.setFont(theme.font(role))
    painter.setPen(theme.colour(tone))
    painter.drawText(box, ALIGN[align] | Qt.AlignmentFlag.AlignVCenter, elided(theme.metrics(role), text, box.width()))


class _Painter(QStyledItemDelegate):
    def __init__(self, view: QListView, height: int, draw: Callable[[QPainter, QRect, int], None]) -> None:
        super().__init__(view)
        self._height, self._draw = height, draw

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        focused = option.state & QStyle.StateFlag.State_HasFocus
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if focused or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(QPen(theme.colour("text" if focused else "raised"), 2))
            painter.setBrush(theme.colour("raised"))
            painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), px(8), px(8))
        self._draw(painter, option.rect.adjusted(px(8), px(5), -px(8), -px(5)), index.row())
        painter.restore()


class PaintedList(QListView, Generic[T]):
    """`describe` words a row for a screen reader and its tooltip. A click or Enter calls `on_pick`."""

    def __init__(
        self,
        name: str,
        height: int,
        draw: Callable[[QPainter, QRect, T], None],
        describe: Callable[[T], str],
        on_pick: Callable[[T], object],
    ) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self.words = QStringListModel(self)
        self._describe, self._on_pick = describe, on_pick
        self.setModel(self.words)
        self.setItemDelegate(_Painter(self, px(height), lambda painter, box, at: draw(painter, box, self.items[at])))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setStyleSheet(theme.sheet(SCROLL_BARS))
        self.viewport().setAutoFillBackground(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.entered.connect(lambda index: tip(self.viewport(), index.data()))

    def set(self, items: Sequence[T]) -> None:
        if items != self.items:
            self.items = items
            self.words.setStringList([self._describe(item) for item in items])

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(60))

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            attempt(self, self._on_pick, self.items[index.row()])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pick(self.indexAt(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have put another row under the pointer."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self.currentIndex())
        else:
            super().keyPressEvent(event)
