"""The table that the group is sitting at."""

from assistant.core.library import AnyTable
from assistant.ui.shell import Shell


def current_table(shell: Shell, before: AnyTable | None) -> AnyTable | None:
    """The visible table, or else the one `before` while it is open: looking up a rule does not end a game."""
    still_open = before and shell.place.table_of(before.family) == before.id
    return shell.table or (before if still_open else None)
