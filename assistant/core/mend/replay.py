"""Changing an old move and playing the later ones again. Nothing is stored until `Replay.commit`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from assistant.core.corrections import Correct
from assistant.core.dice import Dice
from assistant.core.journal import Entry, now
from assistant.core.library import AnyTable
from assistant.core.mend.hidden import refuse_to_reveal
from assistant.core.mend.lines import apart, back_from, lacking
from assistant.core.mend.renaming import Rename, renamed, renames_between
from assistant.core.model import Move
from assistant.core.play import Note
from assistant.core.referee import entry_after, move_of, perform, read_move, state_of
from assistant.core.refusal import Refusal, Stale
from assistant.core.words import find

MENDED = Note("This entry was mended from the Log.", "mend")


@dataclass(frozen=True)
class Mend:
    """What the players want changed. Entries are named by their numbers."""

    label: str
    """The name of the undo."""
    changed: Mapping[int, Move] = field(default_factory=dict)
    removed: frozenset[int] = frozenset()
    """The answers that joined a removed entry go with it."""
    added: Mapping[int, Sequence[Move]] = field(default_factory=dict)
    """Forgotten moves, by the entry that each follows."""
    adopted: int | None = None
    """Instead of all those: the tip of an abandoned line, whose own moves are played after the present ones."""
    dropped: frozenset[int] = frozenset()
    """Of the moves that a rule now refuses, those to drop. The others are kept, as forced moves."""


class Conflict(NamedTuple):
    """A move that no longer holds."""

    entry: Entry
    refusal: Refusal
    """If it is not forcible, the move cannot be kept as it is."""
    kept: bool
    state: Any
    """The mended table just before it."""


class Replayed(NamedTuple):
    """An entry before and after the mend. `old` is None for an added move, and `new` for one that is gone."""

    old: Entry | None
    new: Entry | None


class Replay:
    """Exhaust `run`, read what came of it, and then `commit` or forget it."""

    def __init__(self, table: AnyTable, mend: Mend) -> None:
        self.table, self.mend = table, mend
        self.conflicts: list[Conflict] = []
        self.replayed: list[Replayed] = []
        self.remembered: set[str] = set()
        """The printed facts that the changed and added moves enter."""
        self.state: Any = None
        self._row = table.row
        self._head: Entry | None = None
        self._entries: list[Entry] = []
        self._group = 0
        self._renames: list[Rename] = []
        self._finished = False

    def run(self) -> Iterator[tuple[int, int]]:
        """Yields the entries done and their total, so that a window can stay alive. Refuses an impossible edit."""
        table, mend = self.table, self.mend
        line: list[Entry] = []
        for entry in self._affected():
            line.append(entry)
            yield 0, len(line)
        start = table.head.number if mend.adopted else line[-1].parent
        if start is not None:
            self._head = table.journal.entry(table.id, start)
            self.state = state_of(table.game, self._head)
        for done, entry in enumerate(reversed(line), 1):
            self._take(entry._replace(time=now()) if mend.adopted else entry)
            yield done, len(line)
        if self._head is None:
            raise Refusal("The set-up cannot be removed or refused: every other move rests on it.", "mend")
        table.game.view(self.state)
        self._finished = True

    def commit(self, table: AnyTable | None = None) -> None:
        """Makes the mended line the table's own, as one undo. Another thread passes its own copy of the `table`."""
        assert self._finished and self._head
        table = table or self.table
        if table.row.revision != self._row.revision:
            raise Stale("This table has changed since the preview was made. Look at the Log, then mend it again.")
        table.branch(self.mend.label, self._head, self._entries)

    def _affected(self) -> Iterator[Entry]:
        mend = self.mend
        if mend.adopted:
            moves = lacking(self.table, list(apart(self.table, mend.adopted)))
            if not moves:
                raise Refusal("The table already has every one of those moves.", "abandoned-play")
            yield from moves
            return
        wanted = {*mend.changed, *mend.removed, *mend.added}
        for entry in back_from(self.table, self.table.head.number):
            yield entry
            wanted.discard(entry.number)
            if not wanted:
                return
        raise Refusal("That entry is no longer a part of this table's play.", "mend")

    def _take(self, entry: Entry) -> None:
        mend = self.mend
        if entry.number in mend.changed:
            self._append(entry, mend.changed[entry.number], edited=True)
            self._renames += renames_between(move_of(self.table.game, entry), mend.changed[entry.number])
        elif entry.number in mend.removed or entry.group in mend.removed:
            self.replayed.append(Replayed(entry, None))
        else:
            self._again(entry)
        for index, move in enumerate(mend.added.get(entry.number, ())):
            self._append(entry, move, edited=True, added=True, may_join=index > 0)

    def _again(self, entry: Entry) -> None:
        before = self.state
        try:
            move = self._respelled(entry)
            if isinstance(move, Correct) and not find(move.key, self.table.game.values(before)):
                raise Refusal("The number that this corrected is no longer on the table.", "correction")
            try:
                self._append(entry, move)
            except Refusal as refusal:
                if not refusal.forcible or entry.number in self.mend.dropped:
                    raise
                self._append(entry, move.but(force=True))
                self.conflicts.append(Conflict(entry, refusal, True, before))
        except Refusal as refusal:
            self.conflicts.append(Conflict(entry, refusal, False, before))

    def _respelled(self, entry: Entry) -> Move:
        """The entry's move. It takes a changed move's new names only if it makes no sense with the old ones."""
        game, move = self.table.game, move_of(self.table.game, entry)
        if self._renames and (plain := renamed(game, self.state, move, self._renames)) != move.stored():
            try:
                perform(game, self.state, move.but(force=True), Dice(self._row.seed, entry.draws))
            except Refusal:
                return read_move(game, plain)
        return move

    def _append(
        self, old: Entry, move: Move, *, edited: bool = False, added: bool = False, may_join: bool = False
    ) -> None:
        game, head = self.table.game, self._head
        earlier = {} if added else old.draws
        state, play = perform(game, self.state, move, Dice(self._row.seed, earlier))
        refuse_to_reveal(game, play.dice.draws, earlier)
        if play.answer is not None:
            raise Refusal("That only asks a question, so there is nothing to put in the Log.", "mend")
        if edited or MENDED in old.notes:
            play.notes.append(MENDED)
        play.joins = (may_join and play.joins) if added else old.group == self._group
        entry = entry_after(game, head, self._row.entries + len(self._entries) + 1, old.time, move, state, play)
        self.state = state_of(game, entry)  # What could not be opened must not be stored.
        if head:  # Shares what the move left alone, or a long line would not fit in memory.
            entry.state.update({key: part for key, part in head.state.items() if entry.state.get(key, ...) == part})
        self._head, self._group = entry, 0 if added else old.group
        self._entries.append(entry)
        self.replayed.append(Replayed(None if added else old, entry))
        if edited:
            self.remembered |= play.remembered.keys()
