"""Laying a checklist's rows out in columns, and on several pages where one cannot hold them."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from assistant.ui import theme
from assistant.ui.kit import column
from assistant.ui.theme import px

W = TypeVar("W", bound=QWidget)

_IN_ONE_COLUMN = 8
_GAP = 12


def _filled(heights: Sequence[int], room: int) -> list[list[int]]:
    """The rows' places by column, when each column takes all that fit."""
    columns: list[list[int]] = [[]]
    for place, height in enumerate(heights):
        if columns[-1] and sum(heights[each] for each in columns[-1]) + height > room:
            columns.append([])
        columns[-1].append(place)
    return columns


def _levelled(heights: Sequence[int], room: int) -> list[list[int]]:
    """The same in pairs of columns: as few as will do, and all of about one height."""
    count = len(_filled(heights, room))
    count += count % 2
    tries = (_filled(heights, lower) for lower in (*range(sum(heights) // count, room, px(4)), room))
    return next(columns for columns in tries if len(columns) <= count)


class StepPages(QWidget, Generic[W]):
    """Shows the page that has the row at `place`. `on_resized` is called when a new size has changed the pages."""

    def __init__(self, make: Callable[[], W], on_resized: Callable[[], object]) -> None:
        super().__init__()
        self._make, self._on_resized = make, on_resized
        self._pool: list[W] = []
        self.rows: list[W] = []
        self.pages: list[list[int]] = [[]]
        self.place = 0
        self._stack = column(gap=0) if theme.narrow else None
        """In a narrow window the page scrolls, so all the rows stand in one column."""
        if self._stack is None:
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        else:
            self.setLayout(self._stack)

    @property
    def page(self) -> int:
        return next((at for at, places in enumerate(self.pages) if self.place in places), len(self.pages) - 1)

    def take(self, count: int) -> list[W]:
        """This many rows, to fill in before they are arranged."""
        while len(self._pool) < count:
            self._pool.append(self._make())
            self._pool[-1].setParent(self)
            if self._stack is not None:
                self._stack.addWidget(self._pool[-1])
        self.rows = self._pool[:count]
        return self.rows

    def _heights(self, width: int) -> list[int]:
        for row in self.rows:
            # A row that is out of sight is not laid out again by itself, and would answer for its old words.
            for layout in row.findChildren(QLayout):
                layout.invalidate()
        return [row.heightForWidth(width) for row in self.rows]

    def arrange(self) -> None:
        if self._stack is None:
            self._place_rows()
        else:
            self.pages = [list(range(len(self.rows)))]
        for place, row in enumerate(self._pool):
            row.setVisible(place in self.pages[self.page])

    def _place_rows(self) -> None:
        width, room = self.width(), self.height()
        if len(self.rows) <= _IN_ONE_COLUMN and sum(heights := self._heights(width)) <= room:
            columns = [list(range(len(self.rows)))]
        else:
            width = (width - px(_GAP)) // 2
            heights = self._heights(width)
            columns = _levelled(heights, room)
        pairs = [columns[at : at + 2] for at in range(0, len(columns), 2)]
        self.pages = [[place for places in pair for place in places] for pair in pairs]
        for side, places in enumerate(pairs[self.page]):
            top, spare = 0, max(room - sum(heights[place] for place in places), 0)
            for place in places:
                height = heights[place] + spare // len(places)
                self.rows[place].setGeometry(side * (width + px(_GAP)), top, width, height)
                top += height

    def resizeEvent(self, event: QResizeEvent) -> None:
        before = self.page, len(self.pages)
        self.arrange()
        if before != (self.page, len(self.pages)):
            self._on_resized()
