"""Every finished game: those of the tables, read from their summaries alone, and those played without the app."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, time
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter

from assistant.core.game import Finished, Plain, Result, Seated
from assistant.core.journal import Row
from assistant.core.model import Count, Model, Name, Prose
from assistant.core.refusal import Refusal
from assistant.core.words import folded
from assistant.store.history.amending import AMENDED, MERGED, Amendment, respelling
from assistant.store.store import Store

MOST_NAMES = 12
NO_OPPONENT = "Unknown opponent"
"""Stands for the opponent of an imported play that names none."""
_Names = Annotated[tuple[Name, ...], Field(max_length=MOST_NAMES)]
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
    players: _Names = ()
    heroes: _Names = ()
    mode: Name | None = None
    minutes: Count = 0
    """0 if nobody knows."""
    note: Prose = ""
    at: time | None = None
    """The time of day, if it is known."""
    seats: tuple[Seated, ...] = ()
    setup: tuple[tuple[Name, Name], ...] = ()
    difficulty: Prose = ""
    rounds: Count = 0
    rivals: _Names = ()
    rival_heroes: _Names = ()
    source: Prose = ""
    """The import that it came with; empty if it was added by hand."""


class Played(NamedTuple):
    """A game as History has it: the fields of `Finished`, under the same names, with when and where it was played."""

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
    seats: tuple[Seated, ...] = ()
    setup: tuple[tuple[str, str], ...] = ()
    difficulty: str = ""
    rounds: int = 0
    winner: str = ""
    solo_score: int | None = None
    options: str = ""
    note: str = ""
    source: str = ""
    ending: str = ""

    @property
    def finished(self) -> Finished:
        return Finished(*(getattr(self, field) for field in Finished._fields))

    @property
    def seated(self) -> tuple[Seated, ...]:
        """Its seats. Where only names are known, heroes go with players if there are as many of each."""
        if self.seats:
            return self.seats
        if len(self.players) == len(self.heroes):
            return tuple(map(Seated, self.players, self.heroes))
        return tuple(map(Seated, self.players))

    @property
    def aspects(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(aspect for seat in self.seats for aspect in seat.aspects))

    @property
    def setup_by_title(self) -> dict[str, list[str]]:
        """The names in its set-up, under titles such as “Modular Sets”."""
        titled: dict[str, list[str]] = {}
        for kind, name in self.setup:
            titled.setdefault(kind.replace("-", " ").title(), []).append(name)
        return titled

    @property
    def has_sides(self) -> bool:
        """Whether it was a win for some who played, and a loss for others."""
        return bool(self.rivals or self.rival_heroes)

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
    merged: tuple[tuple[str, str], ...] = ()
    """Each spelling that counts as another name, with that name."""


class _Kept(NamedTuple):
    clocks: dict[tuple[str, str], float]
    amendments: dict[str, Amendment]
    merged: dict[str, str]


class History:
    """Reads the finished games, and keeps what the players add to them: games, dates, notes, merges and times."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self) -> Record:
        listed = [*self._store.rows(archived=False), *self._store.rows(archived=True)]
        rows = [row for row in listed if isinstance(row, Row)]
        unreadable = len(listed) - len(rows)
        kept, games, campaigns = self._kept(), list[Played](), list[Row]()
        for row in rows:
            if row.example:
                continue
            try:
                games += list(_games_at(row, kept))
            except (ValueError, TypeError):
                unreadable += 1
            if row.summary.progress:
                campaigns.append(row)
        for key, text in self._store.database.read("SELECT key, value FROM kept WHERE shelf = ?", _ADDED):
            try:
                games.append(played_from(key, Added.model_validate_json(text)))
            except ValueError:
                unreadable += 1
        games = _with_merged(games, kept.merged)
        games.sort(key=lambda game: (game.when, game.number), reverse=True)
        campaigns.sort(key=lambda row: row.changed, reverse=True)
        return Record(games, campaigns, unreadable, tuple(kept.merged.items()))

    def games_at(self, row: Row) -> list[Played]:
        """One table's games, oldest first, even if it is an example."""
        kept = self._kept()
        return _with_merged(list(_games_at(row, kept)), kept.merged)

    def added(self, key: str) -> Added:
        """A game played without the app, with its names as they were typed."""
        found = self._store.database.read("SELECT value FROM kept WHERE shelf = ? AND key = ?", _ADDED, key)
        if not found:
            raise Refusal("This game is no longer in History.")
        return Added.model_validate_json(found[0][0])

    def keep(self, game: Added, key: str = "") -> None:
        """Adds a game played without the app, or changes the one under `key`."""
        from uuid import uuid4

        self.keep_all({key or str(uuid4()): game})

    def keep_all(self, games: Mapping[str, Added]) -> None:
        plain = {key: game.model_dump(mode="json", exclude_defaults=True) for key, game in games.items()}
        self._store.keep(_ADDED, plain)

    def remove(self, key: str) -> Added:
        return self.remove_all([key])[key]

    def remove_all(self, keys: Sequence[str]) -> dict[str, Added]:
        removed = {key: self.added(key) for key in keys}
        self._store.keep(_ADDED, dict.fromkeys(removed))
        return removed

    def amend(self, game: Played, day: date, note: str) -> None:
        """Sets a game's date and note. A game at a table keeps its time of day, and its table is not touched."""
        key = f"{game.key}/{game.number}"
        # A note alone must not pin the date, which changes if the result is undone and recorded on another day.
        kept = self._kept().amendments.get(key, Amendment())
        amendment = Amendment(day=kept.day if day == game.when.date() else day, note=note)
        if game.table:
            self._store.keep(AMENDED, {key: amendment.model_dump(mode="json")})
        else:
            self.keep(self.added(game.key).but(date=day, note=amendment.note), game.key)

    def merge(self, spelling: str, name: str) -> None:
        """From now on `spelling` counts as `name`, until `separate` is called."""
        if folded(spelling) == folded(name):
            raise Refusal("Choose two different spellings.")
        self._store.keep(MERGED, {spelling: name})

    def separate(self, spelling: str) -> None:
        self._store.keep(MERGED, {spelling: None})

    def set_time(self, table: str, number: int, seconds: float) -> None:
        self._store.keep(_CLOCK + table, {str(number): round(seconds)})

    def time_of(self, table: str, number: int) -> float:
        return _seconds(self._store.shelf(_CLOCK + table).get(str(number)))

    def add_time(self, table: str, number: int, seconds: float) -> None:
        self.set_time(table, number, self.time_of(table, number) + seconds)

    def _kept(self) -> _Kept:
        """All in one query, where a shelf for each table would take a thousand."""
        kept = _Kept({}, {}, {})
        query = "SELECT shelf, key, value FROM kept WHERE shelf GLOB ? OR shelf IN (?, ?)"
        for shelf, key, text in self._store.database.read(query, f"{_CLOCK}*", AMENDED, MERGED):
            with suppress(ValueError):
                if shelf == AMENDED:
                    kept.amendments[key] = Amendment.model_validate_json(text)
                elif shelf == MERGED:
                    kept.merged[key] = TypeAdapter(Name).validate_json(text)
                else:
                    kept.clocks[shelf.removeprefix(_CLOCK), key] = _seconds(json.loads(text))
        return kept


def _seconds(kept: object) -> float:
    """A time that makes no sense, as an imported file may hold, is no time."""
    return kept if isinstance(kept, int | float) and 0 < kept < 1e9 else 0


def _games_at(row: Row, kept: _Kept) -> Iterator[Played]:
    for number, (game, ended) in enumerate(zip(row.summary.games, row.ended, strict=True)):
        when, note = datetime.fromisoformat(ended).astimezone().replace(tzinfo=None), ""
        if amendment := kept.amendments.get(f"{row.id}/{number}"):
            when, note = datetime.combine(amendment.day or when, when.time()), amendment.note
        fields: Plain = game._asdict() | {"players": tuple(dict.fromkeys((*game.players, *game.rivals)))}
        seconds = kept.clocks.get((row.id, str(number)), 0)
        yield Played(when, row.game, seconds=seconds, key=row.id, table=row.name, number=number, note=note, **fields)


def played_from(key: str, game: Added) -> Played:
    same: Plain = {field: value for field, value in game if field in Played._fields} | {"mode": game.mode or ""}
    when = datetime.combine(game.date, time.max if game.at is None else game.at, tzinfo=None)
    return Played(when, seconds=game.minutes * 60, key=key, **same)


def _with_merged(games: list[Played], merged: Mapping[str, str]) -> list[Played]:
    if not merged:
        return games
    counted_as = respelling(merged)

    def respelled(game: Played) -> Played:
        players, rivals = (tuple(dict.fromkeys(map(counted_as, names))) for names in (game.players, game.rivals))
        if players == game.players:
            return game
        seats = tuple(seat._replace(player=counted_as(seat.player)) for seat in game.seats)
        return game._replace(players=players, rivals=rivals, seats=seats)

    return [respelled(game) for game in games]
