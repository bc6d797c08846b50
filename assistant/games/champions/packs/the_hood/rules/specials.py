"""The box's cards that do more than their numbers say, in whichever scenario their set is played."""

from collections.abc import Iterable
from typing import Any

from assistant.games.champions.rules.board.common_cards import (
    EachPhase,
    EnemiesGain,
    ForMinions,
    IconForEachEnemy,
    replace_setting,
)
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.state import CardInPlay


class _Setting(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        replace_setting(scene, card)


class _StrengtheningSetting(EnemiesGain, _Setting):
    pass


class _SecretLair(IconForEachEnemy, _Setting):
    pass


class _TopTalent(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return ("retaliate 1",) if enemy is None or scene.has_trait(enemy, "Elite") else ()


class _Mandrill(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        everyone = (scene.board.villain, *scene.board.heroes, *scene.board.cards)
        confused = sum("confused" in each.conditions for each in everyone)
        return (f"retaliate {confused}",) if confused and enemy and enemy.id == card.id else ()


SPECIALS: dict[str, Special[Any]] = {
    **dict.fromkeys(("24037", "24038"), ForMinions("With none in play, find one, which engages you.")),
    **dict.fromkeys(("24039", "24040"), ForMinions()),
    "24011": EachPhase("Everyone: resolve Foul Play"),
    "24014": EachPhase("Stunned or confused heroes and allies take 1 more damage"),
    "24016": _Mandrill(),
    "24049b": EnemiesGain(("steady",)),
    "24060": _StrengtheningSetting(attack=1),
    "24061": _SecretLair("acceleration"),
    "24062": _StrengtheningSetting(("retaliate 1",)),
    "24063": _StrengtheningSetting(("steady",)),
    "24064": _TopTalent(),
}
