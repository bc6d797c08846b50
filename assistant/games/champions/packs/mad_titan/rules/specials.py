"""The box's cards that do more than their facts say."""

from typing import Any

from assistant.games.champions.packs.mad_titan.rules.state import (
    ARMOR,
    BLACK_SWAN,
    COSMO,
    KING_ODIN,
    LANDING_PAD,
    NORN_STONES,
    ODIN,
    PROTOCOLS,
    SHAWARMA_PLACE,
)
from assistant.games.champions.rules.board.common_cards import keep_tough
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.logbook.common import Remembered
from assistant.games.champions.rules.state import CardInPlay

_CRASHES = 2
_GUARDS_OF_HEL = ("21143", "21144", "21145")


class _Follower(Special[PrintedScene]):
    """It goes round with the first player."""

    then = ""

    def phase_ends(self, scene: PrintedScene, card: CardInPlay) -> None:
        seat = scene.next_standing(scene.board.first_player)
        if seat != card.engaged:
            detail = "That card goes with the first player."
            scene.play.instruct(f"{scene.name(seat)}: take {card.name}{self.then}", "round", detail)


class _BlackSwan(_Follower):
    then = ", and discard a card"

    def engaged(self, scene: PrintedScene, card: CardInPlay) -> None:
        detail = "For Black Swan. One source says at random: check your card."
        scene.play.instruct(f"{scene.name(card.engaged)}: discard a card", "titan-schemes", detail)


class _Protocols(Special[PrintedScene]):
    def entered(self, scene: PrintedScene, card: CardInPlay) -> None:
        scene.set_count("crash", 0)

    def phase_begins(self, scene: PrintedScene, card: CardInPlay) -> None:
        scene.set_count("crash", scene.count("crash") + 1)
        if scene.count("crash") < _CRASHES:
            scene.play.instruct(f"Put a crash counter on {card.name}", "titan-schemes", "It goes off next round.")
        else:
            detail = f"{card.name} leaves the game."
            scene.play.instruct("Everyone: take a System Shock into your hand", "titan-schemes", detail)
            scene.leave(card, "removed")


class _Armor(Special[PrintedScene]):
    def defeated(self, scene: PrintedScene, card: CardInPlay) -> bool:
        if scene.has(ODIN):
            scene.flip(ODIN, KING_ODIN)
        return False


class _Infantry(Special[PrintedScene]):
    def defeated(self, scene: PrintedScene, card: CardInPlay) -> bool:
        keep_tough(scene, card, None)
        return True


class _SapPower(Special[PrintedScene]):
    def phase_begins(self, scene: PrintedScene, card: CardInPlay) -> None:
        text = f"{scene.name(card.engaged)}: take 1 damage for the end of your turn"
        scene.ask_damage(text, "attachments", f"For {card.name}.", 1, seat=card.engaged)


SPECIALS: dict[str, Special[Any]] = {
    **dict.fromkeys((LANDING_PAD, SHAWARMA_PLACE, NORN_STONES), Remembered()),
    **dict.fromkeys((*_GUARDS_OF_HEL, COSMO, ODIN, KING_ODIN), _Follower()),
    BLACK_SWAN: _BlackSwan(),
    PROTOCOLS: _Protocols(),
    ARMOR: _Armor(),
    "21029": _SapPower(),
    "21089": _Infantry(),
}
