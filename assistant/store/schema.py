"""The SQL schema, as the ordered list of migrations that builds it. Its version is the list's length."""

import sqlite3
from collections.abc import Callable

APPLICATION_ID = 0x54424C41  # "TBLA"

IN_PROGRESS = """instr(summary, '"status":"won"') + instr(summary, '"status":"lost"') = 0"""
"""Spelled once, since SQLite uses an index only for the very same words. Not JSON's functions: a row may be damaged."""

_FIRST = f"""
CREATE TABLE tables (
    key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL, title TEXT, seed INTEGER NOT NULL,
    created TEXT NOT NULL, changed TEXT NOT NULL, archived INTEGER NOT NULL, example INTEGER NOT NULL,
    revision INTEGER NOT NULL, step INTEGER NOT NULL, redo TEXT NOT NULL, entries INTEGER NOT NULL,
    steps INTEGER NOT NULL, summary TEXT NOT NULL, ended TEXT NOT NULL, last TEXT NOT NULL
);
CREATE INDEX tables_by_age ON tables (archived, changed);
CREATE TABLE entries (
    owner INTEGER NOT NULL REFERENCES tables, number INTEGER NOT NULL, parent INTEGER, depth INTEGER NOT NULL,
    undo_group INTEGER NOT NULL, time TEXT NOT NULL, version INTEGER NOT NULL, label TEXT NOT NULL,
    move TEXT NOT NULL, draws TEXT NOT NULL, notes TEXT NOT NULL, ended TEXT NOT NULL, state BLOB NOT NULL,
    PRIMARY KEY (owner, number)
);
CREATE TABLE steps (
    owner INTEGER NOT NULL REFERENCES tables, number INTEGER NOT NULL, parent INTEGER, entry INTEGER NOT NULL,
    label TEXT NOT NULL, time TEXT NOT NULL, PRIMARY KEY (owner, number)
) WITHOUT ROWID;
CREATE TABLE parts (key INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE kept (
    shelf TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (shelf, key)
) WITHOUT ROWID;
CREATE INDEX tables_for_home ON tables (archived, {IN_PROGRESS}, changed)
"""


def _first(connection: sqlite3.Connection) -> None:
    # Statement by statement: executescript() would commit the surrounding transaction.
    for statement in _FIRST.split(";"):
        connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _wider_history(_connection: sqlite3.Connection) -> None:
    """Changes no table. Summaries and History's shelves gain fields that version 1.0.0 would take for damage."""


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_first, _wider_history]
