"""What a BAM! or an overflow does to heroes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from assistant.core.words import listed
from assistant.games.united.rules.battle import B, Battle

Reach = Literal["nobody", "one", "each"]
TO_HEROES = ("damage", "crisis")


class Effect(NamedTuple):
    gives: str
    """One of `TO_HEROES`, or any other word for what `Villain.bam_effect` carries out."""
    here: Reach = "nobody"
    adjacent: Reach = "nobody"
    amount: int = 1


def struck(battle: B, gives: str, seats: Sequence[int], amount: int = 1) -> B:
    """Damage is cards from a hand, which the app does not follow: only Crisis changes the state."""
    if gives == "crisis":
        for seat in seats:
            battle = battle.with_hero(seat, crisis=battle.heroes[seat].crisis + amount)
    return battle


def dose(gives: str, amount: int = 1) -> str:
    """“1 damage”, “2 Crisis”."""
    return f"{amount} {'Crisis' if gives == 'crisis' else 'damage'}"


def verb(gives: str) -> str:
    return "Give" if gives == "crisis" else "Deal"


def worded(battle: Battle, gives: str, seats: Sequence[int], amount: int = 1) -> str:
    """“1 damage to Storm and Beast”."""
    return f"{dose(gives, amount)} to {listed(battle.heroes[seat].name for seat in seats) or 'nobody'}"


def reached(battle: Battle, effect: Effect, figure: int) -> tuple[tuple[int, ...], tuple[tuple[int, ...], ...]]:
    """The seats that an effect of this figure surely reaches, and the groups of which the players pick one."""
    at = battle.figures[figure].at
    sure: list[int] = []
    groups = []
    for place, reach in ((at, effect.here), (at + 1, effect.adjacent), (at - 1, effect.adjacent)):
        seats = () if reach == "nobody" else battle.standing_at(place)
        if reach == "one" and len(seats) > 1:
            groups.append(seats)
        else:
            sure += seats
    return tuple(sure), tuple(groups)
