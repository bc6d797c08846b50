"""The Log: every move of a table, newest first, and the ways to mend one."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QLayout

from assistant.core.journal import Entry
from assistant.core.mend.lines import PAGE, back_from, mark
from assistant.core.words import counted, folded
from assistant.ui import actions
from assistant.ui.keys import Key
from assistant.ui.kit import STRETCH, Button, Card, Check, Rows, Scroll, Text, boxed, column, grid, row, show
from assistant.ui.kit.finder import Finder
from assistant.ui.kit.line_list import Line, LineList
from assistant.ui.kit.sliced_work import SlicedWork
from assistant.ui.log import mending
from assistant.ui.log.chapters import ChapterLine, Chapters
from assistant.ui.log.entries import TONES, NoteRow, line_of
from assistant.ui.page import Offer, Panel
from assistant.ui.theme import px
from assistant.ui.when import moment


class LogPanel(Panel):  # type: ignore[type-arg]
    reflows = True

    def build(self) -> QLayout:
        self._read, self._to_oldest = -1, False
        self._chapters = Chapters(self.table)
        self._above: dict[int, Entry | None] = {}
        self._unread: Iterator[Entry] = iter(())
        self._reading = SlicedWork(self, lambda: self._empty.set("Looking…"))
        self.lines = LineList("Entries", self._line, self._show_entry, on_enter=self._look, on_end=self._read_on)
        self._find = Finder("Find in the Log", self.lines, lambda _text: self._restart())
        self._marked = Check("Marked only", lambda _on: self._restart(), name="Only corrections, notes and mends")
        self._empty = Text(tone="quiet", align="centre")
        listing = Card(row((self._find, 1), self._marked), self._empty, (self.lines, 1), margin=(10, 10))

        self._when, self._mark = Text(role="heading", elide=True), Text(role="heading")
        self._label = Text(role="large", elide=True)
        self._notes = Rows(NoteRow, NoteRow.set, gap=6)
        self._remove = Button("Remove…", lambda: mending.remove(self.shell, self.table, self._entry), icon="close")
        buttons = (
            Button("Change…", lambda: mending.change(self.shell, self.table, self._entry), icon="edit"),
            self._remove,
            Button("Add a move after…", lambda: mending.add_after(self.shell, self.table, self._entry), icon="plus"),
            Button("See the table then", self._look, icon="search"),
        )
        notes = Scroll(column(self._notes, STRETCH))
        notes.setMinimumHeight(px(90))
        across = 2 if self.shell.window.width() >= px(960) else 1
        self._detail = boxed(column(row((self._when, 1), self._mark), self._label, (notes, 1), grid(buttons, across)))
        return row((listing, 3), (Card((self._detail, 1)), 2), gap=12)

    def refresh(self) -> None:
        if self._read != self.table.head.number:
            self._restart()

    def status(self) -> str:
        return f"{counted(self.table.head.depth, 'entry', 'entries')}, newest first"

    def offers(self) -> Sequence[Offer]:
        whole = self.table.row.entries == self.table.head.depth
        why_not = "Nothing has been undone or mended at this table." if whole else ""
        return [
            Offer("Abandoned play…", lambda: mending.abandoned(self.shell, self.table), why_not=why_not),
            Offer("Add a note", lambda: actions.add_note(self.shell), primary=True),
            # These work wherever the focus is. The list is read a page at a time, so End has to ask for the rest.
            Offer.by_key(Key("Home", "The newest entry"), lambda: self.lines.choose(0)),
            Offer.by_key(Key("Up", "A newer entry"), lambda: self.lines.choose(self.lines.currentIndex().row() - 1)),
            Offer.by_key(Key("Down", "An older entry"), lambda: self.lines.choose(self.lines.currentIndex().row() + 1)),
            Offer.by_key(Key("End", "The oldest entry"), self._go_to_oldest),
        ]

    @property
    def _entry(self) -> Entry:
        return self.lines.chosen or self.table.head

    def _line(self, entry: Entry) -> Line | ChapterLine:
        chapter, above = self._chapters.of(entry), self._above[entry.number]
        if not any(chapter):
            return line_of(entry)
        opens = above is None or self._chapters.of(above) != chapter
        return ChapterLine(line_of(entry), chapter, opens, self._chapters.person(entry))

    def _go_to_oldest(self) -> None:
        self._to_oldest = True
        self._read_on()

    def _look(self) -> None:
        mending.look_back(self.shell, self.table, self._entry)

    def _restart(self) -> None:
        self._reading.stop()
        self._read, self._to_oldest = self.table.head.number, False
        self._unread = back_from(self.table, self._read)
        self.lines.set(())
        self._read_on()

    def _read_on(self) -> None:
        if not self._reading.busy:
            self._reading.start(self._next_page())

    def _next_page(self) -> Iterator[None]:
        words, marked, found = folded(self._find.text()).split(), self._marked.checked, 0
        for entry in self._unread:
            text = folded(" ".join([entry.label, mark(entry), *(note.text for note in entry.notes)])) if words else ""
            if all(word in text for word in words) and (not marked or mark(entry)):
                self._above[entry.number] = self.lines.items[-1] if self.lines.items else None
                self.lines.extend([entry])
                found += 1
                if found >= PAGE and not self._to_oldest:
                    return
            yield
        if self._to_oldest:
            self._to_oldest = False
            self.lines.choose(len(self.lines.items))
        self._empty.set("No entry matches.")

    def _show_entry(self) -> None:
        entry = self.lines.chosen
        show(self._empty, not entry)
        show(self._detail, entry)
        if entry:
            self._when.set(
                " · ".join(filter(None, (self._chapters.of(entry).round, f"Entry {entry.depth}", moment(entry.time))))
            )
            self._mark.set(mark(entry), TONES.get(mark(entry), "accent"))
            self._label.set(line_of(entry).title)
            self._notes.set(entry.notes)
            self._remove.set(why_not="" if entry.parent else "Every move rests on the set-up. Change it instead.")
