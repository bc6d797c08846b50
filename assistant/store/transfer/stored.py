"""Reading a table's columns one by one, so that a damaged one costs no other."""

import json
from collections.abc import Container, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from assistant.core.game import Game, Plain
from assistant.core.journal import Row, Step
from assistant.core.listing import Listing
from assistant.core.refusal import Refusal
from assistant.store.database import Damaged, Database
from assistant.store.json_text import parsed
from assistant.store.packing import DamagedTable, row_from, state_from
from assistant.store.transfer.salvaging import Salvage

ENTRIES = """SELECT number, parent, undo_group, time, version, label, move, draws, notes, ended, state
    FROM entries WHERE owner = ?"""
STEPS = "SELECT number, parent, entry, label, time FROM steps WHERE owner = ?"
ROW = f"SELECT {', '.join(Row._fields)}, key FROM tables WHERE id = ?"
_AS_THEY_ARE = ("id", "game", "title", "seed", "created", "changed", "step")


class Stored(NamedTuple):
    """A table's rows, as SQLite gives them."""

    row: Sequence[Any]
    entries: Sequence[Any]
    steps: Sequence[Any]
    clock: Sequence[Any]


class Unknown(DamagedTable):
    """The table is of a game, or a version of one, that this release does not have."""


def stored_table(database: Database, table: str) -> Stored:
    with database.reading():
        found = database.read(ROW, table)
        if not found:
            raise DamagedTable(f"There is no table with the id “{str(table)[:80]}”.")
        row = dict(zip((*Row._fields, "key"), found[0], strict=True))
        clock: Sequence[Any] = [(None, None)]
        with suppress(Damaged):
            clock = database.read("SELECT key, value FROM kept WHERE shelf = ?", f"clock/{table}")
        entries = _reachable(database, ENTRIES, row["key"], row["entries"])
        return Stored(found[0], entries, _reachable(database, STEPS, row["key"], row["steps"]), clock)


def _reachable(database: Database, query: str, owner: int, count: object) -> Sequence[Any]:
    """A damaged page fails the query for all the rows, but those on other pages can still be asked for singly."""
    with suppress(Damaged):
        return database.read(f"{query} ORDER BY number", owner)
    rows: list[Any] = []
    for number in range(1, min(count, 100_000) + 1 if isinstance(count, int) else 0):
        with suppress(Damaged):
            rows += database.read(f"{query} AND number = ?", owner, number)
    return rows


def sound_part(
    database: Database, stored: Stored, listings: Sequence[Listing], trusted: Container[int] = ()
) -> tuple[Plain, bool]:
    """The table as `Salvage` leaves it, and whether it is damaged. `trusted` entries come without their states."""
    row = dict(zip(Row._fields, stored.row, strict=False))
    plain = {field: row[field] for field in _AS_THEY_ARE}
    plain |= {"archived": bool(row["archived"]), "example": bool(row["example"]), "redo": json_or_none(row["redo"])}
    plain["clock"] = {game: json_or_none(seconds) for game, seconds in stored.clock}
    plain["steps"] = [dict(zip(Step._fields, step, strict=True)) for step in stored.steps]
    plain["entries"] = [_entry(database, columns, columns[0] in trusted) for columns in stored.entries]
    salvage = Salvage(game_of(plain, listings) if listings else None, trusted)
    plain = salvage.table(plain)
    try:
        row_from(stored.row[:-1])
    except DamagedTable:
        return plain, True
    return plain, salvage.damaged or (row["entries"], row["steps"]) != (len(stored.entries), len(stored.steps))


def game_of(table: Plain, listings: Sequence[Listing]) -> Game[Any, Any]:
    """Raises `Unknown` for what a newer release played, which is not to be taken for damage and cut down."""
    for listing in listings:
        if table["game"] in listing.games:
            game = listing.games[table["game"]]()
            versions = [entry["version"] for entry in table["entries"][-1:]]
            if not any(isinstance(version, int) and version > game.version for version in versions):
                return game
    raise Unknown("This table is damaged, or needs a newer Table Assistant. Update the app, or restore a backup.")


def json_or_none(column: object) -> Any:
    """Read as an import will read it."""
    with suppress(Refusal, json.JSONDecodeError):
        return parsed(column, "It") if isinstance(column, str) else None
    return None


def _entry(database: Database, columns: Sequence[Any], trusted: bool) -> Plain:
    entry = dict(zip(("number", "parent", "group", "time", "version", "label"), columns, strict=False))
    if trusted:
        return entry | {"move": {}, "draws": {}, "notes": [], "ended": [], "state": {}}
    entry |= zip(("move", "draws", "notes", "ended"), map(json_or_none, columns[6:10]), strict=True)
    with suppress(TypeError, ValueError):
        entry["notes"] = [dict(zip(("text", "rule"), note, strict=False)) for note in entry["notes"]]
    entry["state"] = None
    with suppress(DamagedTable, Damaged):
        entry["state"] = state_from(database, columns[10])
    return entry
