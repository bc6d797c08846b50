"""The villains that have special rules. Any other plays by the base rules."""

from functools import lru_cache

from assistant.games.united.rules.state import Battle
from assistant.games.united.rules.villains.apocalypse import Apocalypse
from assistant.games.united.rules.villains.base import Villain
from assistant.games.united.rules.villains.dark_beast import DarkBeast
from assistant.games.united.rules.villains.phoenix_five import Colossus, Cyclops, EmmaFrost, Magik, Namor
from assistant.games.united.rules.villains.skrulls import Skrulls
from assistant.games.united.rules.villains.veranke import Veranke

_SPECIAL: dict[str, type[Villain]] = {
    "Cyclops (Phoenix Five)": Cyclops,
    "Emma Frost (Phoenix Five)": EmmaFrost,
    "Colossus (Phoenix Five)": Colossus,
    "Magik (Phoenix Five)": Magik,
    "Namor (Phoenix Five)": Namor,
    "Skrulls": Skrulls,
    "Queen Veranke": Veranke,
    "Apocalypse (Age of Apocalypse)": Apocalypse,
    "Dark Beast": DarkBeast,
}


@lru_cache(maxsize=64)
def villain_named(name: str) -> Villain:
    return _SPECIAL.get(name, Villain)(name)


def villain_of(battle: Battle) -> Villain:
    return villain_named(battle.villain)


def stack(battle: Battle) -> list[Villain]:
    """Every dashboard in play, top first."""
    return [villain_named(name) for name in (battle.villain, *battle.beneath)]
