"""What the Phoenix Five add to a game's state and to its view."""

from dataclasses import dataclass, field

from pydantic import Field

from assistant.games.united.rules.battle import Battle, Threat, Turn
from assistant.games.united.rules.composing import released_at
from assistant.games.united.rules.views import BattleView, ThreatView


class PhoenixThreat(Threat):
    phoenix_force: bool = False


class PhoenixTurn(Turn):
    crisis_due: int = 0
    """Crisis tokens that this turn's hero began with, and discards for playing at random."""
    armour_spent: bool = False


class PhoenixBattle(Battle):
    turn: PhoenixTurn = Field(default_factory=PhoenixTurn)
    armour: bool = False
    force_swap: tuple[int, int] | None = None
    """Where a Phoenix Force Threat was dealt and where it went, if it had to leave the heroes' start."""


@dataclass(frozen=True, kw_only=True)
class PhoenixView(BattleView):
    plays_at_random: bool = field(metadata=released_at(14))
    armour: bool = field(metadata=released_at(23))
    forces_to_mark: int = 0
    """The Phoenix Force Threats that the players have dealt themselves, and have not yet shown to the app."""


@dataclass(frozen=True, kw_only=True)
class PhoenixThreatView(ThreatView):
    phoenix_force: bool = field(metadata=released_at(1))


def is_force(threat: Threat) -> bool:
    return isinstance(threat, PhoenixThreat) and threat.phoenix_force
