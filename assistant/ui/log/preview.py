"""The sheet that shows what a mend would do, and asks about the later moves that no longer hold."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QWidget

from assistant.core.library import AnyTable, Library
from assistant.core.mend.changes import changes, retold
from assistant.core.mend.replay import Conflict, Mend, Replay
from assistant.core.model import Move
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.store.progress import Progress
from assistant.store.store import Store
from assistant.ui.background import Meter, with_progress
from assistant.ui.kit import STRETCH, Button, Rows, Scroll, Text, boxed, column, row, show
from assistant.ui.kit.sliced_work import SlicedWork
from assistant.ui.log.form import MoveForm
from assistant.ui.log.preview_rows import ChangeRow, ConflictRow, RetoldRow
from assistant.ui.page import Offer
from assistant.ui.shell import Shell

SAVED_AT_ONCE = 100
"""A mend of more entries is saved on another thread."""
_AT_ONCE = 20


class Preview:
    def __init__(self, shell: Shell, table: AnyTable, mend: Mend) -> None:
        self._shell, self._table, self._mend = shell, table, mend
        self._replay = Replay(table, mend)
        self._progress = (0, 0)
        self._most = _AT_ONCE
        self._verdict, self._meter = Text(role="strong", elide=True), Meter()
        self._changes, self._retold = Rows(ChangeRow, ChangeRow.set, gap=4), Rows(RetoldRow, RetoldRow.set, gap=6)
        self._conflicts = Rows(partial(ConflictRow, self._decide, self._change), ConflictRow.set, gap=6)
        self._same = Text("None of its main numbers change.", tone="quiet", wrap=True)
        self._more = Button("Show more", self._show_more)
        self._all = boxed(
            row(*(Button(f"{word} all", partial(self._decide_all, word == "Keep")) for word in ("Keep", "Drop")))
        )
        self._broken = boxed(
            column(row(Text("No longer holds", "heading", "danger"), STRETCH, self._all), self._conflicts, 4)
        )
        now = column(Text("At the table", "heading"), self._changes, self._same, STRETCH)
        log = column(self._broken, Text("In the Log", "heading"), self._retold, self._more, STRETCH)
        self._outcome: QWidget = boxed(row((Scroll(row(now, 6)), 2), (Scroll(row(log, 6)), 3), gap=12))
        policy = self._outcome.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._outcome.setSizePolicy(policy)
        content = column(self._verdict, self._meter, (self._outcome, 1), gap=12)
        self.sheet = shell.sheet(mend.label, content, width=1120)
        self.sheet.fill_height()
        self._replaying = SlicedWork(self.sheet, self._show_progress)
        self.sheet.dismissed.connect(self._replaying.stop)
        self._offer("The preview is not ready yet.")
        self._start(mend)

    def _start(self, mend: Mend) -> None:
        self._mend, self._replay = mend, Replay(self._table, mend)
        self._replaying.start(self._work())

    def _work(self) -> Iterator[None]:
        try:
            for progress in self._replay.run():
                self._progress = progress
                yield
        except Refusal as refusal:
            self._outcome.hide()
            self._meter.hide()
            self._verdict.set("This cannot be done.", "danger")
            self._offer(refusal.message)
            raise
        self._show_outcome()

    def _offer(self, why_not: str) -> None:
        apply = Offer("Mend", self._apply, primary=True, why_not=why_not)
        self.sheet.offer([Offer("Cancel", self.sheet.dismiss), apply])

    def _show_progress(self) -> None:
        done, total = self._progress
        self._verdict.set("Playing the later moves again", "text")
        self._meter.set(f"{done:,} of {total:,}", done / total)
        self._meter.show()
        self._outcome.hide()
        self._offer("The preview is not ready yet.")

    def _show_outcome(self) -> None:
        replay, differences = self._replay, changes(self._replay)
        conflicts, told = replay.conflicts, list(islice(retold(replay), self._most + 1))
        self._verdict.set(_verdict(conflicts), "danger" if conflicts else "good")
        self._changes.set(differences)
        self._conflicts.set(conflicts[: self._most])
        self._retold.set(told[: self._most])
        show(self._same, not differences)
        show(self._broken, conflicts)
        show(self._all, sum(conflict.refusal.forcible for conflict in conflicts) > 1)
        show(self._more, max(len(told), len(conflicts)) > self._most)
        self._meter.hide()
        self._outcome.show()
        self._offer("")

    def _show_more(self) -> None:
        self._most += _AT_ONCE
        self._show_outcome()

    def _decide(self, conflict: Conflict, keep: bool) -> None:
        dropped, this = self._mend.dropped, {conflict.entry.number}
        self._start(replace(self._mend, dropped=dropped - this if keep else dropped | this))

    def _decide_all(self, keep: bool) -> None:
        numbers = frozenset(() if keep else (conflict.entry.number for conflict in self._replay.conflicts))
        self._start(replace(self._mend, dropped=numbers))

    def _change(self, conflict: Conflict) -> None:
        def then(move: Move) -> None:
            form.sheet.dismiss()
            self._start(replace(self._mend, changed={**self._mend.changed, entry.number: move}))

        entry = conflict.entry
        form = MoveForm(self._shell, self._table, entry, conflict.state, then, accept="Use this")

    def _apply(self) -> None:
        shell, table, replay = self._shell, self._table, self._replay

        def save(progress: Progress) -> None:
            with Store(shell.store.folder, progress, create=False) as store:
                replay.commit(Library(store, shell.library.listings).open(table.id))

        if len(replay.replayed) > SAVED_AT_ONCE:
            with_progress(shell, "Saving the mend", save, lambda _none: self._saved())
        else:
            replay.commit()
            self._saved()

    def _saved(self) -> None:
        shell, table, replay = self._shell, self._table, self._replay
        table.reload()
        shell.window.sheets.dismiss_all()
        shell.say(f"Done: {self._mend.label}. One undo takes it all back.", "mend")
        if replay.remembered and not table.row.example:
            shell.store.remember(table.family, {key: table.state.facts.get(key) for key in replay.remembered})


def _verdict(conflicts: Sequence[Conflict]) -> str:
    if not conflicts:
        return "Every other move still holds."
    kept = sum(conflict.kept for conflict in conflicts)
    count = counted(len(conflicts), "move no longer holds", "moves no longer hold")
    if 0 < kept < len(conflicts):
        return f"{count}: {kept} will be kept and {len(conflicts) - kept} dropped."
    return f"{count}, and will be {'kept unless you choose Drop' if kept else 'dropped'}."
