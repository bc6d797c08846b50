"""The box's cards that do more than their numbers say, in whichever scenario they are played."""

from collections.abc import Iterable
from typing import Any

from assistant.games.champions.rules.board.common_cards import (
    ForMinions,
    GivesBoost,
    HoldsDamage,
    MinionsGain,
    StalwartMinion,
    keep_tough,
)
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.state import CardInPlay

_DRAFTED, _CONTRACTOR, _HUNTING = "56080", "56120", "56097b"
_UNREGISTERED_SUPER = ("56106", "56114")


class _GivesTough(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        keep_tough(scene, card, None)


class _HornOfProteus(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if not attacked:
            keep_tough(scene, card, card.host or None)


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
                scene.play.note(f"{scene.scheme.name} hurt {scene.name(seat)}, now Unregistered.", scene.rule)
                scene.damage(seat, 2)


SPECIALS: dict[str, Special[Any]] = {
    **dict.fromkeys(("56057", _DRAFTED), ForMinions("Then attach it.")),
    **dict.fromkeys(("56067", "56068", "56196"), _GivesTough()),
    **dict.fromkeys((*_UNREGISTERED_SUPER, _CONTRACTOR), _Unregisters()),
    **dict.fromkeys(("56111", "56188"), MinionsGain(("guard",))),
    **dict.fromkeys(("56150", "56151", "56152", "56155", "56156", "56159"), GivesBoost()),
    "56069": HoldsDamage(5),
    "56077": _MightiestHeroes(),
    "56105": _CapeKiller(),
    "56162": _HornOfProteus(),
    "56191": StalwartMinion(),
}
