"""Marvel Champions. Each part is imported when it is first needed."""

from collections.abc import Sequence
from typing import Any

from assistant.core.chronicle import Chronicle
from assistant.core.game import Game
from assistant.core.listing import Expansion, Listing, Reference
from assistant.games.champions.packs.campaigns import CAMPAIGNS
from assistant.games.champions.rules.boxes import Box, use_boxes


def _boxes() -> Sequence[Box]:
    from assistant.games.champions.packs import BOXES

    return BOXES


def _champions() -> Game[Any, Any]:
    from assistant.games.champions.packs.galaxys_most_wanted.rules.game import CHAMPIONS

    return CHAMPIONS


def _any_scenario() -> Game[Any, Any]:
    from assistant.games.champions.rules.single import SINGLE_GAME

    return SINGLE_GAME


def _reference() -> Reference:
    from assistant.games.champions.rules.reference import REFERENCE

    return REFERENCE


def _chronicle() -> Chronicle:
    from assistant.games.champions.rules.chronicle import CHRONICLE

    return CHRONICLE


def _screens() -> object:
    from assistant.games.champions.packs.screens import SCREENS

    return SCREENS


use_boxes(_boxes)

LISTING = Listing(
    id="champions",
    title="Champions",
    accent=("#B69CFF", "#5B3CC4"),
    expansions=(Expansion("galaxys-most-wanted", "Galaxy’s Most Wanted", "Five scenarios, units and The Market"),),
    games={"champions": _champions, "champions-scenario": _any_scenario, **{each.box: each.game for each in CAMPAIGNS}},
    reference=_reference,
    screens=_screens,
    campaigns=tuple(Expansion(each.home, each.title, each.blurb) for each in CAMPAIGNS),
    chronicle=_chronicle,
    any_game=Expansion("any-scenario", "any Champions scenario", "Pick or draw one from your boxes"),
)
