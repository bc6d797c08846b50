"""What the Core Set’s scenarios do beyond their facts."""

from typing import Literal

from assistant.games.champions.packs.core_set.rules.specials import ADVANCED_DRONE, DRONE, UPGRADED_DRONES
from assistant.games.champions.rules.board.printed import PrintedScene, Stat
from assistant.games.champions.rules.board.scene import Scene, Target
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.state import CardInPlay


class _Ultron(PrintedScene):
    @property
    def _last_form(self) -> bool:
        return self.stage.stage == "III"

    @property
    def _drones(self) -> list[CardInPlay]:
        return self.with_code(DRONE, ADVANCED_DRONE)

    def reveal_scheme(self, stage: int) -> None:
        super().reveal_scheme(stage)
        for seat in self.standing():
            self.bring(DRONE, seat)

    def _upgrades(self, drone: CardInPlay) -> list[str]:
        """The names of the cards that each give this Drone 1 ATK and 1 hit point."""
        cards = self.with_code(UPGRADED_DRONES) if drone.code == DRONE else []
        return [card.name for card in cards] + [self.name(None)] * self._last_form

    def bonuses(self, enemy: str | None, stat: Stat) -> list[tuple[int, str]]:
        drones = (drone for drone in self._drones if drone.id == enemy and stat == "attack")
        return super().bonuses(enemy, stat) + [(1, cause) for drone in drones for cause in self._upgrades(drone)]

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        super().reveal(card, engaged, extra, host)
        if card.code in (DRONE, ADVANCED_DRONE):
            new = self.with_code(card.code)[-1]
            for cause in self._upgrades(new):
                self.toughen(new.id, 1, cause)
        for drone in self.with_code(DRONE) if card.code == UPGRADED_DRONES else ():
            self.toughen(drone.id, 1, card.name)

    def leave(self, card: CardInPlay, how: Literal["defeated", "discarded", "removed"]) -> None:
        super().leave(card, how)
        for drone in self.with_code(DRONE) if card.code == UPGRADED_DRONES else ():
            self.toughen(drone.id, -1, card.name)

    def villain_revealed(self) -> None:
        for drone in self._drones if self._last_form else ():
            self.toughen(drone.id, 1, self.name(None))
        super().villain_revealed()

    def may_add(self, enemy: str | None, attacks: bool) -> int:
        swarm = len(self._drones) + 1 if enemy is None and attacks and self.stage.stage == "II" else 0
        return super().may_add(enemy, attacks) + swarm

    def shielded(self, target: Target) -> str:
        if target is None and self._last_form and self._drones:
            return "Ultron takes no damage while a Drone is in play."
        return super().shielded(target)

    def threat_locked(self) -> tuple[str, str] | None:
        if self.board.scheme_stage == 2:
            return f"No threat comes off {self.scheme.name}.", self.rule
        return super().threat_locked()


SCENES: dict[str, type[Scene]] = {"ultron": _Ultron}
