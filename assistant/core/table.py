"""The shared model object: one campaign or game, which every panel observes."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

from assistant.core.dice import Dice
from assistant.core.game import Game, Summary
from assistant.core.journal import Entry, Journal, Row, Step, now
from assistant.core.model import Instruction, Move, New, State
from assistant.core.play import Note, Play
from assistant.core.referee import entry_after, perform, state_of
from assistant.core.refusal import Refusal, Stale

S = TypeVar("S", bound=State)
V = TypeVar("V")


class Table(Generic[S, V]):
    """Every change is stored before `state`, `view` or any listener shows it."""

    row: Row
    head: Entry
    state: S
    view: V
    _step: Step

    def __init__(self, journal: Journal, game: Game[S, V], family: str, row: Row) -> None:
        self.journal = journal
        self.game = game
        self.family = family
        """The listed game whose glossary and remembered facts this table uses."""
        self._listeners: list[Callable[[], None]] = []
        self._load(row)

    @classmethod
    def create(cls, journal: Journal, game: Game[S, V], family: str, move: New) -> Self:
        from uuid import uuid4

        seed = int.from_bytes(os.urandom(6)) if move.seed is None else move.seed
        remembered = {} if move.example else journal.facts(family)
        move = move.prepared().but(seed=seed, facts={**remembered, **move.facts})
        state, play = perform(game, None, move, Dice(seed))
        time = now()
        entry = entry_after(game, None, 1, time, move, state, play)
        game.view(state_of(game, entry))  # What could not be opened must not be stored.
        row = Row(
            id=str(uuid4()),
            game=game.id,
            title=move.title,
            seed=seed,
            created=time,
            changed=time,
            archived=False,
            example=move.example,
            revision=1,
            step=1,
            redo=(),
            entries=1,
            steps=1,
            summary=game.summary(state),
            ended=entry.ended,
            last=entry.label,
        )
        journal.commit(
            row, [entry], [Step(1, None, 1, entry.label, time)], {} if row.example else {family: play.remembered}
        )
        return cls(journal, game, family, row)

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def summary(self) -> Summary:
        return self.row.summary

    @property
    def notes(self) -> tuple[Note, ...]:
        """The notes of the latest move."""
        return self.head.notes

    @property
    def to_do(self) -> tuple[Instruction, ...]:
        """What the players must do now, oldest first."""
        return tuple(self.game.to_do(self.state))

    @property
    def records(self) -> tuple[Note, ...]:
        """The notes of the latest move that Do now does not show: what has been done."""
        shown = self.to_do
        # A game may reword the instructions that it shows, while their notes keep the stored words.
        stored = self.state.to_do if shown else ()
        instructions = {Note(each.whole, each.rule) for each in (*stored, *shown)}
        return tuple(note for note in self.notes if note not in instructions)

    @property
    def undo_label(self) -> str | None:
        return None if self._step.parent is None else self._step.label

    @property
    def redo_label(self) -> str | None:
        return self.journal.step(self.id, self.row.redo[-1]).label if self.row.redo else None

    def listen(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def ignore(self, listener: Callable[[], None]) -> None:
        self._listeners.remove(listener)

    def preview(self, move: Move) -> tuple[S, Play]:
        """What `move` would do. Nothing is stored."""
        return perform(self.game, self.state, move, Dice(self.row.seed))

    def why_not(self, move: Move) -> str:
        """The reason that `move` would be refused; empty if it would not."""
        try:
            self.preview(move)
        except Refusal as refusal:
            return refusal.message
        return ""

    def play(self, move: Move) -> Play:
        move = move.prepared()
        state, play = self.preview(move)
        if play.answer is not None:
            return play
        # A mended or restored line is one step of its own, which a later answer must not swallow.
        play.joins = play.joins and self._step.parent is not None and self._step.time == self.head.time
        entry = entry_after(self.game, self.head, self.row.entries + 1, now(), move, state, play)
        parent, label = (self._step.parent, self._step.label) if play.joins else (self._step.number, entry.label)
        step = Step(self.row.steps + 1, parent, entry.number, label, entry.time)
        self._commit(step, entry, (), [entry], play.remembered)
        return play

    def branch(self, label: str, head: Entry, added: Sequence[Entry] = ()) -> None:
        """Moves to `head` as one undo. `added` are new entries, numbered on from `row.entries`."""
        self._commit(Step(self.row.steps + 1, self._step.number, head.number, label, now()), head, (), added)

    def undo(self) -> str:
        """Takes back the latest step, and returns its label."""
        undone = self._step
        if undone.parent is None:
            raise Refusal("There is nothing to undo.")
        self._go_to(undone.parent, (*self.row.redo, undone.number))
        return undone.label

    def redo(self) -> str:
        if not self.row.redo:
            raise Refusal("There is nothing to redo.")
        self._go_to(self.row.redo[-1], self.row.redo[:-1])
        return self._step.label

    def reload(self) -> bool:
        """Catches up with another writer. True if there was anything to catch up with."""
        row = self.journal.row(self.id)
        if row == self.row:
            return False
        self._load(row)
        self._tell()
        return True

    def _go_to(self, number: int, redo: tuple[int, ...]) -> None:
        step = self.journal.step(self.id, number)
        self._commit(step, self.journal.entry(self.id, step.entry), redo)

    def _commit(
        self,
        step: Step,
        head: Entry,
        redo: tuple[int, ...],
        added: Sequence[Entry] = (),
        facts: Mapping[str, Any] | None = None,
    ) -> None:
        # Read back and derived before the write: what could not be opened must not be stored.
        state = state_of(self.game, head)
        view = self.game.view(state)
        row = self.row._replace(
            changed=now(),
            revision=self.row.revision + 1,
            step=step.number,
            redo=redo,
            entries=self.row.entries + len(added),
            steps=max(self.row.steps, step.number),
            summary=self.game.summary(state),
            ended=head.ended,
            last=step.label,
        )
        steps = [step] if step.number > self.row.steps else []
        try:
            self.journal.commit(row, added, steps, {self.family: facts} if facts and not row.example else {})
        except Stale:
            self.reload()
            raise
        self.row, self._step, self.head, self.state, self.view = row, step, head, state, view
        self._tell()

    def _load(self, row: Row) -> None:
        step = self.journal.step(row.id, row.step)
        head = self.journal.entry(row.id, step.entry)
        state = state_of(self.game, head)
        self.row, self._step, self.head, self.state, self.view = row, step, head, state, self.game.view(state)

    def _tell(self) -> None:
        for listener in tuple(self._listeners):
            listener()
