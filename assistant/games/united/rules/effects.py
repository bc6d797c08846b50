"""What a BAM! or an overflow does to heroes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from assistant.core.words import listed
from assistant.games.united.rules.state import Battle

Reach = Literal["nobody", "one", "each"]


class Effect(NamedTuple):
    gives: Literal["damage", "crisis", "armour"]
    here: Reach = "nobody"
    adjacent: Reach = "nobody"


def struck(battle: Battle, gives: str, seats: Sequence[int]) -> Battle:
    """Damage is cards from a hand, which the app does not follow: only Crisis changes the state."""
    if gives == "crisis":
        for seat in seats:
            battle = battle.with_hero(seat, crisis=battle.heroes[seat].crisis + 1)
    return battle


def worded(battle: Battle, gives: str, seats: Sequence[int]) -> str:
    """“1 damage to Storm and Beast”."""
    who = listed(battle.heroes[seat].name for seat in seats) or "nobody"
    return f"{'1 Crisis' if gives == 'crisis' else '1 damage'} to {who}"
