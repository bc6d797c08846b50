"""The box's cards that do more than their facts say."""

from typing import Any, Literal

from assistant.core.model import Answer
from assistant.games.champions.packs.red_skull.rules.state import CAPTIVES, CAPTURED, WEAPONS
from assistant.games.champions.rules.board.cards import AddCard
from assistant.games.champions.rules.board.common_cards import ForMinions, MinionsGain, SpendsCounters
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.logbook.common import Remembered
from assistant.games.champions.rules.state import CardInPlay

SLEEPER, AWAKENED, STRATEGIST = "04130", "04140", "04134"
_ARMOR_HOLDS = 5


class _Armor(Special[Scene]):
    def prevents(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        held = card.left + amount
        scene.play.note(f"{card.name} took the {amount} damage: {held} of {_ARMOR_HOLDS}.", "attachments")
        scene.put(card.id, left=held)
        scene.play.withdraw("armor")
        if held < _ARMOR_HOLDS:
            scene.play.instruct(f"Keep {held} damage on {card.name}", "attachments", "He takes none.", "armor")
        else:
            scene.discard(card, "attachments", "None of that hit reaches him.")
        return True


class _Gauntlets(Remembered):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked and amount:
            scene.play.instruct(f"{scene.name(seat)}: discard a card", "attachments", f"For {card.name}.")


class _BioServant(Special[Scene]):
    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Literal["attack", "scheme"]) -> int:
        return len(scene.attached_to(card.id)) if (enemy, stat) == (card.id, "attack") else 0


class _Awakened(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if not scene.has(SLEEPER):
            scene.bring(SLEEPER)
            sleeper = scene.with_code(SLEEPER)[0]
            detail = f"It has {sleeper.left} hit points, and is tough."
            scene.play.instruct(f"{scene.name(sleeper.engaged)}: The Sleeper engages you", "minions", detail)


class _Sleeper(Special[Scene]):
    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        schemes = scene.with_code(AWAKENED)
        for scheme in schemes:
            scene.leave(scheme, "removed")
            scene.play.instruct(f"Take {card.name} and {scheme.name} out of the game", "board")
        return bool(schemes)


class _Strategist(Special[Scene]):
    """Only one copy acts in an activation."""

    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if card.id == scene.with_code(STRATEGIST)[-1].id:
            scene.discard(card, "attachments")


class _Patrol(Special[Scene]):
    """The minions that it brings are not revealed, so a Regular must not incite."""

    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        names = map(scene.name, scene.standing())
        answers = [Answer.of(name, AddCard(card="Hydra Regular", player=name, revealed=False)) for name in names]
        text = "Everyone: find a Hydra minion, which engages you"
        scene.play.instruct(text, "incite", "Add a Hydra Regular here, and it does not incite:", answers=answers)
        return True


SPECIALS: dict[str, Special[Any]] = {
    **dict.fromkeys((*WEAPONS.values(), *CAPTIVES.values(), CAPTURED), Remembered()),
    WEAPONS["Power Gauntlets"]: _Gauntlets(),
    "04064": SpendsCounters(attacks_only=True),
    "04065": _Armor(),
    "04108": MinionsGain(("toughness",)),
    "04114": _BioServant(),
    **dict.fromkeys(("04117", "04118", "04119"), ForMinions()),
    "04154": _Patrol(),
    SLEEPER: _Sleeper(),
    AWAKENED: _Awakened(),
    STRATEGIST: _Strategist(),
}
