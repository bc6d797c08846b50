"""Grouping the Log by game and round, and marking whose each entry is."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from assistant.core.game import Chapter, Seat
from assistant.core.journal import Entry
from assistant.core.library import AnyTable
from assistant.core.referee import state_of
from assistant.core.refusal import Refusal
from assistant.ui import theme
from assistant.ui.kit.line_list import Line
from assistant.ui.kit.painted_list import write
from assistant.ui.kit.person import Person, draw_disc
from assistant.ui.theme import px

_MARGIN, _DISC = 200, 24


class Chapters:
    """The chapter of each of a table's entries, read when first asked for."""

    def __init__(self, table: AnyTable) -> None:
        self._table = table
        self._after: dict[int, Chapter] = {}
        self._seats: dict[int, Sequence[Seat]] = {}

    def of(self, entry: Entry) -> Chapter:
        """A move belongs to the round in which it was made, even if it ends that round."""
        table, number = self._table, entry.parent or entry.number
        if number not in self._after:
            try:
                state = state_of(table.game, table.journal.entry(table.id, number))
                self._after[number], self._seats[number] = table.game.chapter(state), table.game.seats(state)
            except Refusal:
                self._after[number] = Chapter("Damaged entry")
        return self._after[number]

    def person(self, entry: Entry) -> Person | None:
        """The one player or hero whom an entry's label names, or else its notes. With several, it is nobody's."""
        self.of(entry)
        seats = self._seats.get(entry.parent, ()) if entry.parent else ()
        named = _named(seats, entry.label) or _named(seats, " ".join(note.text for note in entry.notes))
        if len(named) != 1:
            return None
        name, player, team = seats[named[0]]
        return Person(name, named[0], player, "" if team is None else theme.team_tone(team))


def _named(seats: Sequence[Seat], text: str) -> list[int]:
    """Longer names are tried first, so that “Ana B” is not also Ana."""
    names = "|".join(re.escape(name) for name in sorted((seat.name for seat in seats), key=len, reverse=True))
    found = re.findall(rf"(?<![\w-])(?:{names})(?![\w-])", text)
    return [number for number, seat in enumerate(seats) if seat.name in found]


class ChapterLine(NamedTuple):
    """An entry's line, with its game and round in the margin where they differ from the line above."""

    line: Line
    chapter: Chapter
    opens: bool
    person: Person | None = None

    def spoken(self) -> str:
        return ". ".join(filter(None, (*self.chapter, self.person.spoken if self.person else "", self.line.spoken())))

    def draw(self, painter: QPainter, box: QRect) -> None:
        margin = min(px(_MARGIN if self.chapter.game else _MARGIN // 2), box.width() // 3)
        if self.opens:
            title, under = (self.chapter.round, self.chapter.game) if self.chapter.round else (self.chapter.game, "")
            top = QRect(box.left(), box.top(), margin - px(12), box.height() // 2)
            write(painter, top, title, "strong", "accent")
            write(painter, top.translated(0, top.height()), under, "body", "quiet")
            painter.fillRect(box.left(), box.top() - px(5), box.width(), 1, theme.colour("edge"))
        if self.person:
            size = px(_DISC)
            draw_disc(painter, QRectF(box.left() + margin, box.center().y() - size / 2, size, size), self.person)
        self.line.draw(painter, box.adjusted(margin + px(_DISC + 8), 0, 0, 0))
