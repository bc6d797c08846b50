"""Turning rows, entries and states into columns, and back."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from hashlib import blake2b
from typing import Any

from assistant.core.game import Finished, Plain, Seated, Summary
from assistant.core.journal import Entry, Row
from assistant.core.play import Note
from assistant.core.refusal import StoreError
from assistant.store.database import Database

BULKY = 512
"""A field of a state with this many characters of JSON is stored once, and referred to."""


class DamagedTable(StoreError):
    """One table's data is unreadable, in a file that is otherwise sound."""


text = json.JSONEncoder(separators=(",", ":")).encode


@contextmanager
def unpacking() -> Iterator[None]:
    """Turns any sign of damaged columns into a refusal: unreadable data is never shown as empty."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, zlib.error) as error:
        raise DamagedTable(
            "This table is damaged and cannot be read. Import an export of it, or restore a backup."
        ) from error


def plain_summary(summary: Summary) -> Plain:
    return {**summary._asdict(), "games": [game._asdict() for game in summary.games]}


def summary_from(plain: Plain) -> Summary:
    def frozen(fields: Plain) -> Plain:
        return {key: tuple(value) if isinstance(value, list) else value for key, value in fields.items()}

    def finished(game: Plain) -> Finished:
        seats = [Seated(player, hero, tuple(aspects), *rest) for player, hero, aspects, *rest in game.get("seats", ())]
        return Finished(
            **frozen(game | {"seats": seats, "setup": [(kind, name) for kind, name in game.get("setup", ())]})
        )

    return Summary(**frozen({**plain, "games": [finished(game) for game in plain["games"]]}))


def row_columns(row: Row) -> dict[str, Any]:
    summary = text(plain_summary(row.summary))
    return {**row._asdict(), "redo": text(row.redo), "summary": summary, "ended": text(row.ended)}


def row_from(columns: Sequence[Any]) -> Row:
    with unpacking():
        raw = dict(zip(Row._fields, columns, strict=True))
        raw |= {key: bool(raw[key]) for key in ("archived", "example")}
        raw |= {key: tuple(json.loads(raw[key])) for key in ("redo", "ended")}
        raw["summary"] = summary_from(json.loads(raw["summary"]))
        row = Row(**raw)
        # Home shows these as they are, and one bad row must not take the list down.
        for time in (row.created, row.changed, *row.ended):
            datetime.fromisoformat(time)
        words = (row.id, row.game, row.name, row.last, row.summary.standing, *row.summary.players)
        numbers = (row.seed, row.revision, row.step, row.entries, row.steps, *row.redo)
        if {type(each) for each in words} != {str} or {type(each) for each in numbers} != {int}:
            raise TypeError("a column has the wrong type")
        return row


def entry_columns(entry: Entry) -> tuple[Any, ...]:
    """All but the state."""
    return (*entry[:7], text(entry.move), text(entry.draws), text(entry.notes), text(entry.ended))


def entry_from(columns: Sequence[Any], state: Plain) -> Entry:
    with unpacking():
        number, parent, depth, group, time, version, label = columns[:7]
        move, draws, notes, ended = (json.loads(column) for column in columns[7:11])
        notes = tuple(Note(*note) for note in notes)
        return Entry(number, parent, depth, group, time, version, label, move, draws, notes, tuple(ended), state)


class Packer:
    """Packs states as compressed JSON, `[small fields, {bulky field: key in parts}]`, within one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._fields: dict[str, tuple[Any, bool, str]] = {}
        """Each field's last value, whether it is bulky, and its JSON. An import's states share what did not change."""

    def packed(self, state: Plain) -> bytes:
        small, bulky = list[str](), list[str]()
        for name, value in state.items():
            if name not in self._fields or self._fields[name][0] is not value:
                data = text(value)
                is_bulky = len(data) >= BULKY
                self._fields[name] = (
                    value,
                    is_bulky,
                    f"{text(name)}:{self._part(data.encode()) if is_bulky else data}",
                )
            _, is_bulky, member = self._fields[name]
            (bulky if is_bulky else small).append(member)
        return zlib.compress(f"[{{{','.join(small)}}},{{{','.join(bulky)}}}]".encode())

    def _part(self, data: bytes) -> int | None:
        digest = blake2b(data, digest_size=16).digest()
        known = self._connection.execute("SELECT key FROM parts WHERE digest = ?", (digest,)).fetchone()
        insert = "INSERT INTO parts (digest, data) VALUES (?, ?)"
        return int(known[0]) if known else self._connection.execute(insert, (digest, zlib.compress(data))).lastrowid


def state_from(database: Database, packed: bytes) -> Plain:
    with unpacking():
        state, bulky = json.loads(zlib.decompress(packed))
        for name, key in bulky.items():
            state[name] = json.loads(zlib.decompress(database.read("SELECT data FROM parts WHERE key = ?", key)[0][0]))
        return dict(state)
