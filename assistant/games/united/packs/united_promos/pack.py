"""Dormammu, whose deck the second mission shortens."""

from assistant.core.play import Play
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.consequences import carry_out
from assistant.games.united.rules.effects import Effect
from assistant.games.united.rules.pack import Pack
from assistant.games.united.rules.villains.dashboard import DashboardVillain


class _RitualBattle(Battle):
    deck_shortened: bool = False


class _Dormammu(DashboardVillain[_RitualBattle]):
    def settle(self, battle: _RitualBattle, play: Play) -> _RitualBattle:
        if battle.deck_shortened or self.missions_full(battle) < 2:
            return battle
        return carry_out(battle.but(deck_shortened=True), [Effect("lost-card")], None, "", "dashboards", play)


class UnitedPromos(Pack[_RitualBattle]):
    villains = (("Dormammu", _Dormammu),)
    parts = (_RitualBattle,)
