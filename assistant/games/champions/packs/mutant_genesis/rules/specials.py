"""The box's cards that do more than their numbers say, in whichever scenario their set is played."""

from typing import Any

from assistant.games.champions.packs.mutant_genesis.rules.state import CAPTIVES, FUTURE_PAST, SIDE_SCHEMES
from assistant.games.champions.rules.board.common_cards import (
    ForMinions,
    HoldsDamage,
    MinionsGain,
    ToughByAttacking,
)
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.logbook.common import Remembered
from assistant.games.champions.rules.state import CardInPlay

BROTHERHOOD, BUBBLE = "brotherhood of mutants", "32149"


class _Mystique(Special[Scene]):
    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return (scene.total(None, stat) or 0) if enemy == card.id else 0


class _MarkEight(Special[Scene]):
    def engaged(self, scene: Scene, card: CardInPlay) -> None:
        scene.play.instruct(f"Give {card.id} the top Sentinel attachment in the discards", "minions")


SPECIALS: dict[str, Special[Any]] = {
    **dict.fromkeys((*SIDE_SCHEMES.values(), *FUTURE_PAST.values(), *CAPTIVES.values()), Remembered()),
    "32077": ForMinions(tough=True),
    "32079": MinionsGain(("quickstrike",), trait=BROTHERHOOD),
    "32080": _Mystique(),
    "32103": ToughByAttacking(tough=True),
    "32114": _MarkEight(),
    "32115": ForMinions(),
    "32116": ForMinions(),
    BUBBLE: HoldsDamage(8),
    "32165": MinionsGain(("guard",), trait="acolyte"),
}
