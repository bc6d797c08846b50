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


def feed(scene: Scene, code: str, amount: int, cause: str) -> bool:
    """Puts threat on the side scheme with this code. False if it is not in play."""
    schemes = scene.with_code(code)
    for card in schemes:
        scene.play.note(f"{cause}: {card.id} {card.left} → {card.left + amount}.", "board")
        scene.set_left(card.id, card.left + amount)
    return bool(schemes)


@dataclass
class Feeds(Special[Scene]):
    """A minion whose activations put threat on a side scheme."""

    scheme: str
    amount: int
    attacks_only: bool = False
    otherwise: int = 0
    """The threat for the main scheme while that side scheme is out of play."""

    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if (
            (attacked or not self.attacks_only)
            and not feed(scene, self.scheme, self.amount, card.name)
            and self.otherwise
        ):
            scene.add_threat(self.otherwise, card.name, "activations")


@dataclass
class SchemesOnto(Special[Scene]):
    """A minion whose threat goes on a side scheme, if that is in play."""

    scheme: str

    def takes_threat(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        return feed(scene, self.scheme, amount, f"{card.name} schemed for {amount}")


class Revives(Special[Scene]):
    """An attachment that is discarded to heal its minion, in place of a defeat."""

    def prevents(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        if not card.host or amount < scene.card(card.host).left:
            return False
        scene.set_left(card.host, scene.maximum(card.host) or scene.card(card.host).left)
        scene.play.instruct(f"Heal {card.host} fully, and discard {card.name}", "attachments")
        scene.leave(card, "discarded")
        return True
