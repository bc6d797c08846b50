"""What the Log's buttons start. Each imports its sheet when it is first used."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assistant.core.journal import Entry
from assistant.core.library import AnyTable
from assistant.core.mend.replay import Mend
from assistant.core.model import Move
from assistant.core.referee import move_of, state_of
from assistant.ui.log.entries import title_of
from assistant.ui.page import Offer
from assistant.ui.shell import Shell


def change(shell: Shell, table: AnyTable, entry: Entry) -> None:
    from assistant.ui.log.form import MoveForm, questions_of
    from assistant.ui.log.old_setup import OldSetup

    def then(move: Move) -> None:
        _preview(shell, table, replace(mend, changed={entry.number: move}))

    mend = Mend(f"Mend “{entry.label}”")
    if entry.parent is None:
        if not OldSetup(shell, table, entry, then).open():
            MoveForm(shell, table, entry, None, then)
        return
    if _on_its_own_form(shell, table, entry, entry.parent, mend):
        return
    state = state_of(table.game, table.journal.entry(table.id, entry.parent))
    instead = replace(mend, removed=frozenset({entry.number}))
    again = partial(_play, shell, table, entry, entry.parent, f"Instead of: {title_of(entry)}", instead)
    if questions_of(table.game, state, move_of(table.game, entry)).titles():
        MoveForm(shell, table, entry, state, then, also=[Offer("Play it differently…", again)])
    else:
        again()


def remove(shell: Shell, table: AnyTable, entry: Entry) -> None:
    _preview(shell, table, Mend(f"Remove “{entry.label}”", removed=frozenset({entry.number})))


def add_after(shell: Shell, table: AnyTable, entry: Entry) -> None:
    mend = Mend(f"Add to the Log after “{entry.label}”")
    _play(shell, table, entry, entry.number, f"Forgotten after: {title_of(entry)}", mend)


def look_back(shell: Shell, table: AnyTable, entry: Entry) -> None:
    from assistant.ui.log.look_back import LookBack

    LookBack(shell, table, entry.number, table.head.number)


def abandoned(shell: Shell, table: AnyTable) -> None:
    from assistant.ui.log.abandoned import Abandoned

    Abandoned(shell, table)


def _on_its_own_form(shell: Shell, table: AnyTable, entry: Entry, parent: int, mend: Mend) -> bool:
    """Opens the game's own form for an entry's move, if it has one."""
    from assistant.ui.log.forgotten import ForgottenMoves
    from assistant.ui.log.past import has_form

    def then(moves: Sequence[Move]) -> None:
        *before, changed = moves
        _preview(shell, table, replace(mend, changed={entry.number: changed}, added={parent: before} if before else {}))

    old = move_of(table.game, entry)
    if not has_form(shell, table, parent, old):
        return False
    ForgottenMoves(shell, table, parent, f"Change: {title_of(entry)}"[:90], then, refill=old)
    return True


def _play(shell: Shell, table: AnyTable, entry: Entry, start: int, title: str, mend: Mend) -> None:
    from assistant.ui.log.forgotten import ForgottenMoves

    def then(moves: Sequence[Move]) -> None:
        _preview(shell, table, replace(mend, added={entry.number: moves}))

    ForgottenMoves(shell, table, start, title[:90], then)


def _preview(shell: Shell, table: AnyTable, mend: Mend) -> None:
    from assistant.ui.log.preview import Preview

    Preview(shell, table, mend)
