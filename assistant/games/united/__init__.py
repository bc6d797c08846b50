"""Marvel United. Each part is imported when it is first needed."""

from collections.abc import Sequence
from typing import Any

from assistant.core.chronicle import Chronicle
from assistant.core.game import Game
from assistant.core.listing import Expansion, Listing, Reference
from assistant.games.united.rules.installed import install


def _packs() -> Sequence[Any]:
    from assistant.games.united.packs import PACKS

    return PACKS


def _united() -> Game[Any, Any]:
    from assistant.games.united.rules.game import UNITED

    return UNITED


def _phoenix_five() -> Game[Any, Any]:
    from assistant.games.united.packs.phoenix_five.game import PHOENIX_FIVE

    return PHOENIX_FIVE


def _reference() -> Reference:
    from assistant.games.united.rules.reference import REFERENCE

    return REFERENCE


def _chronicle() -> Chronicle:
    from assistant.games.united.chronicle import CHRONICLE

    return CHRONICLE


def _screens() -> object:
    from assistant.games.united.panels.screens import SCREENS

    return SCREENS


install(_packs)

LISTING = Listing(
    id="united",
    title="United",
    accent=("#FF9F43", "#A84B00"),
    expansions=(
        Expansion("phoenix-five", "Phoenix Five", "The campaign with the stacked BAM!"),
        Expansion("secret-invasion", "Secret Invasion", "Skrulls, Veranke and Camp Hammond"),
        Expansion("age-of-apocalypse", "Age of Apocalypse", "Dark Beast, Apocalypse and Nemesis"),
    ),
    games={"united": _united, "phoenix-five": _phoenix_five},
    reference=_reference,
    screens=_screens,
    chronicle=_chronicle,
    any_game=Expansion("any-united", "any United game", "Any villain from your boxes, solo and Challenges"),
)
