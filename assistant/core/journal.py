"""What a Table asks of the store."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple, Protocol

from assistant.core.dice import Draws
from assistant.core.game import Plain, Summary
from assistant.core.play import Note


def now() -> str:
    """The time as it is stored: ISO 8601 in UTC, which sorts as text."""
    return datetime.now(UTC).isoformat(timespec="microseconds")


class Entry(NamedTuple):
    """One played move. Entries are never changed; a table's entries form a tree, numbered from 1."""

    number: int
    parent: int | None
    depth: int
    group: int
    """The first entry of its undo group."""
    time: str
    version: int
    label: str
    move: Plain
    draws: Draws
    notes: tuple[Note, ...]
    ended: tuple[str, ...]
    """When each of the summary's finished games ended."""
    state: Plain
    """Empty in the entries that `Journal.line` lists."""


class Step(NamedTuple):
    """One change of a table's head: what one undo takes back. Steps form a tree too."""

    number: int
    parent: int | None
    entry: int
    label: str
    time: str


class Row(NamedTuple):
    """A table as Home lists it."""

    id: str
    game: str
    title: str | None
    """The name that the players gave it."""
    seed: int
    created: str
    changed: str
    archived: bool
    example: bool
    revision: int
    step: int
    redo: tuple[int, ...]
    """Undone steps, the next to redo last."""
    entries: int
    steps: int
    summary: Summary
    ended: tuple[str, ...]
    last: str
    """The label of the latest step."""

    @property
    def name(self) -> str:
        return self.title or self.summary.title


class Journal(Protocol):
    def row(self, table: str) -> Row: ...

    def entry(self, table: str, number: int) -> Entry: ...

    def step(self, table: str, number: int) -> Step: ...

    def line(self, table: str, head: int, limit: int = -1) -> list[Entry]:
        """The entries from `head` back towards the first, without their states."""

    def facts(self, game: str) -> dict[str, Any]:
        """The printed facts remembered for a listed game."""

    def commit(
        self, row: Row, entries: Sequence[Entry], steps: Sequence[Step], facts: Mapping[str, Mapping[str, Any]]
    ) -> None:
        """Stores all of it or nothing. Raises `Stale` unless the stored revision is one below the row's."""
