"""What the leaders of Synthezoid Smackdown do beyond their facts."""

from assistant.games.champions.rules.board.leader import Leader, PressingLeader
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Actions, Scene, SceneAction

_DENSE, _INTANGIBLE, _CONTROL = "57046a", "57046b", "57050"


class _SheHulk(PressingLeader):
    def keywords(self) -> tuple[str, ...]:
        return super().keywords() if self.board.scheme_stage else tuple(dict.fromkeys((*super().keywords(), "steady")))

    def form_changed(self, seat: int) -> None:
        hero = self.board.heroes[seat]
        if hero.form == "hero" and hero.left:
            self.damage(seat, 1)


class _Vision(Leader):
    def _change_mass(self) -> None:
        self.flip(*((_DENSE, _INTANGIBLE) if self.has(_DENSE) else (_INTANGIBLE, _DENSE)))
        self.play.withdraw("mass")
        self.play.instruct(f"Flip Vision’s mass form to {self.board.cards[-1].name}", self.rule, key="mass")

    def actions(self) -> Actions:
        return {"mass": SceneAction("Flip his mass form", self._change_mass)}

    def threat_placed(self) -> None:
        super().threat_placed()
        self._change_mass()

    def _will_flip(self, attacks: bool) -> bool:
        """Whether Density Control turns his mass form over for this kind of activation."""
        return self.has(_CONTROL) and not self.has(_DENSE if attacks else _INTANGIBLE)

    def bonuses(self, enemy: str | None, stat: Stat) -> list[tuple[int, str]]:
        flips = enemy is None and self._will_flip(stat == "attack")
        return super().bonuses(enemy, stat) + ([(1, "Density Control")] if flips else [])

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if self._will_flip(attacked):
            self._change_mass()
            self.leave(self.with_code(_CONTROL)[0], "discarded")
            self.play.instruct("Discard Density Control", self.rule)


SCENES: dict[str, type[Scene]] = {"she_hulk": _SheHulk, "vision": _Vision}
