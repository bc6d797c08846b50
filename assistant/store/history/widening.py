"""Giving the tables of version 1.0.0 today's summaries, once, so that History never has to open a table."""

from collections.abc import Iterable
from contextlib import suppress

from assistant.core.library import Library
from assistant.core.referee import state_of
from assistant.core.refusal import Refusal, StoreError
from assistant.store import packing
from assistant.store.store import Store


def narrow_tables(store: Store) -> list[str]:
    """The tables with a finished game whose summary has none of its set-up."""
    query = """SELECT id FROM tables WHERE NOT example AND instr(summary, '"opponent":')
        AND NOT instr(summary, '"seats":') ORDER BY changed DESC"""
    return [table for (table,) in store.database.read(query)]


def widen(store: Store, library: Library, tables: Iterable[str]) -> None:
    """A table that cannot be read keeps the summary that it has, and so does one that is played on meanwhile."""
    changes = []
    for table in tables:
        try:
            row = store.row(table)
            game, head = library.game(row.game), store.entry(table, store.step(table, row.step).entry)
            summary = game.summary(state_of(game, head))
        except (Refusal, LookupError):
            continue
        if len(summary.games) == len(row.ended):
            changes.append((packing.text(packing.plain_summary(summary)), table, row.revision))
    if changes:
        # On a full disk, the old tables are still listed, without their set-up.
        with suppress(StoreError), store.database.writing() as connection:
            connection.executemany("UPDATE tables SET summary = ? WHERE id = ? AND revision = ?", changes)
