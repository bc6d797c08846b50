"""A list of titles with a line of detail each, of which one is chosen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QRect
from PySide6.QtGui import QMouseEvent, QPainter

from assistant.ui import theme
from assistant.ui.kit.host import attempt
from assistant.ui.kit.painted_list import PaintedList, write
from assistant.ui.theme import Role, px

T = TypeVar("T")


class Drawn(Protocol):
    """What a list needs of a row. `Line` is the usual one."""

    def spoken(self) -> str: ...

    def draw(self, painter: QPainter, box: QRect) -> None: ...


class Line(NamedTuple):
    title: str
    detail: str = ""
    tag: str = ""
    """A word in `tone` at the end of the title's row."""
    tone: str = "accent"
    aside: str = ""
    """Quiet words at the end of the detail's row."""

    def spoken(self) -> str:
        return ". ".join(filter(None, (self.title, self.tag, self.detail, self.aside)))

    def draw(self, painter: QPainter, box: QRect) -> None:
        step = theme.metrics().height()
        rows = 2 if self.detail or self.aside else 1
        first = QRect(box.left(), box.top() + (box.height() - step * rows) // 2, box.width(), step)
        _row(painter, first, (self.title, "strong", "text"), (self.tag, "heading", self.tone))
        _row(painter, first.translated(0, step), (self.detail, "body", "quiet"), (self.aside, "body", "quiet"))


def _row(painter: QPainter, box: QRect, left: tuple[str, Role, str], right: tuple[str, Role, str]) -> None:
    taken = theme.text_width(right[0], right[1]) + px(16) if right[0] else 0
    write(painter, box, *right, "right")
    write(painter, box.adjusted(0, 0, -taken, 0), " ".join(left[0][:300].split()), *left[1:])


class LineList(PaintedList[T]):
    """`on_select` follows the chosen item, `on_enter` Enter or a double click, and `on_end` scrolling near the end."""

    def __init__(
        self,
        name: str,
        line_of: Callable[[T], Drawn],
        on_select: Callable[[], object],
        *,
        on_enter: Callable[[], object] = lambda: None,
        on_end: Callable[[], object] | None = None,
        height: int = 52,
    ) -> None:
        def draw(painter: QPainter, box: QRect, item: T) -> None:
            line_of(item).draw(painter, box)

        super().__init__(name, height, draw, lambda item: line_of(item).spoken(), lambda _item: on_enter())
        self._on_select, self._on_end = on_select, on_end
        self._pressed = False
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.selectionModel().currentChanged.connect(self._selected)

    @property
    def chosen(self) -> T | None:
        index = self.currentIndex()
        return self.items[index.row()] if index.isValid() else None

    def set(self, items: Sequence[T]) -> None:
        """Replaces the items and chooses the first."""
        super().set(items)
        if items:
            self.choose(0)
        else:
            self._selected()

    def extend(self, items: Sequence[T]) -> None:
        super().extend(items)
        if len(items) == len(self.items):
            self.choose(0)

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(max(0, min(row, len(self.items) - 1))))

    def _selected(self) -> None:
        self._on_select()

    def _scrolled(self, value: int) -> None:
        bar = self.verticalScrollBar()
        if value and value >= bar.maximum() - bar.pageStep():
            attempt(self, self._on_end)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = True
        self._press(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (index := self._tapped(event)).isValid():
            again = index == self.currentIndex() and not self.selectedIndexes()
            self.setCurrentIndex(index)
            if again:  # The current item has not changed, but it is chosen again.
                self._selected()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._pressed:  # Or else the first click was on the screen that this one replaced.
            self._enter(self.indexAt(event.position().toPoint()))

    def hideEvent(self, event: object) -> None:
        self._pressed = False
