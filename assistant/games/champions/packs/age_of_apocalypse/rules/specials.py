"""The box's cards that do more than their numbers say, in whichever scenario they are played."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from assistant.games.champions.rules.board.common_cards import (
    FeedsSideSchemes,
    ForMinions,
    MinionsGain,
    SchemesOnto,
    feed,
    replace_setting,
)
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.state import CardInPlay


class Setting(NamedTuple):
    keyword: str
    """The one that it gives the villain, if any."""
    special: str


SETTINGS = {
    "45127": Setting("retaliate 1", "discard 3 cards from your deck"),
    "45133": Setting("steady", "add 1 threat to the main scheme"),
    "45139": Setting("", "take 1 damage, on your dial"),
}


GENE_POOL, _SOLDIER, _RITUAL, _BLUE_AREA = "45071", "45069", "45163", "45139"
_DARK_RIDERS = ("45112", "45113", "45114", "45115", "45116")
_OF_GENOSHA = ("45134", "45135", "45136")
_FULL_POOL, _SOLDIER_HEALTH = 9, 3


def gene_pool(scene: Scene) -> int:
    return sum(card.left for card in scene.with_code(GENE_POOL))


@dataclass
class _FeedsWhenDefeated(Special[Scene]):
    scheme: str
    amount: int

    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        return feed(scene, self.scheme, self.amount, card.name)


class _GenePool(Special[Scene]):
    def moved(self, scene: Scene, card: CardInPlay, before: int) -> None:
        if crossed := (card.left >= _FULL_POOL) - (before >= _FULL_POOL):
            for soldier in scene.with_code(_SOLDIER):
                scene.toughen(soldier.id, crossed * _SOLDIER_HEALTH, card.name)


class _InfiniteSoldier(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if gene_pool(scene) >= _FULL_POOL:
            scene.toughen(card.id, _SOLDIER_HEALTH, "Gene Pool")

    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        steps = {"quickstrike": 3, "surge": 6} if enemy and enemy.id == card.id else {}
        return [word for word, least in steps.items() if gene_pool(scene) >= least]


class _PrelateArmor(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if not attacked and "tough" not in scene.board.villain.conditions:
            scene.mark(None, "tough", True)
            scene.play.instruct(f"Give {scene.name(None)} a tough status card", "activations", f"For {card.name}.")


class _EscapedMutant(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return ("quickstrike",) if enemy and enemy.code in _OF_GENOSHA and enemy.engaged == card.engaged else ()


class _Setting(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        if enemy:
            return ("guard",) if card.code == _BLUE_AREA else ()
        return filter(None, (SETTINGS[card.code or ""].keyword,))

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        replace_setting(scene, card)


class _AncientRitual(Special[Scene]):
    def moved(self, scene: Scene, card: CardInPlay, before: int) -> None:
        if card.left > before and card.left >= 10:
            scene.put(card.id, left=card.left - 5)
            detail = f"{card.name} reached {card.left} threat: take 5 off, which leaves {card.left - 5}."
            scene.play.instruct("Deal everyone a facedown encounter card", "board", detail)


class _MetalWings(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if isinstance(scene, Several):
            for place in scene.villains_left():
                if scene.villain_name(place) == "Death":
                    scene.make_active(place)
                    scene.put(card.id, host="")
                    scene.play.note(f"{card.name} was attached to Death.", "attachments")
                    scene.announce_active()


class _Abyss(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        scene.put(card.id, left=card.left + 2, maximum=(scene.maximum(card.id) or card.left) + 2)
        text = f"{scene.name(seat)}: put your deck’s top card facedown on {card.name}"
        scene.play.instruct(text, "activations", f"It gives him 2 hit points: now {card.left + 2}.")


SPECIALS: dict[str, Special[Any]] = {
    **dict.fromkeys(SETTINGS, _Setting()),
    GENE_POOL: _GenePool(),
    _SOLDIER: _InfiniteSoldier(),
    _RITUAL: _AncientRitual(),
    "45064": _PrelateArmor(),
    "45066": ForMinions(),
    "45068": _FeedsWhenDefeated(GENE_POOL, 3),
    "45091": _MetalWings(),
    "45106": FeedsSideSchemes(),
    "45109": ForMinions(tough=True),
    "45117": MinionsGain(("toughness",), codes=_DARK_RIDERS),
    "45124": ForMinions("Discard encounter cards down to the first minion, and reveal it."),
    "45137": _EscapedMutant(),
    "45145": ForMinions(),
    "45159": SchemesOnto(_RITUAL),
    "45161": _FeedsWhenDefeated(_RITUAL, 2),
    "45181b": _Abyss(),
}
