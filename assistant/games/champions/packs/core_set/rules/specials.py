"""The Core Set’s cards that do more than their numbers say."""

from assistant.games.champions.rules.board.common_cards import Feeds, Revives
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Hit, Special
from assistant.games.champions.rules.state import CardInPlay

DRONE, ADVANCED_DRONE, UPGRADED_DRONES = "01140d", "01143", "01142"
_SUIT_HOLDS = 5


def _add_threat(scene: Scene, scheme: CardInPlay, amount: int, cause: str) -> None:
    scene.play.note(f"{cause}: {scheme.id} {scheme.left} → {scheme.left + amount}.", "board")
    scene.set_left(scheme.id, scheme.left + amount)


def _toughen(scene: Scene, card: CardInPlay, enemy: str | None) -> None:
    scene.mark(enemy, "tough", True)
    scene.play.instruct(f"Give {scene.name(enemy)} a tough status card", "status-cards", f"For {card.name}.")


class _RhinoSuit(Special[Scene]):
    def diverts(self, scene: Scene, card: CardInPlay, target: str | None, amount: int) -> bool:
        if target is not None:
            return False
        held = card.left + amount
        scene.put(card.id, left=held)
        scene.play.note(f"{card.name} took the {amount} damage: {held} of {_SUIT_HOLDS}.", "attachments")
        if held >= _SUIT_HOLDS:
            scene.play.instruct(f"Discard {card.name}", "attachments")
            scene.leave(card, "discarded")
        return True


class _SonicConverter(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked and amount and scene.board.heroes[seat].left and "stalwart" not in scene.statuses(seat):
            scene.mark(seat, "stunned", True)
            scene.play.instruct(f"{scene.name(seat)}: you are stunned", "status-cards", f"For {card.name}.")


class _TigerShark(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked:
            _toughen(scene, card, card.id)


class _ProgramTransmitter(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        for scheme in () if attacked else scene.of_kind("side_scheme"):
            _add_threat(scene, scheme, 1, card.name)


class _AdvancedDrone(Special[Scene]):
    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        scene.play.instruct(f"{scene.name(card.engaged)}: take your top card as a Drone", "minions")
        scene.bring(DRONE, card.engaged)
        return True


class _DroneFactory(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        for seat in scene.standing():
            scene.bring(DRONE, seat)
        _add_threat(scene, card, len(scene.with_code(DRONE, ADVANCED_DRONE)), "1 for each Drone")


class _Imperative(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        scene.bring(DRONE)
        scene.bring(DRONE)


class _VibraniumArmor(Special[Scene]):
    def damaged(self, scene: Scene, card: CardInPlay, hit: Hit) -> None:
        if hit.target is None and hit.taken and "tough" not in scene.at(None).conditions:
            _toughen(scene, card, None)


class _Titania(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        scene.put(card.id, attack=card.left)

    def moved(self, scene: Scene, card: CardInPlay, before: int) -> None:
        self.entered(scene, card)


SPECIALS: dict[str, Special[Scene]] = {
    "01098": _RhinoSuit(),
    "01118": _SonicConverter(),
    "01131": _TigerShark(),
    "01141": _ProgramTransmitter(),
    ADVANCED_DRONE: _AdvancedDrone(),
    "01148": _DroneFactory(),
    "01150": _Imperative(),
    "01152": _VibraniumArmor(),
    "01162": _Titania(),
    "01177": Feeds("01176", 1, attacks_only=True),
    "01181": Feeds("01180", 2, attacks_only=False),
    "01185": Revives(),
}
