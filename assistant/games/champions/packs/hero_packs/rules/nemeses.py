"""The cards of the heroes' nemesis sets that do more than their numbers say."""

from assistant.games.champions.rules.board.common_cards import (
    EachPhase,
    EnemiesGain,
    ForItsPlayer,
    ForMinions,
    MinionsGain,
    OnEngaging,
    SchemesOnto,
    SpendsCounters,
    feed,
    keep_tough,
)
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Hit, Special
from assistant.games.champions.rules.state import CardInPlay

_GAMORA = "22028"
_LUCIA = "29030"
_OMEGA_RED = "35028"
_DEADPOOL = "44001a"
_CONSUME = "34030"
_PROCEDURES = "44034"
_HYDRA = (
    *("01101", "01110", "01181", "01182", "03028", "03029", "04054", "04056", "04066", "04101", "04114", "04115"),
    *("04116", "04130", "04131", "04145", "04146", "04152", "04153", "08026", "08028", "54028", "54031", "59037"),
)


class _BeetleArmor(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if not any(each.id == card.host for each in scene.of_kind("minion")):
            text = f"Raise {scene.name(card.host or None)}’s maximum and hit points by 4"
            scene.play.instruct(text, "attachments", f"For {card.name}. Do so again at each stage.")


class _NextEvolution(Special[Scene]):
    def icons(self, scene: Scene, card: CardInPlay, icon: str) -> int:
        return int(icon == "amplify")


class _RuleByForce(Special[Scene]):
    def icons(self, scene: Scene, card: CardInPlay, icon: str) -> int:
        return int(icon == ("hazard" if scene.has(_LUCIA) else "acceleration"))


class _Lucia(Special[Scene]):
    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return int(enemy == card.id and "tough" in card.conditions)

    def phase_ends(self, scene: Scene, card: CardInPlay) -> None:
        keep_tough(scene, card, card.id)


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


NEMESES: dict[str, Special[Scene]] = {
    **dict.fromkeys(("29031", "36033", "46027", "47026"), ForMinions()),
    "12028": SpendsCounters(),
    "13029": _BeetleArmor(),
    "15024": _NextEvolution(),
    "17026": ForItsPlayer("your first treachery this phase has surge"),
    "18025": EachPhase("Deal Gamora a facedown encounter card"),
    "19026": EnemiesGain(attack=2),
    "22029": MinionsGain(("piercing",), attack=1, codes=(_GAMORA,)),
    "29029": _RuleByForce(),
    _LUCIA: _Lucia(),
    "30026": OnEngaging("clear the counters off all your cards"),
    "30027": ForMinions("With no minion in play, discard it."),
    "34029": SchemesOnto(_CONSUME),
    _CONSUME: _ConsumeTheWorld(),
    "35029": _Synthesizer(),
    "38025": OnEngaging("find a Misled, and shuffle it into your own deck"),
    "42027": ForMinions("Find Harpoon and reveal him. Failing that, it has surge."),
    "43030": EnemiesGain(("retaliate 1",)),
    "43031": ForMinions("Without Lady Deathstrike, discard encounter cards down to a minion, which engages you."),
    "44033": SchemesOnto(_PROCEDURES),
    _PROCEDURES: _InvoluntaryProcedures(),
    "44036": _MutatedSoldier(),
    "54029": MinionsGain(attack=1, codes=_HYDRA),
}
