"""Dormammu, whose deck the second mission shortens."""

from assistant.core.play import Play
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.consequences import carry_out
from assistant.games.united.rules.effects import Effect
from assistant.games.united.rules.pack import Pack
from assistant.games.united.rules.villains.dashboard import DashboardVillain


class RitualBattle(Battle):
    deck_shortened: bool = False


class Dormammu(DashboardVillain[RitualBattle]):
    def settle(self, battle: RitualBattle, play: Play) -> RitualBattle:
        if battle.deck_shortened or self.missions_full(battle) < 2:
            return battle
        return carry_out(battle.but(deck_shortened=True), [Effect("lost-card")], None, "", "dashboards", play)


class UnitedPromos(Pack[RitualBattle]):
    villains = (("Dormammu", Dormammu),)
    parts = (RitualBattle,)
