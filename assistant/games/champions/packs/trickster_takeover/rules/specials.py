"""The box's cards that do more than their numbers say, in whichever scenario they are played."""

from collections.abc import Iterable
from typing import Any

from assistant.games.champions.rules.board.common_cards import StalwartVillain
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.state import CardInPlay


class _Crown(StalwartVillain):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return super().grants(scene, card, enemy) if scene.expert else ()


class _Ulik(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return ("toughness",) if scene.expert and enemy and enemy.id == card.id else ()


class _PuppetMaster(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if scene.expert:
            threat = card.left + scene.players
            scene.put(card.id, left=threat)
            scene.play.instruct(f"Place {scene.players} more threat on {card.name}", "hinder", f"That makes {threat}.")


SPECIALS: dict[str, Special[Any]] = {
    "55006": StalwartVillain(),
    "55016": _Crown(),
    "55020": _Ulik(),
    "55060": StalwartVillain(),
    "55061": _PuppetMaster(),
}
