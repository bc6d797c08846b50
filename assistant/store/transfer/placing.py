"""Comparing an imported table with those that are here."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import Literal
from uuid import UUID, uuid5

from assistant.core.model import NAME_LIMIT
from assistant.store.backup.records import damaged_tables
from assistant.store.database import Damaged
from assistant.store.packing import DamagedTable
from assistant.store.store import Store
from assistant.store.whole_table import WholeTable

Outcome = Literal["added", "updated", "known", "copied", "rescued"]
"""New here; had gone on further; nothing that is not here already; kept beside ours, which diverged or is damaged."""
_COPY = " (imported copy"


def placed(store: Store, table: WholeTable, kin: Sequence[str]) -> tuple[WholeTable, Outcome]:
    """The table under the id that it gets here. `kin` began as it did: copies of it that earlier imports made."""
    new: Outcome = "added"
    wanted = table.row.id
    while store.has(wanted):
        try:
            ours = store.whole(wanted)
            if not (fork := _fork(ours, table)):
                return _onto(ours, table)
            new = "rescued" if wanted in damaged_tables(store.folder) else "copied"
        except (DamagedTable, Damaged):
            fork, new = "ours is damaged", "rescued"
        # Named after where it forked, so that importing it again finds this copy and does not make another.
        wanted = str(uuid5(UUID(wanted), fork))
    taken = set()
    for other in kin:
        with suppress(DamagedTable, Damaged):
            taken.add(store.row(other).name)
            ours = store.whole(other)
            if not _fork(ours, table):
                return _onto(ours, table)
    title = table.row.title
    if new != "added" or table.row.name in taken:
        title = next(name for name in _copy_names(table.row.name) if name not in taken)
    return table._replace(row=table.row._replace(id=wanted, title=title)), new


def _onto(ours: WholeTable, theirs: WholeTable) -> tuple[WholeTable, Outcome]:
    title = theirs.row.title if theirs.row.id == ours.row.id else ours.row.title
    row = theirs.row._replace(id=ours.row.id, title=title)
    return theirs._replace(row=row), "updated" if _further(ours, theirs) else "known"


def _copy_names(name: str) -> Iterator[str]:
    for number in count(1):
        end = f"{_COPY} {number})" if number > 1 else f"{_COPY})"
        yield name.partition(_COPY)[0][: NAME_LIMIT - len(end)].rstrip() + end


def _fork(ours: WholeTable, theirs: WholeTable) -> str:
    """Where the two went different ways; empty if they did not."""
    if (ours.row.game, ours.row.seed) != (theirs.row.game, theirs.row.seed):
        return "another table"
    for step, other in zip(ours.steps, theirs.steps, strict=False):
        if step != other:
            return f"step {other.number} at {other.time}"
    for entry, another in zip(ours.entries, theirs.entries, strict=False):
        if entry._replace(ended=()) != another._replace(ended=()):
            return f"entry {another.number} at {another.time}"
    if (ours.row.steps - theirs.row.steps) * (ours.row.entries - theirs.row.entries) < 0:
        return "another length"
    for onward in theirs.steps[len(ours.steps) :][:1]:
        # An undo adds no step, but one that was made here after they played on is a way of its own too.
        if ours.row.changed > onward.time and ours.row.step != onward.parent and ours.row.redo:
            return f"step {onward.number} at {onward.time}"
    return ""


def _further(ours: WholeTable, theirs: WholeTable) -> bool:
    here, there = ours.row, theirs.row
    if (there.steps, there.entries) != (here.steps, here.entries):
        return there.steps >= here.steps and there.entries >= here.entries
    return there.changed > here.changed and (there.step, there.redo) != (here.step, here.redo)
