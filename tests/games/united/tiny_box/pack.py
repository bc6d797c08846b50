from dataclasses import dataclass

from assistant.core.game import on, registered
from assistant.core.model import Move
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.effects import Effect
from assistant.games.united.rules.ending import ended
from assistant.games.united.rules.pack import Pack
from assistant.games.united.rules.views import BattleView, TrackedNumber
from assistant.games.united.rules.villains.base import Villain


class TinyBattle(Battle):
    alarms: int = 0


@dataclass(frozen=True, kw_only=True)
class TinyView(BattleView):
    alarms: int = 0


class RingAlarm(Move):
    do = "ring_alarm"


def ring_alarm(battle, _move, play):
    play.instruct("Put an alarm token on the dashboard", "tiny-alarm")
    return battle.but(alarms=battle.alarms + 1)


class Burglar(Villain[TinyBattle]):
    since = 1
    bam = Effect("damage", here="each", amount=2)

    def numbers(self, battle):
        return [TrackedNumber("Alarms", "alarms", battle.alarms, limit=2)]

    def settle(self, battle, play):
        return ended(battle, "lost", "The heroes lose.", "tiny-alarm", play) if battle.alarms == 2 else battle


class FourWreckers(Villain[Battle]):
    since = 1
    figure_names = ("Wrecker 1", "Wrecker 2", "Wrecker 3", "Wrecker 4")


class TinyBox(Pack[TinyBattle]):
    villains = (("Burglar", Burglar), ("Wrecking Crew", FourWreckers))
    parts = (TinyBattle, TinyView)
    rules = registered(on(RingAlarm, ring_alarm))

    def view(self, battle):
        return {"alarms": battle.alarms}
