"""The Apocalypse of the Horsemen's box, who is beaten on a track and not by damage."""

from assistant.core.model import Answer
from assistant.core.play import Play
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.counters import Count, counter_named
from assistant.games.united.rules.ending import ended
from assistant.games.united.rules.pack import Pack
from assistant.games.united.rules.villains.dashboard import DashboardVillain


class _TrackApocalypse(DashboardVillain[Battle]):
    def mission_reward(self, battle: Battle, play: Play) -> None:
        answers = [Answer.of("Survival +2", Count(counter="Survival", amount=2))]
        play.instruct("Advance Survival by 2", "dashboards", "For the mission.", "question/count/Survival", answers)

    def settle(self, battle: Battle, play: Play) -> Battle:
        survival, his = counter_named(battle, "Survival"), counter_named(battle, "Apocalypse")
        if survival and his and survival.now > his.now and self.missions_full(battle) >= 2:
            return ended(battle, "won", "The heroes win: Survival has passed Apocalypse.", "dashboards", play)
        return battle


class Horsemen(Pack[Battle]):
    villains = (("Apocalypse", _TrackApocalypse),)
