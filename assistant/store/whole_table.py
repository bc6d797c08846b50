"""A table with its whole history, as it travels between stores."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from assistant.core.journal import Entry, Row, Step


class WholeTable(NamedTuple):
    row: Row
    entries: Sequence[Entry]
    steps: Sequence[Step]
    clock: dict[str, Any]
    """Seconds played, by the index of the game."""


def fresh_revision() -> int:
    """A revision that no writer holds, so that whoever has the table open reloads it before playing on."""
    return time.time_ns() // 1000
