"""What the players change in History: a game's date and note, and who is the same person. No table is touched."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import cache

from assistant.core.model import Model, Prose
from assistant.core.words import folded

AMENDED = "history-notes"
"""The shelf of `Amendment`s, each under its table's id, a slash and the game's number there."""
MERGED = "history-people"
"""The shelf of spellings, each with the name that it counts as."""


class Amendment(Model):
    day: date | None = None
    note: Prose = ""


def respelling(merged: Mapping[str, str]) -> Callable[[str], str]:
    """Gives the name under which a spelling counts. Two laptops may have merged a pair in opposite directions."""
    onward = {folded(spelling): name for spelling, name in merged.items()}

    @cache
    def counted_as(name: str) -> str:
        passed: list[str] = []
        while folded(name) in onward and name not in passed:
            passed.append(name)
            name = onward[folded(name)]
        return min(passed[passed.index(name) :]) if name in passed else name

    return counted_as
