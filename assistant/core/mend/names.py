"""The names that a form can suggest for a move's field. Moves do not list them, so they are found in what the game
shows: its view, its summary and its cards."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from pydantic_core import to_jsonable_python

from assistant.core.game import Game
from assistant.core.glossary import Article
from assistant.core.words import find, folded

_NAMING = ("name", "title", "label")
_PEOPLE = frozenset(("player", "owner", "play", "prey"))
_VAGUE = frozenset(("card", "team", "hero"))
_LONGEST = 50


class Group(NamedTuple):
    """Names of one kind."""

    about: frozenset[str]
    names: dict[str, str]
    """What a player reads, and what the move stores: the same, unless things are told apart by an id."""


def _about(text: str) -> frozenset[str]:
    words = re.findall(r"[a-z]{4,}", text.casefold())
    singular = (re.sub(r"(?<=o)es$|s$", "", re.sub("ies$", "y", word)) for word in words)
    return frozenset(singular) - {"with", "that", "from", "name", "text", "title"}


def _group(about: str, names: Iterable[Any]) -> Group:
    return Group(_about(about), {each: each for each in names if isinstance(each, str) and 0 < len(each) <= _LONGEST})


def _groups(key: str, data: Any) -> Iterator[Group]:
    if isinstance(data, dict):
        if not any(name.islower() for name in data):  # Keyed by player or hero, not by field.
            yield _group(key, data)
        for name, part in data.items():
            yield from _groups(name, part)
    elif isinstance(data, list):
        yield _group(key, data)
        records = [each for each in data if isinstance(each, dict)]
        naming = next((name for name in _NAMING if records and all(name in each for each in records)), None)
        if naming and all(each.keys().isdisjoint({"rule"}) for each in records):  # Steps and notes are not names.
            titles = [each[naming] for each in records]
            yield _group(key, titles)
            ids = [str(each.get("id", title)) for each, title in zip(records, titles, strict=True)]
            if ids != titles:
                shown = (f"{t} ({i})" if titles.count(t) > 1 else str(t) for t, i in zip(titles, ids, strict=True))
                yield Group(frozenset(), dict(zip(shown, ids, strict=True)))
        for each in data:
            yield from _groups(key, each)


class Names:
    def __init__(self, game: Game[Any, Any], state: Any, cards: Sequence[Article]) -> None:
        """`state` is the table just before the move; None before the set-up."""
        self._table: list[Group] = []
        self._values: dict[str, str] = {}
        self._players: Sequence[str] = ()
        if state is not None:
            self._values = {value.label: key for key, value in game.values(state).items()}
            self._players = game.summary(state).players
            self._table += _groups("", to_jsonable_python(game.view(state)))
        self._cards = cards
        sections: dict[str, list[str]] = {}
        for card in cards:
            sections.setdefault(card.section, []).append(card.title)
        self._sections = [_group(section, titles) for section, titles in sections.items()]

    def suggest(self, field: str, title: str, now: str) -> dict[str, str]:
        """The names like `now`, or failing that those that the field's own words point to. Better none than all."""
        if field == "key" and self._values:
            return self._values
        about = _about("location" if title.startswith("Where") else field)
        if _about(f"{field} {title}") & _PEOPLE or folded(now) in map(folded, self._players):
            return _group("", self._players).names
        table, sections = self._table, [*self._sections, self._mentioning(about)]
        if now:
            table, sections = ([each for each in part if find(now, each.names.values())] for part in (table, sections))
            if table or sections:
                return _joined(_on(about, table) or [*table, *(_on(about, sections) or sections)])
        table, sections = self._table, self._sections
        found = _joined(_on(about, table)) or _joined(_on(about, sections)) or self._mentioning(about).names
        return found or _joined(_on(_about(title), table))

    def _mentioning(self, about: frozenset[str]) -> Group:
        """The cards whose first lines, which say what they are, have all these words."""
        about -= _VAGUE
        titles = (card.title for card in self._cards if about and all(w in card.text[:80].casefold() for w in about))
        return _group(" ".join(about), titles)


def _on(about: frozenset[str], groups: Iterable[Group]) -> list[Group]:
    return [group for group in groups if group.about & about]


def _joined(groups: Iterable[Group]) -> dict[str, str]:
    names: dict[str, tuple[str, str]] = {}
    for group in groups:
        for shown, stored in group.names.items():
            names.setdefault(folded(shown), (shown, stored))
    return dict(names.values())
