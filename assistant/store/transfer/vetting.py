"""Checking all that an import would store, since every screen trusts the store."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from assistant.core.corrections import checked_facts
from assistant.core.game import Game, Summary
from assistant.core.journal import Entry, Row, Step
from assistant.core.library import Library
from assistant.core.model import New
from assistant.core.play import Note
from assistant.core.referee import move_of, state_of
from assistant.core.refusal import Refusal, explained
from assistant.store.transfer.export_format import LOST_MOVE, FileEntry, FileTable
from assistant.store.whole_table import WholeTable


@contextmanager
def within(where: str) -> Iterator[None]:
    """Says where in the file a fault lies."""
    try:
        yield
    except ValidationError as error:
        raise Refusal(f"{where}: {explained(error).message}") from error
    except Refusal as refusal:
        raise Refusal(f"{where}: {refusal.message}") from refusal


def vetted_table(
    library: Library, plain: Any, where: str, tick: Callable[[float], None], *, sealed: bool
) -> WholeTable:
    """A `sealed` file is as the app wrote it, so each of its states has had its view made once already."""
    with within(where):
        table = FileTable.model_validate(plain)
        game = library.game(table.game)
        steps = _steps(table)
    step = steps[table.step - 1]
    entries: list[Entry] = []
    summaries = []
    for index, each in enumerate(table.entries):
        tick(index / len(table.entries))
        with within(f"{where}, move {index + 1}"):
            entry = _entry(FileEntry.model_validate(each), entries)
            facts = entries[-1].state.get("facts") if entries else None
            summary = through_its_game(game, entry, facts, derive=not sealed or entry.number == step.entry)
        # A corrected rule may count a table's finished games otherwise than the release that played them.
        ended = (*entry.ended, *[entry.time] * len(summary.games))[: len(summary.games)]
        entries.append(entry._replace(ended=ended))
        summaries.append(summary)
    row = Row(
        **table.model_dump(exclude={"redo", "clock", "entries", "steps"}),
        revision=0,
        redo=tuple(table.redo),
        entries=len(entries),
        steps=len(steps),
        summary=summaries[step.entry - 1],
        ended=entries[step.entry - 1].ended,
        last=step.label,
    )
    return WholeTable(row, entries, steps, table.clock)


def _steps(table: FileTable) -> list[Step]:
    steps = [Step(**step.model_dump()) for step in table.steps]
    for number, step in enumerate(steps, 1):
        follows = step.parent is None if number == 1 else step.parent is not None and step.parent < number
        if step.number != number or not follows or step.entry > len(table.entries):
            raise Refusal(f"Step {number} of its undo history is out of place.")
    if table.step > len(steps):
        raise Refusal("It stands at a step that it does not have.")
    before = table.step
    for number in reversed(table.redo):
        if number > len(steps) or steps[number - 1].parent != before:
            raise Refusal("Its steps to redo do not follow one another.")
        before = number
    return steps


def _entry(read: FileEntry, earlier: Sequence[Entry]) -> Entry:
    if read.number != len(earlier) + 1 or (read.parent or 0) >= read.number:
        raise Refusal("It is out of order.")
    parent = earlier[read.parent - 1] if read.parent else None
    if read.group not in (read.number, parent and parent.group):
        raise Refusal("It is undone with a move that it does not follow.")
    if read.state is not None and read.changes is None:
        state = read.state
    elif read.state is None and read.changes is not None and parent:
        state = parent.state | read.changes
    else:
        raise Refusal("It must have either a “state”, or “changes” to the one before.")
    return Entry(
        number=read.number,
        parent=read.parent,
        depth=parent.depth + 1 if parent else 1,
        group=read.group,
        time=read.time,
        version=read.version,
        label=read.label,
        move=read.move,
        draws=dict(read.draws),
        notes=tuple(Note(note.text, note.rule) for note in read.notes),
        ended=tuple(read.ended),
        state=state,
    )


def through_its_game(game: Game[Any, Any], entry: Entry, checked: object, *, derive: bool) -> Summary:
    """Reads the entry as the screens will. It is not played again: a later rule fix must not refuse old play.

    `checked` are the facts of the entry before, which most entries share, and which are slow to check.
    """
    try:
        state, move = state_of(game, entry), move_of(game, entry)
        if entry.version == game.version and entry.move["do"] != move.do:
            raise Refusal(f"Its move must be spelled “{move.do}”.")
        if isinstance(move, New) != (entry.parent is None) and entry.move != LOST_MOVE:
            raise Refusal("A table is set up by its first move, and by no other.")
        if entry.state.get("facts") is not checked:
            checked_facts(game, state.facts)
        for derived in (game.view, game.display, game.values) if derive else ():
            derived(state)
        return game.summary(state)
    except Refusal:
        raise
    except Exception as error:  # Rules may take for granted whatever play cannot break.
        raise Refusal("It leaves the table in a state that its game cannot have.") from error
