"""Apocalypse, from The Age of Apocalypse."""

from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.views import Step
from assistant.games.united.rules.villains.base import Mission, Villain


class Apocalypse(Villain[Battle]):
    threat_count = 7
    pair_mission = Mission("Reset Timeline", 3, "pair", "reset-timeline", "2 Heroic")

    def setup_steps(self, battle: Battle) -> list[Step]:
        seventh = Step("Apocalypse has seven Threats", "See his dashboard for the seventh.", "apocalypse-threats")
        return [*super().setup_steps(battle), seventh]
