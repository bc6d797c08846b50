"""Reading a table's lines of play a page at a time, however long they are."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from assistant.core.journal import Entry
from assistant.core.library import AnyTable
from assistant.core.play import DONE_ANYWAY

PAGE = 60


def back_from(table: AnyTable, head: int | None) -> Iterator[Entry]:
    """The entries from `head` back to the first, without their states."""
    while head is not None:
        page = table.journal.line(table.id, head, PAGE)
        yield from page
        head = page[-1].parent if page else None


def apart(table: AnyTable, tip: int) -> Iterator[Entry]:
    """The entries of the line that ends at `tip` which the table's own line lacks, newest first."""
    # An entry's number is above its parent's, so the two lines can be merged like sorted lists.
    own = (entry.number for entry in back_from(table, table.head.number))
    number = next(own)
    for entry in back_from(table, tip):
        while number > entry.number:
            number = next(own, 0)
        if number == entry.number:
            return
        yield entry


def lacking(table: AnyTable, moves: Sequence[Entry]) -> list[Entry]:
    """Those of `apart`'s entries that the table's line has no copy of. A mend's copies keep their times."""
    fork = (moves[-1].parent or 0) if moves else table.head.number
    own = takewhile(lambda entry: entry.number > fork, back_from(table, table.head.number))
    copies = {(entry.time, entry.move["do"]) for entry in own}
    return [entry for entry in moves if (entry.time, entry.move["do"]) not in copies]


def mark(entry: Entry) -> str:
    """What sets an entry apart from ordinary play; empty if nothing does."""
    rules = {note.rule for note in entry.notes}
    if entry.move.get("force") and any(note.text.startswith(DONE_ANYWAY) for note in entry.notes):
        return DONE_ANYWAY
    if "correction" in rules:
        return "Correction"
    if "mend" in rules:
        return "Mended"
    return "Note" if "free-note" in rules else ""
