"""The box's cards that do more than their numbers say, in whichever scenario they are played."""

from collections.abc import Iterable
from typing import Any

from assistant.games.champions.rules.board.common_cards import MinionsGain, StalwartVillain
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Hit, Special
from assistant.games.champions.rules.state import CardInPlay

MARAUDER_MINIONS = (*map(str, range(40094, 40101)), "40198", "40199", "40200", "40201")
SUPERPOWERS = ("40151", "40155", "40159")
WITH_COUNTER = ("40190b", "40191b", "40192b", "40193b")
_WILLOW = "40133"


def routed(scene: Scene) -> int:
    """How many villains lie under Routed."""
    return sum(scene.count(f"beaten:{place}") for place in range(len(scene.stages)))


class _OneUse(Special[Scene]):
    """An environment that enters play with a counter."""

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        scene.put(card.id, left=1)


class _GrowsWithRouted(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if more := routed(scene) * scene.players:
            scene.put(card.id, left=card.left + more)
            detail = f"{routed(scene)} under Routed × {scene.players}. That makes {card.left + more}."
            scene.play.instruct(f"Place {more} more threat on {card.name}", scene.rule, detail)


class _PushedToTheLimit(StalwartVillain):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return () if enemy else {1: ("steady",), 2: ("stalwart",)}.get(routed(scene), ())


class _ForceField(Special[Scene]):
    def prevents(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        scene.play.note(f"{card.name} stopped the {amount} damage.", "attachments")
        if amount >= 2:
            scene.discard(card, "attachments")
        return True


class _HiddenInTheClutter(Special[Scene]):
    def diverts(self, scene: Scene, card: CardInPlay, target: str | None, amount: int) -> bool:
        if card.host != (target or ""):
            return False
        held = card.left + amount
        scene.put(card.id, left=held)
        scene.play.note(f"{card.name} took the {amount} damage: now {held}.", "attachments")
        if held >= 3:
            scene.leave(card, "discarded")
            text = f"{scene.name(card.host or None)} attacks whoever dealt that damage"
            scene.play.instruct(text, "attachments", f"Then discard {card.name}.")
        return True


class _MentalTransferal(Special[Scene]):
    def damaged(self, scene: Scene, card: CardInPlay, hit: Hit) -> None:
        if hit.target is None and hit.taken:
            scene.leave(card, "discarded")
            scene.play.instruct(f"Whoever has {card.name} takes {hit.taken} damage too", scene.rule, "Then discard it.")


class _HeadOfSteam(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return (f"retaliate {scene.count('momentum')}",) if enemy is None and scene.count("momentum") else ()


class _SinisterSoldier(Special[Scene]):
    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return len(scene.with_code(*SUPERPOWERS)) if enemy == card.id else 0


SPECIALS: dict[str, Special[Any]] = {
    **dict.fromkeys(WITH_COUNTER, _OneUse()),
    **dict.fromkeys(("40084", "40085", "40086", "40087"), _GrowsWithRouted()),
    "40034": _ForceField(),
    "40083": _PushedToTheLimit(),
    "40101": MinionsGain(("quickstrike",), codes=MARAUDER_MINIONS),
    "40106": _HiddenInTheClutter(),
    "40117": MinionsGain(attack=1),
    "40123": _HeadOfSteam(),
    "40134": MinionsGain(("surge",), codes=(_WILLOW,)),
    "40145": _SinisterSoldier(),
    "40169": _MentalTransferal(),
    "40189": MinionsGain(("toughness",)),
}
