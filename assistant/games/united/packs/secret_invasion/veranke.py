"""Queen Veranke, who is safe while Clear Threats is open."""

from collections.abc import Sequence

from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.villains.base import RESCUE, THREATS, THUGS, Villain


class Veranke(Villain[Battle]):
    vulnerability_rule = "veranke"
    draw_rule = "veranke-draw"

    def protection(self, battle: Battle, done: Sequence[str]) -> str:
        if battle.versus or THREATS in done:
            return super().protection(battle, done)
        return THREATS if done else f"{THREATS} and 1 more mission"

    def heroes_draw(self, battle: Battle, done: Sequence[str]) -> bool:
        if battle.versus:
            return super().heroes_draw(battle, done)
        # The second mission if that leaves Clear Threats open, otherwise the third.
        return RESCUE in done and THUGS in done
