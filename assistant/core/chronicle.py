"""What a game tells History: the names that it knows, how to play a record again, and what BG Stats calls it."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from assistant.core.game import Finished, Plain

HERO, OPPONENT, ASPECT, DIFFICULTY = "hero", "opponent", "aspect", "difficulty"


class Named(NamedTuple):
    name: str
    """As a `Finished` spells it."""
    boxes: Sequence[str] = ()
    also: Sequence[str] = ()
    """What else players call it. Several things may share one of these."""
    lacks: Sequence[str] = ()
    """The difficulties at which an opponent cannot be played."""


class Chronicle(NamedTuple):
    bgg_id: int
    bgg_name: str
    logged_as: str
    """A pattern for the titles of its other boxes that BoardGameGeek lists as games of their own."""
    names: Callable[[], Mapping[str, Sequence[Named]]]
    """By kind: `HERO`, `OPPONENT`, `ASPECT` if it has any, and the kinds in `Finished.setup`."""
    difficulties: Mapping[str, str]
    """Easiest first, each with the letter or two that mark it in the grid."""
    again: Callable[[Finished, Sequence[str]], Sequence[Plain]]
    """The script lines, a `new` first, that set a record up again. What it lacks is drawn from the boxes given."""
    seats: range
    """How many can sit at a game."""
    scored: bool = False
    """Its players have points, and share their heroes."""


def parts(kind: str, names: Iterable[str]) -> tuple[tuple[str, str], ...]:
    """Pairs for `Finished.setup`."""
    return tuple((kind, name) for name in names if name)


def options_text(**arguments: object) -> str:
    """The text for `Finished.options`. Arguments that are off or empty are left out."""
    return json.dumps({key: value for key, value in arguments.items() if value}, separators=(",", ":"))


def options_of(game: Finished) -> Plain:
    return dict(json.loads(game.options or "{}"))
