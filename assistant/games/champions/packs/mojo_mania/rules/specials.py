"""The box's cards that do more than their numbers say, in whichever scenario their set is played."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from assistant.games.champions.rules.board.common_cards import EachPhase, ForMinions, HoldsDamage, replace_setting
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.state import CardInPlay

STINGER_TAIL = "39028"


class _Swords(Special[Scene]):
    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return card.left if enemy is None and stat == "attack" else 0


class _Paparazzi(Special[Scene]):
    def phase_begins(self, scene: Scene, card: CardInPlay) -> None:
        scene.discard(card, "board", f"The board has moved its {card.left} threat to the main scheme.")
        scene.add_threat(card.left, card.name, "board")


@dataclass
class _Show(Special[Scene]):
    minions: tuple[str, ...] = ()
    """The keywords that it gives every minion, as `villain` has those for the villain."""
    villain: tuple[str, ...] = ()
    each_phase: str = ""

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        replace_setting(scene, card)
        if scene.board.villain_phase:
            self.phase_begins(scene, card)
            # Spiral keeps the Shows in a deck of their own.
            if scene.scenario.id != "spiral":
                scene.play.instruct("If the Show came from the encounter deck, reveal one more card", "surge")

    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return self.minions if enemy else self.villain

    def phase_begins(self, scene: Scene, card: CardInPlay) -> None:
        if self.each_phase:
            EachPhase(self.each_phase).phase_begins(scene, card)


class _Sitcom(_Show):
    def icons(self, scene: Scene, card: CardInPlay, icon: str) -> int:
        printed = filter(None, map(scene.printed, scene.board.cards))
        return sum(each.kind == "obligation" for each in printed) if icon == "acceleration" else 0


class _Iceteroid(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return ("guard", "patrol") if enemy else ()

    def phase_ends(self, scene: Scene, card: CardInPlay) -> None:
        text = f"{scene.name(scene.next_standing(scene.board.first_player))}: find a minion, which engages you"
        scene.play.instruct(text, "minions", f"For {card.name}.")


class _DeadOrAlive(ForMinions):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        super().entered(scene, card)
        if card.host and card in scene.board.cards:
            scene.toughen(card.host, 3 * scene.players, card.name)


SPECIALS: dict[str, Special[Any]] = {
    "39018": _Swords(),
    STINGER_TAIL: HoldsDamage(5, ahead_of_tough=True, when_full="None of that hit reaches him."),
    "39030": _Paparazzi(),
    "39035": _Show(each_phase="Add 1 threat for each encounter card that is revealed"),
    "39041": _Show(),
    "39047": _Show(("quickstrike",)),
    "39053": _Show(("toughness",)),
    "39059": _Iceteroid(),
    "39060": _Sitcom(),
    "39066": _Show(("overkill",), ("overkill",), "Whoever takes damage takes 1 more: enter the total"),
    "39067": _DeadOrAlive(),
}
