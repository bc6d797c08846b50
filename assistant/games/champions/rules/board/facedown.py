"""A villain who is given facedown boost cards ahead of an activation."""

from assistant.games.champions.rules.board.activations import due
from assistant.games.champions.rules.board.scene import Scene

_FACEDOWN = "facedown_boosts"
"""The count of the boost cards that the villain holds for their next activation."""


class FacedownBoosts(Scene):
    def give_boost(self) -> None:
        self.set_count(_FACEDOWN, self.count(_FACEDOWN) + 1)

    def _facedown(self, enemy: str | None, seat: int) -> int:
        """Only the villain's next activation turns them up."""
        held = self.count(_FACEDOWN) if enemy is None else 0
        return held if held and next((each.seat for each in due(self) if each.enemy is None), None) == seat else 0

    def _spend_boosts(self) -> None:
        if self.count(_FACEDOWN):
            self.set_count(_FACEDOWN, 0)

    def boost_cards(self, enemy: str | None, seat: int) -> int:
        return super().boost_cards(enemy, seat) + self._facedown(enemy, seat)

    def before_activation(self, enemy: str | None, seat: int) -> str:
        # A treachery's attack or scheme uses it up unseen.
        held = "The facedown boost counts, if still there." if self._facedown(enemy, seat) else ""
        return f"{super().before_activation(enemy, seat)} {held}".strip()

    def activated(self, enemy: str | None, seat: int, attacked: bool, amount: int) -> None:
        if enemy is None:
            self._spend_boosts()
        super().activated(enemy, seat, attacked, amount)

    def activations_skipped(self) -> None:
        if any(each.enemy is None for each in due(self)):
            self._spend_boosts()

    def end_round(self) -> None:
        self.activations_skipped()
        super().end_round()
