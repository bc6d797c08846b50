"""The Adaptoids, whom M.O.D.O.K. and Baron Zemo both bring."""

from assistant.games.champions.packs.agents_of_shield.rules.boardroom import Boardroom
from assistant.games.champions.packs.agents_of_shield.rules.cards import (
    ADAPTOID,
    FLYING,
    GARZA,
    PSIONIC,
    STRONG,
)
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.facts import EncounterCard


class WithAdaptoids(Boardroom):
    """Their upgrades work wherever they are in play."""

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        super().reveal(card, engaged, extra, host)
        if card.code == ADAPTOID and self.has(STRONG):
            self.mark(self.board.cards[-1].id, "tough", True)
        if card.code == ADAPTOID and self.has(FLYING):
            self.add_threat(1, "Adaptoid incited 1", "incite")

    def _is_adaptoid(self, enemy: str | None) -> bool:
        return any(card.id == enemy for card in self.with_code(ADAPTOID))

    def bonuses(self, enemy: str | None, stat: Stat) -> list[tuple[int, str]]:
        cards = self.with_code(*((GARZA, STRONG) if stat == "attack" else (FLYING,)))
        return super().bonuses(enemy, stat) + [(1, card.name) for card in cards if self._is_adaptoid(enemy)]

    def boost_cards(self, enemy: str | None, seat: int) -> int:
        return 1 if self._is_adaptoid(enemy) and self.has(PSIONIC) else super().boost_cards(enemy, seat)
