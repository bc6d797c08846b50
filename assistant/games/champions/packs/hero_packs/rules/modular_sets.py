"""The cards of the hero packs' modular sets that do more than their numbers say."""

from collections.abc import Iterable

from assistant.core.words import listed
from assistant.games.champions.rules.board.common_cards import (
    EachPhase,
    Feeds,
    ForItsPlayer,
    ForMinions,
    MinionsGain,
    OnEngaging,
    Revives,
    ToughByAttacking,
    keep_tough,
)
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Hit, Special
from assistant.games.champions.rules.facts import encounter_card
from assistant.games.champions.rules.state import CardInPlay

_ATLAS = "52035"
_ALL_VERSUS_ALL = "59041"
_ACCUSED = "90003"
_LARCENY = "31030"
_INHERITORS = (*map(str, range(30031, 30039)), "52029")


class _ArmoredAssault(Special[Scene]):
    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return 3 if stat == "attack" and "tough" in scene.at(enemy).conditions else 0


class _Armadillo(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if "tough" in card.conditions:
            scene.play.instruct(f"Give {card.id} another tough status card", "status-cards", "The board shows one.")
        keep_tough(scene, card, card.id)

    def damaged(self, scene: Scene, card: CardInPlay, hit: Hit) -> None:
        if hit.target == card.id and not hit.taken:
            scene.play.instruct(f"If {card.id} has a tough card left, mark him tough again", "status-cards")


class _Bora(Special[Scene]):
    def icons(self, scene: Scene, card: CardInPlay, icon: str) -> int:
        return len(scene.with_code(*_INHERITORS)) if icon == "acceleration" else 0


class _SurgeInCrime(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        criminals = encounter_card(_LARCENY).guarded_by
        return ("surge",) if enemy and enemy.code in criminals else ()


def _reavers(scene: Scene, card: CardInPlay) -> int:
    """How many are engaged with this minion's player."""
    return sum(each.engaged == card.engaged and scene.has_trait(each, "reaver") for each in scene.of_kind("minion"))


class _Skullbuster(Special[Scene]):
    def engaged(self, scene: Scene, card: CardInPlay) -> None:
        scene.add_threat(_reavers(scene, card), f"{card.name}, 1 for each Reaver", "minions")


class _Bonebreaker(Special[Scene]):
    def engaged(self, scene: Scene, card: CardInPlay) -> None:
        amount = _reavers(scene, card)
        text = f"{scene.name(card.engaged)}: take {amount} indirect damage"
        scene.ask_damage(text, "minions", f"For {card.name}.", amount, seat=card.engaged)


class _CyberneticEnhancements(ForMinions):
    def diverts(self, scene: Scene, card: CardInPlay, target: str | None, amount: int) -> bool:
        if target != card.host:
            return False
        scene.play.note(f"{card.name} stopped the {amount} damage.", "attachments")
        return True


class _Atlas(Special[Scene]):
    def phase_ends(self, scene: Scene, card: CardInPlay) -> None:
        scene.toughen(card.id, 2, "A growth counter")
        scene.play.instruct(f"Put a growth counter on {card.id}", "minions", "It gives him 2 hit points.")


class _GrowInvulnerable(Special[Scene]):
    def phase_ends(self, scene: Scene, card: CardInPlay) -> None:
        if scene.has(_ATLAS):
            scene.play.instruct("Count Atlas’s growth counters: with 10, you have lost", "board", f"For {card.name}.")


class _JetPack(Special[Scene]):
    def prevents(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        if amount < 3:
            return False
        scene.discard(card, "attachments", f"It stopped the {amount} damage.")
        return True


class _Ronan(Special[Scene]):
    def phase_begins(self, scene: Scene, card: CardInPlay) -> None:
        heroes = scene.board.heroes
        left = {seat: heroes[seat].left for seat in scene.standing() if heroes[seat].form == "hero"}
        weakest = [seat for seat in left if left[seat] == min(left.values())]
        if weakest and card.engaged not in weakest:
            scene.put(card.id, engaged=weakest[0])
            tie = f"{listed(map(scene.name, weakest))} tie: you may choose." if weakest[1:] else ""
            scene.play.instruct(f"Move {card.id} to {scene.name(weakest[0])}", "minions", tie)

    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        for each in scene.with_code(_ACCUSED):
            scene.discard(each, "attachments")
        return False


MODULAR_SETS: dict[str, Special[Scene]] = {
    "28028": _ArmoredAssault(),
    "28029": _Armadillo(),
    "28030": ForMinions("Find Armadillo in the encounter deck or its discards."),
    "29039": EachPhase("Whoever has an energy resource in hand or in play takes 2 indirect damage"),
    "30030": EachPhase("Discard 3 encounter cards, and add the Inheritors among them"),
    "30031": _Bora(),
    "30032": MinionsGain(("patrol",), codes=_INHERITORS),
    "30033": MinionsGain(("stalwart",), codes=_INHERITORS),
    "30034": MinionsGain(("guard",), codes=_INHERITORS),
    "30035": MinionsGain(("overkill", "piercing"), codes=_INHERITORS),
    "30036": MinionsGain(attack=1, codes=_INHERITORS),
    "30037": MinionsGain(("villainous",), codes=_INHERITORS),
    "30038": MinionsGain(("retaliate 1",), codes=_INHERITORS),
    "31032": OnEngaging("give her an energy card from your hand, and 1 more hit point for each energy resource on it"),
    "31037": _SurgeInCrime(),
    "37034": Revives(),
    "38029": OnEngaging("reveal the top Reaver minion among the discards"),
    "38030": _Skullbuster(),
    "38031": _Bonebreaker(),
    "38035": _CyberneticEnhancements(),
    "46031": ToughByAttacking(),
    "48033": EachPhase("Minions that scheme, unless Elite, are then dealt facedown to the next player"),
    "51041": EachPhase("Add one more boost card to every activation"),
    _ATLAS: _Atlas(),
    "52036": _GrowInvulnerable(),
    "53039": _JetPack(),
    "59042": Feeds(_ALL_VERSUS_ALL, 2),
    "59043": Feeds(_ALL_VERSUS_ALL, 2, otherwise=1),
    "90001": _Ronan(),
    _ACCUSED: ForItsPlayer("add 1 to every attack on you"),
}
