"""A leader: a hero in the villain's place, whose later stage takes no damage in the phase that reveals it."""

from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Target


class Leader(PrintedScene):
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
