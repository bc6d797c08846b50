"""What the leaders of Civil War do beyond their facts."""

from collections.abc import Sequence

from assistant.games.champions.rules.board.leader import Leader, PressingLeader
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Scene, Target
from assistant.games.champions.rules.board.shapes import Tracked

_TECH = ("56065", "56066", "56067", "56068", "56069", "56084")
_STATION, _SHIELD, _DETERMINATION = "56104", "56143", "56149"
_SKILLS = 3


class _IronMan(Leader):
    def unknown_setup(self) -> str:
        return "" if self.attached_to(None) else super().unknown_setup()

    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("prisoners", "Prisoners"),) if self.board.scheme_stage else ()

    @property
    def target_threat(self) -> int:
        return max(super().target_threat - self.count("prisoners"), 1)

    def bonuses(self, enemy: str | None, stat: Stat) -> list[tuple[int, str]]:
        found = super().bonuses(enemy, stat)
        if enemy is None and stat == "scheme" and (tech := sum(card.code in _TECH for card in self.attached_to(None))):
            found.append((min(tech, 3), "Tech"))
        return found


class _CaptainMarvel(Leader):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("energy", "Energy counters"),)

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        self.play.withdraw("energy")
        if self.count("energy") >= 4:
            detail = "Energy Channel then empties, and her attack has overkill."
            self.play.instruct("At 4 energy she answers an attack with her own", self.rule, detail, "energy")

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if attacked and not self.board.heroes[seat].left:
            self.bump("energy", 1)

    def defeated(self, code: str) -> None:
        super().defeated(code)
        if code == _STATION:
            self.bump("energy", 3)


class _CaptainAmerica(PressingLeader):
    def _shield(self) -> Tracked:
        return Tracked("shield", "holder", "Shield", self.rule, nobody="Cap")

    def tracked(self) -> Sequence[Tracked]:
        return (self._shield(),)

    def open(self) -> None:
        super().open()
        self.mark(None, "tough", True)

    def give(self, item: Tracked, seat: int | None) -> None:
        returns = seat is None and self.holder("shield") is not None
        super().give(item, seat)
        for card in self.with_code(_SHIELD):
            self.put(card.id, host="" if seat is None else None, engaged=seat)
        if returns:
            self.mark(None, "tough", True)
            self.play.instruct("Attach the Shield to Captain America, with a tough status card", self.rule)

    def _recall(self) -> None:
        if self.holder("shield") is not None:
            self.give(self._shield(), None)

    def damage(self, target: Target, amount: int, piercing: bool = False) -> None:
        if piercing and not isinstance(target, str) and target == self.holder("shield"):
            piercing = False
            self.play.note("The Shield cancelled piercing.", self.rule)
        super().damage(target, amount, piercing)

    def set_left(self, target: Target, left: int) -> None:
        if not left and target == self.holder("shield"):
            self._recall()
        super().set_left(target, left)

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if attacked and amount and seat == self.holder("shield"):
            self._recall()

    def defeated(self, code: str) -> None:
        super().defeated(code)
        if code == _DETERMINATION:
            self._recall()


class _SpiderWoman(Leader):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("skill", "Skill counters", _SKILLS),)

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, min(amount, _SKILLS - self.count("skill")))

    def villain_attack_bonus(self) -> tuple[int, str]:
        return self.count("skill"), "Finesse"

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if attacked and self.count("skill"):
            self.bump("skill", -self.count("skill"))


SCENES: dict[str, type[Scene]] = {
    "iron_man": _IronMan,
    "captain_marvel": _CaptainMarvel,
    "captain_america": _CaptainAmerica,
    "spider_woman": _SpiderWoman,
}
