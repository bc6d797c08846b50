"""Finding a villain's rules. One that no pack lists plays by its dashboard's facts, or by the base rules."""

from functools import lru_cache

from assistant.games.united.rules import catalogue
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.villains.base import Villain
from assistant.games.united.rules.villains.dashboard import DashboardVillain


@lru_cache(maxsize=256)
def villain_named(name: str, content: int = 0) -> Villain[Battle]:
    """The villain as a table with this content number knows it."""
    known = [kind for pack in packs() for each, kind in pack.villains if each == name and kind.since <= content]
    plain: type[Villain[Battle]] = DashboardVillain if "readings" in catalogue.dashboard(name, content) else Villain
    rules: type[Villain[Battle]] = max(known, key=lambda kind: kind.since) if known else plain
    return rules(name, content)


def villain_of(battle: Battle) -> Villain[Battle]:
    return villain_named(battle.villain, battle.content)


def stack(battle: Battle) -> list[Villain[Battle]]:
    """Every dashboard in play, top first."""
    return [villain_named(name, battle.content) for name in (battle.villain, *battle.beneath)]
