"""What the X-Men core box needs beyond its dashboards' facts: the Hunted hero, and Use Cerebro."""

from assistant.core.play import Play
from assistant.games.united.rules import counters, printed
from assistant.games.united.rules.battle import Bam, Battle, Hero
from assistant.games.united.rules.ending import ended, plan_card_facedown
from assistant.games.united.rules.pack import Pack
from assistant.games.united.rules.villains.base import RESCUE, Mission
from assistant.games.united.rules.villains.dashboard import DashboardVillain


class _HuntBattle(Battle):
    first_hunted: int | None = None
    """The seat that had the Hunted token first. Until a hero has had a turn, it is whoever comes next."""


class _Hunter(DashboardVillain[_HuntBattle]):
    """A villain who hunts one hero. Each of the counter's hunts has passed the token on by one seat."""

    def hunted(self, battle: _HuntBattle) -> int:
        first = battle.turn.next_seat if battle.first_hunted is None else battle.first_hunted
        return (first + battle.counters.get("Hunts", 0)) % len(battle.heroes)

    def turn_begins(self, battle: _HuntBattle, play: Play) -> _HuntBattle:
        opening = battle.turn.round == 1 and battle.turn.played == 1 and not battle.counters.get("Hunts")
        return battle.but(first_hunted=battle.turn.hero) if opening else battle

    def marks(self, battle: _HuntBattle, hero: Hero) -> list[str]:
        return ["Hunted"] if battle.heroes[self.hunted(battle)] == hero else []


class _Sabretooth(_Hunter):
    def choice_among(self, battle: _HuntBattle, seats: tuple[int, ...]) -> tuple[int, ...]:
        return (self.hunted(battle),) if self.hunted(battle) in seats else seats

    def overflow(self, battle: _HuntBattle, place: int | None, play: Play) -> _HuntBattle:
        hero = battle.heroes[self.hunted(battle)]
        if hero.down:
            play.note(f"The overflow did not reach {hero.name}, who is down.", "hunted")
        else:
            play.instruct(f"Deal 1 damage to {hero.name}", "hunted", "Overflow, on the Hunted hero.")
        return battle

    def knocked_out(self, battle: _HuntBattle, seat: int, play: Play) -> _HuntBattle:
        if not printed.as_shipped(battle, self.name, "ko"):
            return super().knocked_out(battle, seat, play)
        if seat == self.hunted(battle):
            first = seat if battle.first_hunted is None and not battle.counters.get("Hunts") else battle.first_hunted
            battle = counters.add(battle.but(first_hunted=first), "Hunts", 1, play)
            play.instruct(f"Pass the Hunted token to {battle.heroes[self.hunted(battle)].name}", "hunted")
        else:
            battle = plan_card_facedown(battle, play)
        return battle if battle.result else battle.but(bam=Bam())


class _LadyDeathstrike(_Hunter):
    def knocked_out(self, battle: _HuntBattle, seat: int, play: Play) -> _HuntBattle:
        if seat == self.hunted(battle) and printed.as_shipped(battle, self.name, "plot"):
            return ended(battle, "lost", "The heroes lose: the Hunted hero is KO'd.", "hunted", play)
        return super().knocked_out(battle, seat, play)


class _Magneto(DashboardVillain[Battle]):
    pair_mission = Mission("Use Cerebro", 3, "pair", "use-cerebro", "Heroic + Move")
    pair_replaces = RESCUE


class XMen(Pack[_HuntBattle]):
    villains = (("Sabretooth", _Sabretooth), ("Magneto", _Magneto), ("Lady Deathstrike", _LadyDeathstrike))
    parts = (_HuntBattle,)
