"""What the leaders of Civil War do beyond their facts."""

from collections.abc import Sequence

from assistant.games.champions.rules.board.leader import Leader
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.shapes import Tracked


class _IronMan(Leader):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("prisoners", "Prisoners"),) if self.board.scheme_stage else ()

    @property
    def target_threat(self) -> int:
        return max(super().target_threat - self.count("prisoners"), 1)


class _CaptainMarvel(Leader):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("energy", "Energy counters"),)


class _CaptainAmerica(Leader):
    def villain_attack_bonus(self) -> tuple[int, str]:
        return 1 if self.board.scheme_stage else 0, self.scheme.name


class _SpiderWoman(Leader):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("skill", "Skill counters"),)

    def villain_attack_bonus(self) -> tuple[int, str]:
        return min(self.count("skill"), 3), "Finesse"

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if attacked and self.count("skill"):
            self.bump("skill", -self.count("skill"))


SCENES: dict[str, type[Scene]] = {
    "iron_man": _IronMan,
    "captain_marvel": _CaptainMarvel,
    "captain_america": _CaptainAmerica,
    "spider_woman": _SpiderWoman,
}
