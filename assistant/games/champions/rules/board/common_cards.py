"""What cards of several boxes do alike."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from assistant.games.champions.rules.board.leader import Leader
from assistant.games.champions.rules.board.printed import Stat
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
class ForItsPlayer(Special[Scene]):
    """Has a line for whoever it is with, as each villain phase begins."""

    text: str

    def phase_begins(self, scene: Scene, card: CardInPlay) -> None:
        scene.play.instruct(f"{scene.name(card.engaged)}: {self.text}", "board", f"For {card.name}.")


@dataclass
class OnEngaging(Special[Scene]):
    """A minion that has a line for the player that it engages."""

    text: str

    def engaged(self, scene: Scene, card: CardInPlay) -> None:
        scene.play.instruct(f"{scene.name(card.engaged)}: {self.text}", "minions", f"For {card.name}.")


def keep_tough(scene: Scene, card: CardInPlay, enemy: str | None) -> None:
    """Gives the enemy a tough status card, unless it has one."""
    if "tough" not in scene.at(enemy).conditions:
        scene.give_tough(enemy, f"For {card.name}.")


@dataclass
class ForMinions(Special[Scene]):
    """An attachment that the villain never gets."""

    otherwise: str = "If none can take it, it has surge."
    tough: bool = False

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        key = f"minion for {card.code}"
        scene.play.withdraw(key)
        if not any(each.id == card.host for each in scene.of_kind("minion")):
            scene.leave(card, "removed")
            text = f"{card.name} goes on a minion: add the minion first"
            scene.play.instruct(text, "attachments", self.otherwise, key)
        elif self.tough:
            keep_tough(scene, card, card.host)


class ToughByAttacking(ForMinions):
    """An attachment whose minion turns tough after each of its attacks."""

    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked:
            keep_tough(scene, card, card.host)


@dataclass
class StalwartMinion(ForMinions):
    """An attachment whose minion is stalwart."""

    otherwise: str = "With none in play, discard it and reveal another card."

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        super().entered(scene, card)
        if card in scene.board.cards:
            scene.shake_off(card.host)

    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return ("stalwart",) if enemy and enemy.id == card.host else ()


class StalwartVillain(Special[Scene]):
    """It makes the villain stalwart. Override `grants` if that depends on the board."""

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if "stalwart" in self.grants(scene, card, None):
            scene.shake_off(None)

    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return () if enemy else ("stalwart",)


@dataclass
class MinionsGain(Special[Scene]):
    """Gives keywords or ATK to every minion, or only to those with one of these codes or with this trait."""

    keywords: tuple[str, ...] = ()
    attack: int = 0
    codes: Collection[str] = ()
    trait: str = ""

    def _covers(self, scene: Scene, enemy: CardInPlay) -> bool:
        if self.codes:
            return enemy.code in self.codes
        return scene.has_trait(enemy, self.trait) if self.trait else enemy.kind == "minion"

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        for minion in scene.of_kind("minion") if "stalwart" in self.keywords else ():
            if self._covers(scene, minion):
                scene.shake_off(minion.id)

    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return self.keywords if enemy and self._covers(scene, enemy) else ()

    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        wanted = self.attack and stat == "attack"
        return self.attack if wanted and enemy and self._covers(scene, scene.card(enemy)) else 0


@dataclass
class EnemiesGain(Special[Scene]):
    """Gives keywords or ATK to the villain and to every minion."""

    keywords: tuple[str, ...] = ()
    attack: int = 0

    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return self.keywords

    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return self.attack if stat == "attack" else 0


class GivesBoost(Special[Scene]):
    """Its defeat gives the villain a facedown boost card, which a leader's next activation counts."""

    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        if isinstance(scene, Leader):
            scene.give_boost()
        return False


@dataclass
class SpendsCounters(Special[Scene]):
    """An attachment that loses a counter each time that its enemy activates."""

    attacks_only: bool = False

    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if card.left and (attacked or not self.attacks_only):
            rest = f"That leaves {card.left - 1}." if card.left > 1 else "That was the last: discard it."
            key = f"spent:{card.id}"
            scene.play.withdraw(key)
            scene.play.instruct(f"Take a counter off {card.name}", "attachments", rest, key)
            scene.set_left(card.id, card.left - 1)


@dataclass
class HoldsDamage(Special[Scene]):
    """An attachment that takes its enemy's damage, and is discarded once it holds `limit`."""

    limit: int
    ahead_of_tough: bool = False
    when_full: str = ""

    def diverts(self, scene: Scene, card: CardInPlay, target: str | None, amount: int) -> bool:
        return self.ahead_of_tough and card.host == (target or "") and self.prevents(scene, card, amount)

    def prevents(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        held = card.left + amount
        scene.put(card.id, left=held)
        scene.play.note(f"{card.name} took the {amount} damage: {held} of {self.limit}.", "attachments")
        if held >= self.limit:
            scene.discard(card, "attachments", self.when_full)
        return True


@dataclass(frozen=True)
class IconForEachEnemy(Special[Scene]):
    icon: str

    def icons(self, scene: Scene, card: CardInPlay, icon: str) -> int:
        if icon != self.icon:
            return 0
        # The Sinister Six may all be set aside, and then nobody is on the large dial.
        active = scene.board.villain.left > 0 or scene.stage.hit_points is None or bool(scene.of_kind("villain"))
        return active + len(scene.of_kind("villain")) + len(scene.of_kind("minion"))


def place_threat(scene: Scene, scheme: CardInPlay, amount: int, cause: str) -> None:
    scene.play.note(f"{cause}: {scheme.id} {scheme.left} → {scheme.left + amount}.", "board")
    scene.set_left(scheme.id, scheme.left + amount)


def feed(scene: Scene, code: str, amount: int, cause: str) -> bool:
    """Puts threat on the side scheme with this code. False if it is not in play."""
    schemes = scene.with_code(code)
    for card in schemes:
        place_threat(scene, card, amount, cause)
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


class FeedsSideSchemes(Special[Scene]):
    """An attachment that puts 1 threat on every side scheme when its enemy schemes."""

    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        for scheme in () if attacked else scene.of_kind("side_scheme"):
            place_threat(scene, scheme, 1, card.name)


@dataclass
class SchemesOnto(Special[Scene]):
    """A minion whose threat goes on a side scheme, if that is in play."""

    scheme: str

    def takes_threat(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        return feed(scene, self.scheme, amount, f"{card.name} schemed for {amount}")


class Revives(ForMinions):
    """An attachment that is discarded to heal its minion, in place of a defeat."""

    def prevents(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        if not card.host or amount < scene.card(card.host).left:
            return False
        scene.set_left(card.host, scene.maximum(card.host) or scene.card(card.host).left)
        scene.play.instruct(f"Heal {card.host} fully, and discard {card.name}", "attachments")
        scene.leave(card, "discarded")
        return True
