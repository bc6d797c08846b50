"""What the leaders of Synthezoid Smackdown do beyond their facts."""

from assistant.games.champions.rules.board.leader import Leader
from assistant.games.champions.rules.board.scene import Actions, Scene, SceneAction, Target

_DENSE, _INTANGIBLE = "57046a", "57046b"


class _SheHulk(Leader):
    def keywords(self) -> tuple[str, ...]:
        return super().keywords() if self.board.scheme_stage else tuple(dict.fromkeys((*super().keywords(), "steady")))

    def villain_attack_bonus(self) -> tuple[int, str]:
        return 1 if self.board.scheme_stage else 0, self.scheme.name


class _Vision(Leader):
    def _change_mass(self) -> None:
        self.flip(*((_DENSE, _INTANGIBLE) if self.has(_DENSE) else (_INTANGIBLE, _DENSE)))
        self.play.instruct(f"Flip Vision’s mass form to {self.board.cards[-1].name}", self.rule)

    def actions(self) -> Actions:
        return {"mass": SceneAction("Flip his mass form", self._change_mass)}

    def threat_placed(self) -> None:
        super().threat_placed()
        self._change_mass()

    def damage(self, target: Target, amount: int, piercing: bool = False) -> None:
        if target is None and self.has(_INTANGIBLE):
            amount -= 1
            self.play.note("Intangible stopped 1 damage.", self.rule)
        if amount:
            super().damage(target, amount, piercing)


SCENES: dict[str, type[Scene]] = {"she_hulk": _SheHulk, "vision": _Vision}
