"""What The Hood does beyond his facts."""

from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Scene

_DOMINANCE = "24007"


class _Hood(PrintedScene):
    def scheme_revealed(self) -> str:
        self.accelerate()
        return f"Add an acceleration token. {super().scheme_revealed()}"

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        super().villain_activated(seat, attacked, amount)
        for card in self.with_code(_DOMINANCE):
            if card.engaged == seat:
                self.play.instruct(f"{self.name(seat)}: resolve Foul Play", self.rule, f"For {card.name}.")


SCENES: dict[str, type[Scene]] = {"the_hood": _Hood}
