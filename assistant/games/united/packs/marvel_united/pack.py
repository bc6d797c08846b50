"""What the first core box needs beyond its dashboards' facts."""

from assistant.core.play import Play
from assistant.core.words import listed
from assistant.games.united.rules import printed
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.pack import Pack
from assistant.games.united.rules.villains.dashboard import DashboardVillain


class _Taskmaster(DashboardVillain[Battle]):
    def _crisis_at(self, battle: Battle) -> list[str]:
        if not battle.mirror or not printed.as_shipped(battle, self.name, "special"):
            return []
        return [each.name for each in battle.locations if each.crisis]

    def shielded_by(self, battle: Battle) -> str:
        return "Crisis on the ring" if self._crisis_at(battle) else ""

    def check_damage(self, battle: Battle, play: Play) -> None:
        if places := self._crisis_at(battle):
            play.forbid(f"Taskmaster is safe while there is Crisis at {listed(places)}.", "dashboards")

    def conditions(self, battle: Battle) -> list[str]:
        return ["Shielded"] if self._crisis_at(battle) else []


class MarvelUnited(Pack[Battle]):
    villains = (("Taskmaster", _Taskmaster),)
