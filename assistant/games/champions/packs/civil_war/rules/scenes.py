"""What the leaders of Civil War do beyond their facts."""

from collections.abc import Sequence

from assistant.games.champions.rules.board.leader import Leader
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.shapes import Tracked


class IronMan(Leader):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("prisoners", "Prisoners"),) if self.board.scheme_stage else ()

    @property
    def target_threat(self) -> int:
        return max(super().target_threat - self.count("prisoners"), 1)


class CaptainMarvel(Leader):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("energy", "Energy counters"),)


class CaptainAmerica(Leader):
    def villain_attack_bonus(self) -> tuple[int, str]:
        return 1 if self.board.scheme_stage else 0, self.scheme.name


class SpiderWoman(Leader):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("skill", "Skill counters"),)

    def villain_attack_bonus(self) -> tuple[int, str]:
        return min(self.count("skill"), 3), "Finesse"

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if attacked and self.count("skill"):
            self.bump("skill", -self.count("skill"))


SCENES: dict[str, type[Scene]] = {
    "iron_man": IronMan,
    "captain_marvel": CaptainMarvel,
    "captain_america": CaptainAmerica,
    "spider_woman": SpiderWoman,
}
