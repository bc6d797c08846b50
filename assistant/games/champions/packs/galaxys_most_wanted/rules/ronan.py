"""Ronan the Accuser, and the fight for the Power Stone."""

from collections.abc import Sequence

from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import SUPERIOR_TACTICS
from assistant.games.champions.packs.galaxys_most_wanted.rules.galaxy import Galaxy
from assistant.games.champions.rules.board.shapes import Tracked


class Ronan(Galaxy):
    def tracked(self) -> Sequence[Tracked]:
        return (self.power_stone(), self.milano(clears_threat=self.board.scheme_stage == 0))

    def open(self) -> None:
        super().open()
        self.set_holder("power_stone", self.board.first_player)

    def scheme_revealed(self) -> str:
        if self.holder("power_stone") is None:
            self.give_boost()
            return "Give Ronan a facedown boost card, as he has the Stone."
        self.set_holder("power_stone", None)
        return "Give the Power Stone to Ronan."

    def give(self, item: Tracked, seat: int | None) -> None:
        super().give(item, seat)
        if item.key == "power_stone" and seat is not None and self.has(SUPERIOR_TACTICS):
            self.play.note("Superior Tactics is in play, and should keep the Stone on Ronan.", "power-stone")

    def boost_cards(self, enemy: str | None, seat: int) -> int:
        return super().boost_cards(enemy, seat) + (enemy is None and self.holder("power_stone") == seat)

    def icons(self, icon: str) -> int:
        # The Kree Command Ship is in play from the start.
        return super().icons(icon) + (icon == "hazard")

    def threat_locked(self) -> tuple[str, str] | None:
        if self.board.scheme_stage and self.holder("power_stone") is None:
            return "No threat comes off while Ronan has the Power Stone.", "power-stone"
        return super().threat_locked()
