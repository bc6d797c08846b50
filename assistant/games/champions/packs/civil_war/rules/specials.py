"""The box's cards that do more than their numbers say, in whichever scenario they are played."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from assistant.games.champions.rules.board.leader import Leader
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.state import CardInPlay

_DRAFTED, _CONTRACTOR, _HUNTING = "56080", "56120", "56097b"
_UNREGISTERED_SUPER = ("56106", "56114")
_ARMOR_HOLDS = 5


def _toughen(scene: Scene, enemy: str | None, card: CardInPlay) -> None:
    scene.mark(enemy, "tough", True)
    scene.play.instruct(f"Give {scene.name(enemy)} a tough status card", "status-cards", f"For {card.name}.")


class _GivesTough(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        _toughen(scene, None, card)


class OneScheme(Special[Scene]):
    """An attachment that is discarded once its enemy has schemed."""

    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if not attacked:
            scene.leave(card, "discarded")
            scene.play.instruct(f"Discard {card.name}", "activations")


class _Darkforce(_GivesTough, OneScheme):
    """Its other effect needs a leader on the players' side."""


class _HornOfProteus(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if not attacked:
            _toughen(scene, card.host or None, card)


class _MarkVArmor(Special[Scene]):
    def prevents(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        held = card.left + amount
        scene.put(card.id, left=held)
        scene.play.note(f"{card.name} took the {amount} damage: now {held} of {_ARMOR_HOLDS}.", "attachments")
        if held >= _ARMOR_HOLDS:
            scene.leave(card, "discarded")
            scene.play.instruct(f"Discard {card.name}", "attachments")
        return True


@dataclass
class OnMinion(Special[Scene]):
    """An attachment that never goes on the villain."""

    otherwise: str
    stalwart: bool = False

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if not card.host:
            scene.leave(card, "removed")
            scene.play.instruct(f"{card.name} goes only on a minion", "attachments", self.otherwise)
        elif self.stalwart:
            scene.shake_off(card.host)

    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return ("stalwart",) if self.stalwart and enemy and enemy.id == card.host else ()


STALWART_MINION = OnMinion("With none in play, discard it and reveal another card.", stalwart=True)


class _GivesGuard(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return ("guard",) if enemy else ()


class _MightiestHeroes(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        drafted = {each.host for each in scene.with_code(_DRAFTED)}
        team = {
            each.id: printed.keywords if (printed := scene.printed(each)) else each.keywords
            for each in scene.of_kind("minion")
            if each.id in drafted or scene.has_trait(each, "avenger")
        }
        if enemy is None or enemy.id not in team:
            return ()
        return [word for other, words in team.items() if other != enemy.id for word in words]


class _CapeKiller(Special[Scene]):
    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        if enemy != card.id or stat != "attack":
            return 0
        own = any(each.engaged == card.engaged for each in scene.with_code(*_UNREGISTERED_SUPER))
        return 2 if own or scene.has(_CONTRACTOR) or scene.scheme.code == _HUNTING else 0


class _Unregisters(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if scene.scheme.code != _HUNTING:
            return
        for seat in scene.standing():
            if card.engaged in (None, seat) and scene.board.heroes[seat].form == "hero":
                scene.play.instruct(f"{scene.name(seat)} takes 2 damage", scene.rule, f"For {scene.scheme.name}.")
                scene.damage(seat, 2)


class GivesBoost(Special[Scene]):
    """Its defeat gives the villain a facedown boost card, which a leader's next activation counts."""

    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        if isinstance(scene, Leader):
            scene.give_boost()
        return False


SPECIALS: dict[str, Special[Any]] = {
    **dict.fromkeys(("56057", _DRAFTED), OnMinion("Add its minion to the board first, then attach it.")),
    **dict.fromkeys(("56067", "56068"), _GivesTough()),
    **dict.fromkeys((*_UNREGISTERED_SUPER, _CONTRACTOR), _Unregisters()),
    **dict.fromkeys(("56111", "56188"), _GivesGuard()),
    **dict.fromkeys(("56150", "56151", "56152", "56155", "56156", "56159"), GivesBoost()),
    "56069": _MarkVArmor(),
    "56077": _MightiestHeroes(),
    "56105": _CapeKiller(),
    "56162": _HornOfProteus(),
    "56191": STALWART_MINION,
    "56196": _Darkforce(),
}
