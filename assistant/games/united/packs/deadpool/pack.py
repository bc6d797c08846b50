"""Deadpool, who cannot be defeated."""

from assistant.core.play import Play
from assistant.games.united.rules.battle import Battle, Kind
from assistant.games.united.rules.health import standing
from assistant.games.united.rules.pack import Pack
from assistant.games.united.rules.villains.dashboard import DashboardVillain


class _Deadpool(DashboardVillain[Battle]):
    def add_token(self, battle: Battle, team: int, kind: Kind, play: Play) -> Battle:
        play.withdraw("score")
        play.instruct(f"Keep the {kind} token for your score", "dashboards", key="score")
        return battle

    def settle(self, battle: Battle, play: Play) -> Battle:
        if standing(battle):
            return battle
        play.instruct("Give Deadpool all his health back", "dashboards", "His next turn is delayed by 1 card.")
        return battle.with_figure(0, damage=0).with_turn(delay=battle.turn.delay + 1)


class DeadpoolBox(Pack[Battle]):
    villains = (("Deadpool", _Deadpool),)
