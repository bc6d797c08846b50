"""Showing the log, telling what has changed in it, and correcting it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import starmap
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from assistant.core.game import Value
from assistant.core.model import Count, Move, Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import listed, named
from assistant.games.champions.rules.declared import Pick, Question
from assistant.games.champions.rules.logbook.declared import LogEntry, LogValue
from assistant.games.champions.rules.logbook.state import FALLEN, L, Logbook, titles
from assistant.games.champions.rules.state import PlayerName

_YES = "yes"


class EditEntry(Move):
    """Replaces one entry of the log. With no value it is cleared."""

    do = "edit_log"
    entry: Annotated[Name, Ref("log entry")]
    player: PlayerName | None = Field(default=None, title="Player, unless it is the group’s")
    value: bool | Count | Name | Annotated[tuple[Name, ...], Field(max_length=60)] | None = None


class Change(NamedTuple):
    """Something that is new in the log."""

    title: str
    text: str
    rule: str
    player: str = ""
    """Whose entry it is; empty for the group's."""

    @property
    def line(self) -> str:
        return _line(self.title, _with_names(self.text, [self.player]))


def _line(title: str, text: str) -> str:
    """A tick's title is a statement, and needs no “yes”."""
    return title if text == _YES else f"{title}: {text}"


def sentence(words: str) -> str:
    """With a full stop, unless it ends with a title that has its own."""
    return words if words.endswith(("!", "?", ".")) else f"{words}."


def _places(state: Logbook) -> Iterator[tuple[LogEntry, int | None]]:
    for entry in state.shown_entries:
        yield from ((entry, seat) for seat in (state.seats if entry.each_player else [None]))


def _title(state: Logbook, entry: LogEntry, seat: int | None) -> str:
    return entry.title if seat is None else f"{entry.title} ({state.name_at(seat)})"


def _number_key(state: Logbook, entry: LogEntry, seat: int | None) -> str:
    return f"log:{entry.key}" if seat is None else f"log:{entry.key}:{state.name_at(seat)}"


def _difference(entry: LogEntry, old: LogValue, new: LogValue) -> str:
    if entry.kind == "tick":
        return _YES if new else "crossed out"
    if entry.kind != "picks":
        return str(new) if entry.kind == "number" else str(new or "none")
    before, after = Counter(titles(old)), Counter(titles(new))
    gone = listed((before - after).elements())
    return "; ".join(filter(None, (listed((after - before).elements()), f"{gone} crossed out" if gone else "")))


def changes(before: Logbook, after: Logbook) -> list[Change]:
    """What is new in the log, in words. The engine says for itself who was eliminated."""
    found = []
    for entry, seat in _places(after):
        old, new = before.value(entry.key, seat), after.value(entry.key, seat)
        if old != new and entry is not FALLEN and (text := _difference(entry, old, new)):
            found.append(Change(entry.title, text, entry.rule, after.name_at(seat) or ""))
    return found


def tiles(found: Iterable[Change]) -> tuple[tuple[str, str], ...]:
    """A title and a text for each entry. A result page has room for few, so the players' changes share one."""
    players: dict[str, dict[str, list[str]]] = {}
    for each in found:
        players.setdefault(each.title, {}).setdefault(each.text, []).append(each.player)
    return tuple((title, ", ".join(starmap(_with_names, texts.items()))) for title, texts in players.items())


def notes(found: Sequence[Change]) -> list[tuple[str, str]]:
    """A sentence and a rule for each entry, with all the players' changes to it."""
    rules = {each.title: each.rule for each in found}
    return [(sentence(_line(title, text)), rules[title]) for title, text in tiles(found)]


def _with_names(text: str, names: Iterable[str]) -> str:
    who = listed(filter(None, names))
    if not who:
        return text
    return who if text == _YES else f"{text} ({who})"


def sections(state: Logbook, seat: int | None = None) -> list[Question]:
    return [
        Question(
            entry.key,
            entry.kind,
            entry.title,
            rule=entry.rule,
            options=tuple(Pick(title, title) for title in state.offered(entry, seat)),
            value=state.value(entry.key, seat) or (None if entry.kind == "pick" else entry.blank),
            correct=_number_key(state, entry, seat) if entry.kind == "number" else "",
            repeats=entry.repeats,
        )
        for entry, at in _places(state)
        if at == seat
    ]


def log_view(state: Logbook) -> dict[str, Any]:
    """The group's entries by key, and under `players` each player's."""

    def part(seat: int | None) -> dict[str, Any]:
        return {entry.key: state.value(entry.key, seat) for entry, at in _places(state) if at == seat}

    return {**part(None), "players": {player.name: part(seat) for seat, player in enumerate(state.players)}}


def numbers(state: L) -> dict[str, Value[L]]:
    def put(key: str, seat: int | None) -> Callable[[L, int, Play], L]:
        return lambda now, number, _play: now.written(key, number, seat)

    return {
        _number_key(state, entry, seat): Value(
            _title(state, entry, seat), state.number(entry.key, seat), put(entry.key, seat), highest=entry.highest
        )
        for entry, seat in _places(state)
        if entry.kind == "number"
    }


def spelled(entry: LogEntry, *given: str) -> tuple[str, ...]:
    """Titles as the entry's options spell them. One that it does not have is refused."""
    found = [named(title, entry.options, f"choice for “{entry.title}”") if entry.options else title for title in given]
    return tuple(found if entry.repeats else dict.fromkeys(found))


def _checked(entry: LogEntry, value: LogValue | None) -> LogValue:
    if value is None:
        return entry.blank
    if entry.kind == "tick" and isinstance(value, bool):
        return value
    if entry.kind == "number" and isinstance(value, int) and not isinstance(value, bool) and value <= entry.highest:
        return value
    if entry.kind == "pick" and isinstance(value, str):
        return spelled(entry, value)[0]
    if entry.kind == "picks" and isinstance(value, tuple | str):
        return spelled(entry, *titles(value))
    wanted = {"tick": "true or false", "number": f"a number up to {entry.highest}", "pick": "one title"}
    raise Refusal(f"“{entry.title}” takes {wanted.get(entry.kind, 'a list of titles')}.", entry.rule)


def edit_entry(state: L, move: EditEntry, play: Play) -> L:
    entry = named(move.entry, state.shown_entries, "log entry", key=lambda each: each.key)
    if entry.each_player != bool(move.player):
        whose = "each player’s: say whose" if entry.each_player else "the group’s: name no player"
        raise Refusal(f"“{entry.title}” is {whose}.", entry.rule)
    seat = state.seat(move.player) if move.player else None
    value = _checked(entry, move.value)
    for title in titles(value) if entry.unique else ():
        if (holder := state.holder(entry.key, title)) and title not in state.picks(entry.key, seat):
            play.forbid(f"{holder} has {title}, and the box has only one.", entry.rule)
    text = _difference(entry, state.value(entry.key, seat), value) or "as it was"
    whose = "the log" if seat is None else f"{state.name_at(seat)}’s log"
    if entry.kind == "tick":
        play.note(f"{'Ticked' if value else 'Crossed out'} “{entry.title}” in {whose}.", entry.rule)
    else:
        play.note(sentence(f"Corrected “{entry.title}” in {whose}: {text}"), entry.rule)
    return state.written(entry.key, value, seat)
