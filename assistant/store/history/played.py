"""Every finished game: those of the tables, read from their summaries alone, and those played without the app."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time
from typing import Annotated, NamedTuple

from pydantic import Field

from assistant.core.game import Result
from assistant.core.journal import Row
from assistant.core.model import Count, Model, Name
from assistant.core.words import folded
from assistant.store.store import Store

_ADDED = "history"
_CLOCK = "clock/"
_OPPOSITE: dict[Result, Result] = {"won": "lost", "lost": "won", "draw": "draw"}


class Added(Model):
    """A game played without the app, as it is kept."""

    game: Name
    """The id of a listed game."""
    date: date
    opponent: Name
    result: Result
    players: Annotated[tuple[Name, ...], Field(max_length=12)] = ()
    heroes: Annotated[tuple[Name, ...], Field(max_length=12)] = ()
    mode: Name | None = None
    minutes: Count = 0
    """0 if nobody knows."""


class Played(NamedTuple):
    when: datetime
    """When it ended, by the wall clock here."""
    game: str
    """A kind of table, or for an added game the id of a listed game."""
    opponent: str
    result: Result
    players: tuple[str, ...]
    heroes: tuple[str, ...]
    mode: str
    seconds: float
    key: str
    """Its table's id, or an added game's own."""
    table: str = ""
    """Its table's name; empty for an added game."""
    number: int = 0
    """Its place among its table's games."""
    rivals: tuple[str, ...] = ()
    """Those of `players` for whom it ended the other way."""
    rival_heroes: tuple[str, ...] = ()

    def result_for(self, kind: str, name: str) -> Result:
        """How it ended for one "player" or "hero". For any other kind of name it is the game's own result."""
        rivals = {"player": self.rivals, "hero": self.rival_heroes}.get(kind, ())
        return _OPPOSITE[self.result] if folded(name) in map(folded, rivals) else self.result

    @property
    def credits(self) -> str:
        """“Ana, Bo (lost)”: the players, with their own result where it is not the game's."""
        return ", ".join(f"{name} ({_OPPOSITE[self.result]})" if name in self.rivals else name for name in self.players)

    @property
    def minutes(self) -> int:
        return round(self.seconds / 60)


class Record(NamedTuple):
    games: list[Played]
    """Newest first."""
    campaigns: list[Row]
    unreadable: int
    """How many tables and added games had to be left out."""


class History:
    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self) -> Record:
        listed = [*self._store.rows(archived=False), *self._store.rows(archived=True)]
        rows = [row for row in listed if isinstance(row, Row)]
        unreadable = len(listed) - len(rows)
        clocks, games, campaigns = self._clocks(), list[Played](), list[Row]()
        for row in rows:
            if row.example:
                continue
            try:
                games += list(_games_at(row, clocks))
            except (ValueError, TypeError):
                unreadable += 1
            if row.summary.progress:
                campaigns.append(row)
        for key, text in self._store.database.read("SELECT key, value FROM kept WHERE shelf = ?", _ADDED):
            try:
                games.append(_played(key, Added.model_validate_json(text)))
            except ValueError:
                unreadable += 1
        games.sort(key=lambda game: (game.when, game.number), reverse=True)
        campaigns.sort(key=lambda row: row.changed, reverse=True)
        return Record(games, campaigns, unreadable)

    def keep(self, game: Added, key: str = "") -> None:
        """Adds a game played without the app, or changes the one under `key`."""
        from uuid import uuid4

        self._store.keep(_ADDED, {key or str(uuid4()): game.model_dump(mode="json")})

    def remove(self, key: str) -> Added:
        removed = Added.model_validate(self._store.shelf(_ADDED)[key])
        self._store.keep(_ADDED, {key: None})
        return removed

    def set_time(self, table: str, number: int, seconds: float) -> None:
        self._store.keep(_CLOCK + table, {str(number): round(seconds)})

    def add_time(self, table: str, number: int, seconds: float) -> None:
        so_far = self._store.shelf(_CLOCK + table).get(str(number))
        self.set_time(table, number, _seconds(so_far) + seconds)

    def _clocks(self) -> dict[tuple[str, str], float]:
        """All in one query, where a shelf for each table would take a thousand."""
        clocks = {}
        query = "SELECT shelf, key, value FROM kept WHERE shelf GLOB ?"
        for shelf, number, text in self._store.database.read(query, f"{_CLOCK}*"):
            with suppress(ValueError):
                clocks[shelf.removeprefix(_CLOCK), number] = _seconds(json.loads(text))
        return clocks


def _seconds(kept: object) -> float:
    """A time that makes no sense, as an imported file may hold, is no time."""
    return kept if isinstance(kept, int | float) and 0 < kept < 1e9 else 0


def _games_at(row: Row, clocks: dict[tuple[str, str], float]) -> Iterator[Played]:
    for number, (game, ended) in enumerate(zip(row.summary.games, row.ended, strict=True)):
        when = datetime.fromisoformat(ended).astimezone().replace(tzinfo=None)
        players = (*game.players, *(name for name in game.rivals if name not in game.players))
        about = (game.opponent, game.result, players, game.heroes, game.mode, clocks.get((row.id, str(number)), 0))
        yield Played(when, row.game, *about, row.id, row.name, number, game.rivals, game.rival_heroes)


def _played(key: str, game: Added) -> Played:
    when, mode = datetime.combine(game.date, time.max), game.mode or ""
    return Played(when, game.game, game.opponent, game.result, game.players, game.heroes, mode, game.minutes * 60, key)
