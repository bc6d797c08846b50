"""Legendary, the Marvel deck building game. Each part is imported when it is first needed."""

from collections.abc import Sequence
from typing import Any

from assistant.core.chronicle import Chronicle
from assistant.core.game import Game
from assistant.core.listing import Expansion, Listing, Reference
from assistant.games.legendary.rules.boxes import Box, use_boxes


def _boxes() -> Sequence[Box]:
    from assistant.games.legendary.packs import BOXES

    return BOXES


def _legendary() -> Game[Any, Any]:
    from assistant.games.legendary.rules.game import LEGENDARY

    return LEGENDARY


def _reference() -> Reference:
    from assistant.games.legendary.rules.reference import REFERENCE

    return REFERENCE


def _chronicle() -> Chronicle:
    from assistant.games.legendary.rules.chronicle import CHRONICLE

    return CHRONICLE


def _screens() -> object:
    from assistant.games.legendary.panels.screens import SCREENS

    return SCREENS


use_boxes(_boxes)

LISTING = Listing(
    id="legendary",
    title="Legendary",
    accent=("#4FD1C5", "#0B6E66"),
    expansions=(Expansion("messiah-complex", "Messiah Complex", "Set-up, Shatter, Prey and the unveiling"),),
    games={"legendary": _legendary},
    reference=_reference,
    screens=_screens,
    chronicle=_chronicle,
    any_game=Expansion("any-game", "any Legendary game", "A legal set-up from the boxes that you own"),
)
