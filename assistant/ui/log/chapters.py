"""Grouping the Log by game and round."""

from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from assistant.core.game import Chapter
from assistant.core.journal import Entry
from assistant.core.library import AnyTable
from assistant.core.referee import state_of
from assistant.core.refusal import Refusal
from assistant.ui import theme
from assistant.ui.kit.line_list import Line
from assistant.ui.kit.painted_list import write
from assistant.ui.theme import px

_MARGIN = 200


class Chapters:
    """The chapter of each of a table's entries, read when first asked for."""

    def __init__(self, table: AnyTable) -> None:
        self._table = table
        self._after: dict[int, Chapter] = {}

    def of(self, entry: Entry) -> Chapter:
        """A move belongs to the round in which it was made, even if it ends that round."""
        table, number = self._table, entry.parent or entry.number
        if number not in self._after:
            try:
                self._after[number] = table.game.chapter(state_of(table.game, table.journal.entry(table.id, number)))
            except Refusal:
                self._after[number] = Chapter("Damaged entry")
        return self._after[number]


class ChapterLine(NamedTuple):
    """An entry's line, with its game and round in the margin where they differ from the line above."""

    line: Line
    chapter: Chapter
    opens: bool

    def spoken(self) -> str:
        return ". ".join(filter(None, (*self.chapter, self.line.spoken())))

    def draw(self, painter: QPainter, box: QRect) -> None:
        margin = min(px(_MARGIN if self.chapter.game else _MARGIN // 2), box.width() // 3)
        if self.opens:
            title, under = (self.chapter.round, self.chapter.game) if self.chapter.round else (self.chapter.game, "")
            top = QRect(box.left(), box.top(), margin - px(12), box.height() // 2)
            write(painter, top, title, "strong", "accent")
            write(painter, top.translated(0, top.height()), under, "body", "quiet")
            painter.fillRect(box.left(), box.top() - px(5), box.width(), 1, theme.colour("edge"))
        self.line.draw(painter, box.adjusted(margin, 0, 0, 0))
