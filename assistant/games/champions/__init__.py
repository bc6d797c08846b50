"""Marvel Champions: The Galaxy's Most Wanted. Each part is imported when it is first needed."""

from typing import Any

from assistant.core.game import Game
from assistant.core.listing import Expansion, Listing, Reference


def _champions() -> Game[Any, Any]:
    from assistant.games.champions.rules.game import CHAMPIONS

    return CHAMPIONS


def _reference() -> Reference:
    from assistant.games.champions.rules.reference import REFERENCE

    return REFERENCE


def _screens() -> object:
    from assistant.games.champions.panels.screens import SCREENS

    return SCREENS


LISTING = Listing(
    id="champions",
    title="Champions",
    accent=("#B69CFF", "#5B3CC4"),
    expansions=(Expansion("galaxys-most-wanted", "Galaxy’s Most Wanted", "Five scenarios, units and The Market"),),
    games={"champions": _champions},
    reference=_reference,
    screens=_screens,
)
