"""How an entry is shown: as a line of a list, and in full."""

from assistant.core.journal import Entry
from assistant.core.mend.lines import mark
from assistant.core.play import Note
from assistant.ui.kit import Card, Text, Why, row, show
from assistant.ui.kit.line_list import Line
from assistant.ui.when import moment

TONES = {"Done anyway": "danger", "Note": "good"}


def title_of(entry: Entry) -> str:
    return entry.notes[0].text if mark(entry) == "Note" else entry.label


def line_of(entry: Entry) -> Line:
    title, tag = title_of(entry), mark(entry)
    detail = " ".join(note.text for note in entry.notes)
    if detail.startswith((f"{title}.", f"{title}:")) or detail == title:
        detail = detail.removeprefix(title).lstrip(".: ")
        detail = detail[:1].upper() + detail[1:]
    return Line(title, detail, tag, TONES.get(tag, "accent"), moment(entry.time))


class NoteRow(Card):
    def __init__(self) -> None:
        self._text, self._why = Text(wrap=True), Why()
        self._text.setMinimumWidth(1)  # A note may be one endless word.
        super().__init__(row((self._text, 1), self._why), look="raised", margin=(12, 4))

    def set(self, note: Note) -> None:
        self._text.set(note.text)
        self._why.rule = note.rule
        self._why.set(name=f"Why? {note.text[:120]}")
        show(self._why, note.rule)
