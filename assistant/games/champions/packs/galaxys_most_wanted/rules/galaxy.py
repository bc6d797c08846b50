"""What the box's five scenarios share."""

from dataclasses import dataclass
from typing import Literal

from assistant.core.model import Answer
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import POWER_STONE, SUPERIOR_TACTICS
from assistant.games.champions.rules.board.counters import Give
from assistant.games.champions.rules.board.facedown import FacedownBoosts
from assistant.games.champions.rules.board.scene import Target
from assistant.games.champions.rules.board.shapes import SceneView, Tracked
from assistant.games.champions.rules.declared import HeldView, held_views
from assistant.games.champions.rules.facts import encounter_card

_MILANO_THREAT = 3
_TAKES_STONE = 3
_STONE_OFFER = "stone"


@dataclass(frozen=True)
class BoardView(SceneView):
    barrage: int
    evasion: int
    collection: list[HeldView]
    collection_limit: int | None
    power_stone: str | None
    milano: str | None


class Galaxy(FacedownBoosts):
    """What the five scenarios share: the Milano, which goes with the first player, and the Power Stone."""

    def milano(self, clears_threat: bool = True) -> Tracked:
        usable = clears_threat and self.holder("milano") is not None
        return Tracked("milano", "holder", "Milano", "milano", exhausts=_MILANO_THREAT if usable else 0)

    def power_stone(self) -> Tracked:
        return Tracked("power_stone", "holder", "Power Stone", "power-stone", nobody=self.name(None).split()[0])

    def open(self) -> None:
        if "milano" in self.counters:
            self.set_holder("milano", self.board.first_player)
        super().open()

    def lead(self, seat: int) -> None:
        super().lead(seat)
        if self.holder("milano") is not None:
            self.set_holder("milano", seat)

    def bonuses(self, enemy: str | None, stat: Literal["attack", "scheme"]) -> list[tuple[int, str]]:
        found = super().bonuses(enemy, stat)
        if enemy is None and "power_stone" in self.counters and self.holder("power_stone") is None:
            stone = encounter_card(POWER_STONE)
            found.append((getattr(stone, stat), stone.name))
        return found

    def attack_lands(self, enemy: str | None, seat: int, amount: int) -> None:
        super().attack_lands(enemy, seat, amount)
        # Damage that tough or growth counters stop was still dealt.
        if enemy is None and amount >= _TAKES_STONE:
            self._lose_stone(seat, f"One attack dealt {self.name(seat)} {amount}.")

    def set_left(self, target: Target, left: int) -> None:
        super().set_left(target, left)
        if isinstance(target, int) and not left:
            self._lose_stone(target, f"{self.name(target)} is eliminated.")

    def _lose_stone(self, seat: int, cause: str) -> None:
        if self.holder("power_stone") == seat:
            self.set_holder("power_stone", None)
            self.play.instruct(f"Give the Power Stone to {self.name(None)}", "power-stone", cause)

    def damage(self, target: Target, amount: int, piercing: bool = False) -> None:
        super().damage(target, amount, piercing)
        free = "power_stone" in self.counters and self.holder("power_stone") is None and not self.has(SUPERIOR_TACTICS)
        # In the villain phase the question would stand in the way of the activations.
        if target is None and amount >= _TAKES_STONE and free and not (self.board.villain_phase or self.outcome()):
            self._offer_stone()

    def _offer_stone(self) -> None:
        """The board cannot tell a hero's attack from other damage, so it asks. No answer leaves the Stone be."""
        names = [self.name(seat) for seat in self.standing()]
        answers = [Answer.of(name, Give(item="power_stone", player=name)) for name in names]
        self.play.withdraw(_STONE_OFFER)
        text, detail = "Did a hero’s attack deal 3 or more?", "If so, the Power Stone goes to:"
        self.play.instruct(text, "power-stone", detail, _STONE_OFFER, answers)

    def give(self, item: Tracked, seat: int | None) -> None:
        super().give(item, seat)
        if item.key == "power_stone":
            self.play.withdraw(_STONE_OFFER)

    def threat_locked(self) -> tuple[str, str] | None:
        locked, way = super().threat_locked(), self.way_past_crisis()
        return (f"{locked[0].removesuffix('.')}, except by {way}.", locked[1]) if locked and way else locked

    def way_past_crisis(self) -> str:
        """The encounter card's action that takes threat off the main scheme now."""
        return "the Milano" if any(each.exhausts for each in self.tracked()) else ""

    def shown(self, view: SceneView) -> SceneView:
        return BoardView(
            **vars(view),
            barrage=self.count("barrage"),
            evasion=self.count("evasion"),
            collection=held_views(self.campaign, self.area("collection")),
            collection_limit=next((each.limit for each in view.tracked if each.kind == "area"), None),
            power_stone=self.campaign.name_at(self.holder("power_stone")),
            milano=self.campaign.name_at(self.holder("milano")),
        )
