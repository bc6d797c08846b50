"""Data folders of a known size, filled by seeded random play."""

import uuid
from itertools import cycle
from random import Random

from assistant.core.library import Library
from assistant.games import GAMES
from assistant.store.folders import STORE_FILE
from assistant.store.store import Store
from tests.support.random_tables import played_table


def _quick(folder):
    store = Store(folder)
    store.database.read("PRAGMA synchronous = OFF")
    return store


def fill(folder, tables, entries):
    """Plays so many tables of at most so many entries. Returns the file's bytes an entry."""
    rng = Random(1)
    with _quick(folder) as store, store.database.writing():
        library = Library(store, GAMES)
        total = sum(played_table(library, GAMES[n % len(GAMES)], rng, entries).row.entries for n in range(tables))
    return (folder / STORE_FILE).stat().st_size / total


def multiply(folder, tables, entries):
    """Adds copies of the folder's tables until it has this many tables and entries. Returns how many it has."""
    with _quick(folder) as store, store.database.writing():
        originals = [store.whole(table) for table in store.ids()]
        count, total = len(originals), sum(len(table.entries) for table in originals)
        for table in cycle(sorted(originals, key=lambda table: -len(table.entries))[: len(originals) // 2]):
            if count >= tables and total >= entries:
                break
            row = table.row._replace(id=str(uuid.uuid4()), revision=1, changed=table.row.created)
            store.commit(row, table.entries, table.steps, {})
            count, total = count + 1, total + len(table.entries)
    return count, total
