"""A leader: a hero in the villain's place, whose later stage takes no damage in the phase that reveals it."""

from assistant.games.champions.rules.board.facedown import FacedownBoosts
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Target


class Leader(FacedownBoosts, PrintedScene):
    def _phase(self) -> int:
        """A number that is different for every phase of the game."""
        return 2 * self.board.round + self.board.villain_phase

    def villain_revealed(self) -> None:
        super().villain_revealed()
        if self.board.villain_stage:
            self.set_count("safe_in", self._phase())

    def shielded(self, target: Target) -> str:
        if target is None and self.count("safe_in") == self._phase():
            return f"{self.name(None)} takes no more damage in this phase."
        return super().shielded(target)


class PressingLeader(Leader):
    """A leader whose second main scheme strengthens every attack."""

    def villain_attack_bonus(self) -> tuple[int, str]:
        return 1 if self.board.scheme_stage else 0, self.scheme.name

    def _presses(self, enemy: str | None, attacks: bool) -> bool:
        return enemy is None and attacks and self.board.scheme_stage > 0

    def before_activation(self, enemy: str | None, seat: int) -> str:
        more = "Undefended, it adds 1 more." if self._presses(enemy, self.attacks(enemy, seat)) else ""
        return f"{super().before_activation(enemy, seat)} {more}".strip()

    def may_add(self, enemy: str | None, attacks: bool) -> int:
        return super().may_add(enemy, attacks) + self._presses(enemy, attacks)
