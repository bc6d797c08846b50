"""The box's cards that do more than their numbers say, in whichever scenario their set is played."""

from typing import Any

from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.state import CardInPlay


class _GoblinNation(Special[Scene]):
    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return int(stat == "attack" and (enemy is None or scene.has_trait(scene.card(enemy), "Goblin")))


SPECIALS: dict[str, Special[Any]] = {"02027": _GoblinNation()}
