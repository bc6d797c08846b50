"""The box's cards that do more than their numbers say, in whichever scenario their set is played."""

from dataclasses import dataclass
from typing import Any

from assistant.games.champions.rules.board.common_cards import ForMinions, IconForEachEnemy
from assistant.games.champions.rules.board.printed import PrintedScene, Stat
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.state import CardInPlay


def _heal(scene: PrintedScene, enemy: str | None, cause: CardInPlay) -> None:
    left = scene.at(enemy).left
    if 0 < left < (scene.maximum(enemy) or 0):
        scene.play.note(f"{cause.name}: {scene.name(enemy)} {left} → {left + 1} hit points.", "board")
        scene.set_left(enemy, left + 1)


def _other_enemies(scene: PrintedScene) -> list[CardInPlay]:
    """All but the villain on the large dial."""
    return [*scene.of_kind("villain"), *scene.of_kind("minion")]


class _Research(Special[PrintedScene]):
    def phase_begins(self, scene: PrintedScene, card: CardInPlay) -> None:
        for enemy in (None, *(each.id for each in _other_enemies(scene))):
            _heal(scene, enemy, card)


class _Lizard(Special[PrintedScene]):
    def phase_begins(self, scene: PrintedScene, card: CardInPlay) -> None:
        _heal(scene, card.id, card)


class _Mirage(Special[PrintedScene]):
    def prevents(self, scene: PrintedScene, card: CardInPlay, amount: int) -> bool:
        scene.leave(card, "discarded")
        scene.play.instruct(f"Discard {card.name}, and 4 cards from your deck", "board", "It stopped that damage.")
        return True


@dataclass(frozen=True)
class _Bombs(Special[PrintedScene]):
    effect: str

    def activated(self, scene: PrintedScene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked:
            spent = f"{card.name}: down to {card.left - 1}." if card.left > 1 else f"Discard {card.name}."
            scene.play.instruct(f"{scene.name(seat)}: {self.effect}", "activations", spent)
            scene.set_counters(card, max(card.left - 1, 0))


class _Decoy(Special[PrintedScene]):
    def entered(self, scene: PrintedScene, card: CardInPlay) -> None:
        if scene.expert:
            scene.mark(card.id, "tough", True)


class _DreamWork(Special[PrintedScene]):
    def bonus(self, scene: PrintedScene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return 1


class _Morale(Special[PrintedScene]):
    def bonus(self, scene: PrintedScene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return 1 + len(scene.of_kind("villain")) if stat == "attack" and card.host == (enemy or "") else 0


class _Boots(Special[PrintedScene]):
    def activated(self, scene: PrintedScene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked and amount:
            scene.add_threat(2, card.name, "activations")


class _Octopus(Special[PrintedScene]):
    def activated(self, scene: PrintedScene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        scene.threat_everywhere(1, card.name)


class _Electro(Special[PrintedScene]):
    def engaged(self, scene: PrintedScene, card: CardInPlay) -> None:
        if printed := scene.printed(card):
            scene.play.instruct(f"{scene.name(card.engaged)}: {printed.activated}", "minions", f"For {card.name}.")


class _Heist(Special[PrintedScene]):
    def moved(self, scene: PrintedScene, card: CardInPlay, before: int) -> None:
        if card.left < before:
            scene.add_threat(before - card.left, card.name, "board")


class _OffTheRails(Special[PrintedScene]):
    def entered(self, scene: PrintedScene, card: CardInPlay) -> None:
        scene.set_count("speed", 0)

    def phase_begins(self, scene: PrintedScene, card: CardInPlay) -> None:
        if scene.count("speed"):
            scene.play.instruct("Everyone: discard 3 cards from your deck", "board", f"{card.name} leaves the game.")
            scene.leave(card, "removed")
        else:
            scene.set_count("speed", 1)
            scene.play.instruct(f"Put a speed counter on {card.name}", "board", "It goes off next round.")


SPECIALS: dict[str, Special[Any]] = {
    "27026": _Research(),
    "27027": _Lizard(),
    "27028": ForMinions(),
    "27090": _Mirage(),
    "27103": _Morale(),
    "27137": _Bombs("exhaust an upgrade and a support"),
    "27138": _Bombs("take 2 indirect damage"),
    "27139": _Bombs("discard the cheapest event in your hand"),
    "27142": _Decoy(),
    "27143": IconForEachEnemy("acceleration"),
    "27144": IconForEachEnemy("hazard"),
    "27145": _DreamWork(),
    "27148": _Boots(),
    "27158": _Octopus(),
    "27159": _Electro(),
    "27172": ForMinions("Find your nemesis minion, and reveal it. Shuffle what you searched."),
    "27178": _Heist(),
    "27179": _OffTheRails(),
}
