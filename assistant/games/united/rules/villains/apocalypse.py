"""Apocalypse, from The Age of Apocalypse."""

from assistant.games.united.rules.state import Battle
from assistant.games.united.rules.villains.base import Mission, Step, Villain


class Apocalypse(Villain):
    threat_count = 7
    pair_mission = Mission("Reset Timeline", 3, "pair", "reset-timeline", "2 Heroic")

    def setup_steps(self, battle: Battle) -> list[Step]:
        seventh = Step("He has seven Threats: his dashboard says where the seventh goes.", "apocalypse-threats")
        return [*super().setup_steps(battle), seventh]
