"""The nemesis and modular cards that do more than their numbers say, in whichever scenario they are played."""

from collections.abc import Iterable
from dataclasses import dataclass

from assistant.core.words import listed
from assistant.games.champions.rules.board.common_cards import (
    EachPhase,
    EnemiesGain,
    Feeds,
    ForMinions,
    MinionsGain,
    Revives,
    SchemesOnto,
    SpendsCounters,
    feed,
)
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Hit, Special
from assistant.games.champions.rules.facts import encounter_card
from assistant.games.champions.rules.state import CardInPlay

_GAMORA, _LUCIA, _OMEGA_RED, _ATLAS, _DEADPOOL = "22028", "29030", "35028", "52035", "44001a"
_CONSUME, _PROCEDURES, _ALL_VERSUS_ALL, _ACCUSED, _LARCENY = "34030", "44034", "59041", "90003", "31030"
_INHERITORS = (*map(str, range(30031, 30039)), "52029")
_HYDRA = (
    *("01101", "01110", "01181", "01182", "03028", "03029", "04054", "04056", "04066", "04101", "04114", "04115"),
    *("04116", "04130", "04131", "04145", "04146", "04152", "04153", "08026", "08028", "54028", "54031", "59037"),
)


def _make_tough(scene: Scene, card: CardInPlay, enemy: str | None) -> None:
    if "tough" not in scene.at(enemy).conditions:
        scene.give_tough(enemy, f"For {card.name}.")


@dataclass
class _ForItsPlayer(Special[Scene]):
    """Has a line for whoever it is with, as each villain phase begins."""

    text: str

    def phase_begins(self, scene: Scene, card: CardInPlay) -> None:
        scene.play.instruct(f"{scene.name(card.engaged)}: {self.text}", "board", f"For {card.name}.")


@dataclass
class _OnEngaging(Special[Scene]):
    text: str

    def engaged(self, scene: Scene, card: CardInPlay) -> None:
        scene.play.instruct(f"{scene.name(card.engaged)}: {self.text}", "minions", f"For {card.name}.")


class _BeetleArmor(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if not any(each.id == card.host for each in scene.of_kind("minion")):
            text = f"Raise {scene.name(card.host or None)}’s maximum and hit points by 4"
            scene.play.instruct(text, "attachments", f"For {card.name}. Do so again at each stage.")


class _NextEvolution(Special[Scene]):
    def icons(self, scene: Scene, card: CardInPlay, icon: str) -> int:
        return int(icon == "amplify")


class _ArmoredAssault(Special[Scene]):
    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return 3 if stat == "attack" and "tough" in scene.at(enemy).conditions else 0


class _Armadillo(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if "tough" in card.conditions:
            scene.play.instruct(f"Give {card.id} another tough status card", "status-cards", "The board shows one.")
        _make_tough(scene, card, card.id)

    def damaged(self, scene: Scene, card: CardInPlay, hit: Hit) -> None:
        if hit.target == card.id and not hit.taken:
            scene.play.instruct(f"If {card.id} has a tough card left, mark him tough again", "status-cards")


class _RuleByForce(Special[Scene]):
    def icons(self, scene: Scene, card: CardInPlay, icon: str) -> int:
        return int(icon == ("hazard" if scene.has(_LUCIA) else "acceleration"))


class _Lucia(Special[Scene]):
    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return int(enemy == card.id and "tough" in card.conditions)

    def phase_ends(self, scene: Scene, card: CardInPlay) -> None:
        _make_tough(scene, card, card.id)


class _Bora(Special[Scene]):
    def icons(self, scene: Scene, card: CardInPlay, icon: str) -> int:
        return len(scene.with_code(*_INHERITORS)) if icon == "acceleration" else 0


class _SurgeInCrime(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        criminals = encounter_card(_LARCENY).guarded_by
        return ("surge",) if enemy and enemy.code in criminals else ()


class _ConsumeTheWorld(Special[Scene]):
    def icons(self, scene: Scene, card: CardInPlay, icon: str) -> int:
        return -1 if icon == "amplify" and not card.left else 0

    def loses(self, scene: Scene, card: CardInPlay) -> str:
        return f"{card.name} reached 12" if card.left >= 12 else ""


class _Synthesizer(Special[Scene]):
    def diverts(self, scene: Scene, card: CardInPlay, target: str | None, amount: int) -> bool:
        minion = next((each for each in scene.with_code(_OMEGA_RED) if each.id == target), None)
        if minion is None or amount < minion.left or "tough" in minion.conditions:
            return False
        scene.put(minion.id, left=0)
        scene.play.note(f"{minion.id} took {amount} damage: {minion.left} → 0.", "board")
        scene.play.instruct(f"{minion.id} stays in play", "minions", f"He falls when {card.name} does.")
        return True

    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        for minion in scene.with_code(_OMEGA_RED):
            if not minion.left:
                scene.leave(minion, "defeated")
                scene.play.instruct(f"Discard {minion.id}", "minions", "He is defeated too.")
        return False


class _PsionicShield(ForMinions, Revives):
    pass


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


class _Vengeance(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        own = enemy.keywords if enemy else scene.stage.keywords
        return ("retaliate +1",) if any(word.startswith("retaliate") for word in own) else ("retaliate 1",)


class _InvoluntaryProcedures(Special[Scene]):
    def damaged(self, scene: Scene, card: CardInPlay, hit: Hit) -> None:
        if hit.code == _DEADPOOL and hit.taken:
            feed(scene, _PROCEDURES, 1, "Deadpool was hurt")
            if card.left + 1 >= 10:
                scene.leave(card, "removed")
                scene.play.instruct(f"Take {card.name} out of the game", "board", "It has 10 threat or more.")


class _MutatedSoldier(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if card.left < (full := scene.maximum(card.id) or 0):
            scene.set_left(card.id, full)
            scene.play.instruct(f"Heal {card.id} fully", "activations")


class _LifeDrain(ForMinions):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked:
            _make_tough(scene, card, card.host)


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


SPECIALS: dict[str, Special[Scene]] = {
    **dict.fromkeys(("29031", "36033", "46027", "47026"), ForMinions()),
    "12028": SpendsCounters(),
    "13029": _BeetleArmor(),
    "15024": _NextEvolution(),
    "17026": _ForItsPlayer("your first treachery this phase has surge"),
    "18025": EachPhase("Deal Gamora a facedown encounter card"),
    "19026": EnemiesGain(attack=2),
    "22029": MinionsGain(("piercing",), attack=1, codes=(_GAMORA,)),
    "28028": _ArmoredAssault(),
    "28029": _Armadillo(),
    "28030": ForMinions("Find Armadillo in the encounter deck or its discards."),
    "29029": _RuleByForce(),
    _LUCIA: _Lucia(),
    "29039": EachPhase("Whoever has an energy resource in hand or in play takes 2 indirect damage"),
    "30026": _OnEngaging("clear the counters off all your cards"),
    "30027": ForMinions("With no minion in play, discard it."),
    "30030": EachPhase("Discard 3 encounter cards, and add the Inheritors among them"),
    "30031": _Bora(),
    "30032": MinionsGain(("patrol",), codes=_INHERITORS),
    "30033": MinionsGain(("stalwart",), codes=_INHERITORS),
    "30034": MinionsGain(("guard",), codes=_INHERITORS),
    "30035": MinionsGain(("overkill", "piercing"), codes=_INHERITORS),
    "30036": MinionsGain(attack=1, codes=_INHERITORS),
    "30037": MinionsGain(("villainous",), codes=_INHERITORS),
    "30038": MinionsGain(("retaliate 1",), codes=_INHERITORS),
    "31032": _OnEngaging("give her an energy card from your hand, and 1 more hit point for each energy resource on it"),
    "31037": _SurgeInCrime(),
    "34029": SchemesOnto(_CONSUME),
    _CONSUME: _ConsumeTheWorld(),
    "35029": _Synthesizer(),
    "37034": _PsionicShield(),
    "38025": _OnEngaging("find a Misled, and shuffle it into your own deck"),
    "38029": _OnEngaging("reveal the top Reaver minion among the discards"),
    "38030": _Skullbuster(),
    "38031": _Bonebreaker(),
    "38035": _CyberneticEnhancements(),
    "42027": ForMinions("Find Harpoon and reveal him. Failing that, it has surge."),
    "43030": _Vengeance(),
    "43031": ForMinions("Without Lady Deathstrike, discard encounter cards down to a minion, which engages you."),
    "44033": SchemesOnto(_PROCEDURES),
    _PROCEDURES: _InvoluntaryProcedures(),
    "44036": _MutatedSoldier(),
    "46031": _LifeDrain(),
    "48033": EachPhase("Minions that scheme, unless Elite, are then dealt facedown to the next player"),
    "51041": EachPhase("Add one more boost card to every activation"),
    _ATLAS: _Atlas(),
    "52036": _GrowInvulnerable(),
    "53039": _JetPack(),
    "54029": MinionsGain(attack=1, codes=_HYDRA),
    "59042": Feeds(_ALL_VERSUS_ALL, 2),
    "59043": Feeds(_ALL_VERSUS_ALL, 2, otherwise=1),
    "90001": _Ronan(),
    _ACCUSED: _ForItsPlayer("add 1 to every attack on you"),
}
