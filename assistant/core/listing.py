"""A game as the shell lists it, before any of its code is loaded."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from assistant.core.chronicle import Chronicle
from assistant.core.game import Game
from assistant.core.glossary import Article


class Expansion(NamedTuple):
    """A card on Home. Its example table is `resources/examples/<id>.jsonl`."""

    id: str
    title: str
    blurb: str


class Reference(NamedTuple):
    """What a game gives to search and to the group's settings."""

    cards: Callable[[], Sequence[Article]]
    """Every named card, with what the app knows of it."""
    boxes: Callable[[], Sequence[str]]
    """The boxes that a group can own."""
    prepare: Callable[[], Iterable[object]] = tuple
    """Does the work of `cards` in small steps, so that a window can answer keys in between."""


class Listing(NamedTuple):
    """One tab. Its `id` names its folder in `resources/`, and its remembered facts."""

    id: str
    title: str
    accent: tuple[str, str]
    """On the dark theme, and on the light one."""
    expansions: tuple[Expansion, ...]
    games: Mapping[str, Callable[[], Game[Any, Any]]]
    """The kinds of table that it has, by id."""
    reference: Callable[[], Reference]
    screens: Callable[[], Any]
    """Loads its `assistant.ui.page.Screens`, and with them Qt."""
    any_game: Expansion | None = None
    """The start on Home for a game with any of the boxes. Its id is that of a form."""
    campaigns: tuple[Expansion, ...] = ()
    """Further campaigns, which Home lists behind one button. Each has a form and an example table."""
    chronicle: Callable[[], Chronicle] | None = None
    """What History needs for its grid, for playing a record again, and for BG Stats."""

    @property
    def kinds(self) -> tuple[str, ...]:
        """The ids that its games have in History: a kind of table, or its own for a game played without the app."""
        return (self.id, *self.games)
