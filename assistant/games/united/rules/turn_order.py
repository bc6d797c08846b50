"""Who comes next."""

from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.villains import villain_of


def hero_turns(battle: Battle) -> int:
    """Hero turns between two of the villain's, before any delay."""
    usual = battle.hero_turns if battle.versus else villain_of(battle).hero_turns(battle)
    return battle.overridden("hero_turns", usual)


def coming(battle: Battle) -> list[int]:
    """The seats that play after this turn and before the villain's next."""
    turn = battle.turn
    count = hero_turns(battle) + turn.delay - turn.played
    if battle.solo:  # Any hero may play; until the player says, it is the same one again.
        return [turn.next_seat] * count
    return [(turn.next_seat + ahead) % len(battle.heroes) for ahead in range(count)]
