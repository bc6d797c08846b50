"""The box's cards that do more than their numbers say, in whichever scenario they are played."""

from typing import Any

from assistant.games.champions.rules.board.common_cards import GivesBoost, StalwartMinion
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.state import CardInPlay


class _StopsOne(Special[Scene]):
    def softens(self, scene: Scene, card: CardInPlay, amount: int) -> int:
        scene.play.note(f"{card.name} stopped 1 damage.", "attachments")
        return amount - 1


class _Academy(GivesBoost):
    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        scene.mark(None, "tough", True)
        return super().defeated(scene, card)


SPECIALS: dict[str, Special[Any]] = {
    "57024": _StopsOne(),
    "57026": _Academy(),
    "57029": StalwartMinion(),
    "57046b": _StopsOne(),
}
