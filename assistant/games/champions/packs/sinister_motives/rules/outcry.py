"""Public Outcry and Snitches Get Stitches, which the campaign puts into the scenarios of the box."""

from typing import Literal

from assistant.games.champions.packs.sinister_motives.rules.state import EXPERT_OUTCRY, OUTCRY
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.state import CardInPlay

_RULE, _SNITCHES = "sinister-publicity", "27181"


class WithOutcry(PrintedScene):
    def before_activation(self, enemy: str | None, seat: int) -> str:
        before = super().before_activation(enemy, seat)
        if enemy is None and self.attacks(enemy, seat) and self.has(_SNITCHES):
            return f"{before} It goes to the ally Venom: use his dial, and answer 0.".strip()
        return before

    def leave(self, card: CardInPlay, how: Literal["defeated", "discarded", "removed"]) -> None:
        super().leave(card, how)
        if how != "defeated" or card.kind not in ("minion", "side_scheme"):
            return
        for outcry in self.with_code(OUTCRY, EXPERT_OUTCRY):
            left = max(outcry.left - 1, 0)
            self.play.note(f"{outcry.id}: {outcry.left} → {left}.", _RULE)
            self.play.withdraw("outcry")
            if left:
                self.play.instruct(f"Count Public Outcry down to {left}", _RULE, key="outcry")
            self.set_left(outcry.id, left)
