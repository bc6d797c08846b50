"""Putting widgets side by side, and keeping a changing number of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, Literal, TypeVar

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent, Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLayout, QScrollArea, QSizePolicy, QWidget

from assistant.ui import theme
from assistant.ui.theme import px

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)

_ANY_WIDTH = 2**24 - 1

STRETCH: Literal["stretch"] = "stretch"
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | Literal["stretch"] | None
"""A widget or layout, one of them with its share of the spare room, a gap, `STRETCH`, or nothing."""
Margin = int | tuple[int, int]
"""All round, or (across, down)."""


def _spaced(layout: QLayout, gap: int, margin: Margin) -> None:
    across, down = (margin, margin) if isinstance(margin, int) else margin
    layout.setContentsMargins(px(across), px(down), px(across), px(down))
    layout.setSpacing(px(gap))


def _box(direction: QBoxLayout.Direction, parts: Iterable[Part], gap: int, margin: Margin) -> QBoxLayout:
    layout = QBoxLayout(direction)
    _spaced(layout, gap, margin)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if isinstance(item, QWidget):
            layout.addWidget(item, share)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        elif isinstance(item, int):
            layout.addSpacing(px(item))
        elif item:
            layout.addStretch(1)
    return layout


def row(*parts: Part, gap: int = 8, margin: Margin = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, gap, margin)


def column(*parts: Part, gap: int = 8, margin: Margin = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, gap, margin)


def side_by_side(*parts: Part, gap: int = 8) -> QBoxLayout:
    """A row. In a narrow window it is a column, whose parts give up their fixed widths and their shares."""
    if not theme.narrow:
        return row(*parts, gap=gap)
    bare = [part[0] if isinstance(part, tuple) else part for part in parts]
    for part in bare:
        if isinstance(part, QWidget):
            part.setMinimumWidth(0)
            part.setMaximumWidth(_ANY_WIDTH)
    return column(*bare, gap=gap)


def grid(widgets: Iterable[QWidget], columns: int, gap: int = 8) -> QGridLayout:
    """Equal columns, filled across."""
    layout = QGridLayout()
    _spaced(layout, gap, 0)
    for index in range(columns):
        layout.setColumnStretch(index, 1)
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(index, columns))
    return layout


def boxed(layout: QLayout, width: int | None = None) -> QWidget:
    """A layout as a widget, which can be hidden or given a width."""
    widget = QWidget()
    widget.setLayout(layout)
    if width:
        widget.setFixedWidth(px(width))
    return widget


def even(widget: W) -> W:
    """Takes an equal share of its row, however long a name it shows."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
    return widget


def show(widget: QWidget, shown: object = True) -> None:
    """Shows or hides a widget that is already in a page. It gets its place when the window is next laid out."""
    if not shown:
        widget.hide()
    elif widget.isHidden() and widget.parentWidget():
        # Left to itself, Qt lays out all that is around the widget at once, and again for the next one.
        around = list(_layouts_around(widget))
        for layout in around:
            layout.setEnabled(False)
        widget.show()
        for layout in around:
            layout.setEnabled(True)


def _layouts_around(widget: QWidget) -> Iterator[QLayout]:
    parent = widget.parentWidget()
    while parent and parent.isVisible() and not parent.isWindow() and (layout := parent.layout()):
        yield layout
        parent = parent.parentWidget()


class Rows(QWidget, Generic[W, T]):
    """A widget for each item, made when first needed and then reused: `fill(widget, item)` updates it in place.

    They stand in a column, in a grid of `columns`, or in the given empty `layout` (such as `row()` or `Flow()`).
    """

    def __init__(
        self,
        make: Callable[[], W],
        fill: Callable[[W, T], object],
        layout: QLayout | None = None,
        *,
        columns: int = 0,
        gap: int = 8,
    ) -> None:
        super().__init__()
        self._make, self._fill, self._columns = make, fill, columns
        self._pool: list[W] = []
        self.widgets: list[W] = []
        self._layout = layout if layout is not None else grid((), columns, gap) if columns else column(gap=gap)
        self.setLayout(self._layout)

    def set(self, items: Sequence[T]) -> None:
        while len(self._pool) < len(items):
            widget = self._make()
            if self._columns and isinstance(self._layout, QGridLayout):
                self._layout.addWidget(widget, *divmod(len(self._pool), self._columns))
            else:
                self._layout.addWidget(widget)
            self._pool.append(widget)
        self.widgets = self._pool[: len(items)]
        for widget, item in zip(self.widgets, items, strict=True):
            self._fill(widget, item)
        for index, widget in enumerate(self._pool):
            show(widget, index < len(items))


SCROLL_BARS = """
QScrollBar { background: transparent; width: 12px; height: 12px; }
QScrollBar::handle { background: $edge; border-radius: 4px; margin: 2px; min-width: 32px; min-height: 32px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
"""


class Scroll(QScrollArea):
    """For lists with no upper bound. A live screen must fit without one."""

    def __init__(self, content: QWidget | QLayout) -> None:
        super().__init__()
        widget = boxed(content) if isinstance(content, QLayout) else content
        # Reaching for Qt's own viewport from Python makes PySide set up every widget class that it has.
        viewport = QWidget()
        self.setViewport(viewport)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(widget)
        widget.setAutoFillBackground(False)
        viewport.setAutoFillBackground(False)
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.rangeChanged.connect(self._dress_bars)

    def _dress_bars(self, _lowest: int, highest: int) -> None:
        """Only once one is needed, which is seldom: a style sheet is slow to apply."""
        if highest and not self.verticalScrollBar().styleSheet():
            for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
                bar.setStyleSheet(theme.sheet(SCROLL_BARS))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """With nothing to scroll, it leaves the key to whatever is around it."""
        if self.verticalScrollBar().maximum() or self.horizontalScrollBar().maximum():
            super().keyPressEvent(event)
        else:
            event.ignore()

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(60))

    def minimumSizeHint(self) -> QSize:
        """What the styled bars need. Until they are styled, Qt would ask for much more."""
        return QSize(24, 24)


def scroll_unless_stacked(content: QLayout) -> QWidget:
    """For a page that `stacks`. In a narrow window the whole page scrolls, so this part takes its full height."""
    return boxed(content) if theme.narrow else Scroll(content)
