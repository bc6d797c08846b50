"""What the Log's buttons start. Each imports its sheet when it is first used."""

from functools import partial
from itertools import islice

from assistant.core.corrections import AddNote, Correct
from assistant.core.journal import Entry
from assistant.core.library import AnyTable
from assistant.core.mend.lines import back_from
from assistant.core.mend.replay import Mend
from assistant.core.model import Move
from assistant.core.referee import move_of, state_of
from assistant.ui.log.entries import title_of
from assistant.ui.shell import Option, Shell

_RECENT = 300


def _table(shell: Shell) -> AnyTable:
    assert shell.table
    return shell.table


def _state_at(table: AnyTable, number: int | None) -> object:
    return None if number is None else state_of(table.game, table.journal.entry(table.id, number))


def _preview(shell: Shell, mend: Mend) -> None:
    from assistant.ui.log.preview import Preview

    Preview(shell, _table(shell), mend)


def change(shell: Shell, entry: Entry) -> None:
    from assistant.ui.log.form import MoveForm

    def then(move: Move) -> None:
        _preview(shell, Mend(f"Mend “{entry.label}”", changed={entry.number: move}))

    table = _table(shell)
    move = move_of(table.game, entry)
    MoveForm(shell, table, f"Change: {title_of(entry)}", type(move), _state_at(table, entry.parent), then, entry)


def remove(shell: Shell, entry: Entry) -> None:
    _preview(shell, Mend(f"Remove “{entry.label}”", removed=frozenset({entry.number})))


def add_after(shell: Shell, entry: Entry) -> None:
    from assistant.ui.log.form import MoveForm
    from assistant.ui.log.schema import in_words

    def then(move: Move) -> None:
        _preview(shell, Mend(f"Add a move after “{entry.label}”", added={entry.number: move}))

    table = _table(shell)
    state = _state_at(table, entry.number)
    kinds = {kind: in_words(kind.do) for kind in table.game.rules}
    kinds |= {Correct: "Correct a number", AddNote: "Note"}
    # A move's bare name says little, so the kinds that this table has used come first, each with an example.
    used = {each.move["do"]: f"Like “{each.label}”" for each in islice(back_from(table, table.head.number), _RECENT)}
    options = [
        Option(name, partial(MoveForm, shell, table, name, kind, state, then), used.get(kind.do, ""))
        for kind, name in kinds.items()
    ]
    options.sort(key=lambda option: (not option.detail, option.text))
    shell.choose("Which move was forgotten?", options, text=f"It goes in after “{entry.label}”.")


def look_back(shell: Shell, number: int, tip: int) -> None:
    from assistant.ui.log.look_back import LookBack

    LookBack(shell, _table(shell), number, tip)


def abandoned(shell: Shell) -> None:
    from assistant.ui.log.abandoned import Abandoned

    Abandoned(shell, _table(shell))
