"""What the Core Set’s scenarios do beyond their facts."""

from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Scene, Target
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.state import CardInPlay

_DRONE = "01140d"


class _Ultron(PrintedScene):
    @property
    def _last_form(self) -> bool:
        return self.stage.stage == "III"

    def reveal_scheme(self, stage: int) -> None:
        super().reveal_scheme(stage)
        for seat in self.standing():
            self.bring(_DRONE, seat)

    def _strengthen(self, drone: CardInPlay) -> None:
        self.put(drone.id, left=drone.left + 1, maximum=2, attack=2)

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        super().reveal(card, engaged, extra, host)
        if card.code == _DRONE and self._last_form:
            self._strengthen(self.board.cards[-1])

    def villain_revealed(self) -> None:
        if self._last_form:
            for drone in self.with_code(_DRONE):
                self._strengthen(drone)
        super().villain_revealed()

    def shielded(self, target: Target) -> str:
        if target is None and self._last_form and self.has(_DRONE):
            return "Ultron takes no damage while a Drone is in play."
        return super().shielded(target)

    def threat_locked(self) -> tuple[str, str] | None:
        if self.board.scheme_stage == 2:
            return f"No threat comes off {self.scheme.name}.", self.rule
        return super().threat_locked()


SCENES: dict[str, type[Scene]] = {"ultron": _Ultron}
