"""The box's cards that do more than their numbers say, in whichever scenario their set is played."""

from dataclasses import dataclass
from typing import Any

from assistant.games.champions.packs.mutant_genesis.rules.state import CAPTIVES, FUTURE_PAST, SIDE_SCHEMES
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.logbook.common import Remembered
from assistant.games.champions.rules.state import CardInPlay

BROTHERHOOD, BUBBLE = "brotherhood of mutants", "32149"
_BURSTS = 8


@dataclass(frozen=True)
class _KeywordForTrait(Special[Scene]):
    trait: str
    keyword: str

    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> tuple[str, ...]:
        return (self.keyword,) if enemy and scene.has_trait(enemy, self.trait) else ()


class _Mystique(Special[Scene]):
    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return (scene.total(None, stat) or 0) if enemy == card.id else 0


class _Toughens(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if card.host and "tough" not in scene.at(card.host).conditions:
            scene.mark(card.host, "tough", True)
            scene.play.instruct(f"Make {card.host} tough", "status-cards", f"For {card.name}.")


class _Barrier(_Toughens):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked:
            self.entered(scene, card)


class _MarkEight(Special[Scene]):
    def engaged(self, scene: Scene, card: CardInPlay) -> None:
        scene.play.instruct(f"Give {card.id} the top Sentinel attachment in the discards", "minions")


class _Bubble(Special[Scene]):
    def prevents(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        held = card.left + amount
        scene.play.note(f"{card.name} took the {amount} damage: {held} of {_BURSTS}.", "attachments")
        scene.put(card.id, left=held)
        if held >= _BURSTS:
            scene.play.instruct(f"Discard {card.name}", "attachments")
            scene.leave(card, "discarded")
        return True


SPECIALS: dict[str, Special[Any]] = {
    **dict.fromkeys((*SIDE_SCHEMES.values(), *FUTURE_PAST.values(), *CAPTIVES.values()), Remembered()),
    "32077": _Toughens(),
    "32079": _KeywordForTrait(BROTHERHOOD, "quickstrike"),
    "32080": _Mystique(),
    "32103": _Barrier(),
    "32114": _MarkEight(),
    BUBBLE: _Bubble(),
    "32165": _KeywordForTrait("acolyte", "guard"),
}
