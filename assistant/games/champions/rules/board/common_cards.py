"""What cards of several boxes do alike."""

from dataclasses import dataclass

from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.state import CardInPlay


def replace_setting(scene: Scene, card: CardInPlay) -> None:
    """A Setting that is revealed discards any other, from whichever box."""
    for other in scene.board.cards:
        if other.id != card.id and scene.has_trait(other, "Setting"):
            scene.play.instruct(f"Discard {other.name}", "board", f"{card.name} takes its place.", other.id)
            scene.leave(other, "discarded")


@dataclass
class EachPhase(Special[Scene]):
    """A card whose text the players must apply in every villain phase."""

    text: str

    def phase_begins(self, scene: Scene, card: CardInPlay) -> None:
        scene.play.instruct(self.text, "board", f"For {card.name}.")


@dataclass
class ForMinions(Special[Scene]):
    """An attachment that the villain never gets."""

    otherwise: str = "If none can take it, it has surge."
    tough: bool = False

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if not any(each.id == card.host for each in scene.of_kind("minion")):
            scene.leave(card, "removed")
            scene.play.instruct(f"{card.name} goes on a minion: add the minion first", "attachments", self.otherwise)
        elif self.tough:
            scene.mark(card.host, "tough", True)
            scene.play.instruct(f"Give {card.host} a tough status card", "attachments", f"For {card.name}.")


@dataclass(frozen=True)
class IconForEachEnemy(Special[Scene]):
    icon: str

    def icons(self, scene: Scene, card: CardInPlay, icon: str) -> int:
        if icon != self.icon:
            return 0
        # The Sinister Six may all be set aside, and then nobody is on the large dial.
        active = scene.board.villain.left > 0 or scene.stage.hit_points is None or bool(scene.of_kind("villain"))
        return active + len(scene.of_kind("villain")) + len(scene.of_kind("minion"))
