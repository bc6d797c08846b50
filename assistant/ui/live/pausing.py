"""Pausing a game's clock. The pause outlasts a restart, and ends with the table's next move."""

from assistant.core.library import AnyTable
from assistant.core.refusal import Refusal
from assistant.ui.shell import Shell

_PAGE, _KEY = "clock", "paused after"


def is_paused(shell: Shell, table: AnyTable) -> bool:
    return shell.draft(table.id, _PAGE).get(_KEY, "") == table.row.changed


def pause_or_resume(shell: Shell, table: AnyTable | None) -> None:
    if table is None or table.summary.status != "playing":
        raise Refusal("No game is being played at this table, so its clock is not running.")
    paused = is_paused(shell, table)
    shell.draft(table.id, _PAGE).put(_KEY, None if paused else table.row.changed)
    shell.refresh()
    shell.say("The clock is running again." if paused else "The clock is paused. Your next move starts it again.")
