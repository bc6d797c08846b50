"""The Core Set’s cards that do more than their numbers say."""

from assistant.games.champions.rules.board.common_cards import (
    Feeds,
    FeedsSideSchemes,
    ForMinions,
    HoldsDamage,
    Revives,
    keep_tough,
    place_threat,
)
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Hit, Special
from assistant.games.champions.rules.state import CardInPlay

DRONE, ADVANCED_DRONE, UPGRADED_DRONES = "01140d", "01143", "01142"


class _SonicConverter(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked and amount and scene.board.heroes[seat].left and "stalwart" not in scene.statuses(seat):
            scene.mark(seat, "stunned", True)
            scene.play.instruct(f"{scene.name(seat)}: you are stunned", "status-cards", f"For {card.name}.")


class _TigerShark(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked:
            keep_tough(scene, card, card.id)


class _AdvancedDrone(Special[Scene]):
    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        scene.play.instruct(
            f"{scene.name(card.engaged)}: take your top card as a Drone", "minions", "It is on the board."
        )
        scene.bring(DRONE, card.engaged)
        return True


class _DroneFactory(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        for seat in scene.standing():
            scene.bring(DRONE, seat)
        place_threat(scene, card, len(scene.with_code(DRONE, ADVANCED_DRONE)), "1 for each Drone")


class _Imperative(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        scene.bring(DRONE)
        scene.bring(DRONE)


class _VibraniumArmor(Special[Scene]):
    def damaged(self, scene: Scene, card: CardInPlay, hit: Hit) -> None:
        if hit.target is None and hit.taken:
            keep_tough(scene, card, None)


class _Titania(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        scene.put(card.id, attack=card.left)

    def moved(self, scene: Scene, card: CardInPlay, before: int) -> None:
        self.entered(scene, card)


SPECIALS: dict[str, Special[Scene]] = {
    "01098": HoldsDamage(5, ahead_of_tough=True),
    "01118": _SonicConverter(),
    "01131": _TigerShark(),
    "01141": FeedsSideSchemes(),
    ADVANCED_DRONE: _AdvancedDrone(),
    "01148": _DroneFactory(),
    "01150": _Imperative(),
    "01152": _VibraniumArmor(),
    "01162": _Titania(),
    "01163": ForMinions(),
    "01177": Feeds("01176", 1, attacks_only=True),
    "01181": Feeds("01180", 2),
    "01185": Revives("If none can take it, discard it."),
}
