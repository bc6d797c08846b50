"""Naming an enemy to the players, who know its place on the table and never the number in its id."""

from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.state import Enemy, GameState


def told_apart(state: GameState, enemy: Enemy) -> str:
    """Its name, and where several copies are in play, what sets this one apart: “Name, Bank”."""
    copies = [each for each in state.enemies if each.name == enemy.name]
    if len(copies) == 1:
        return enemy.name
    if enemy.space is not None:
        return f"{enemy.name}, {state.spaces[enemy.space]}"
    words = f"{enemy.name}, by {enemy.preying_on}" if enemy.preying_on else enemy.name
    together = [each.id for each in copies if each.space is None and each.preying_on == enemy.preying_on]
    return f"{words} ({together.index(enemy.id) + 1} of {len(together)})" if len(together) > 1 else words


def as_answer(state: GameState, enemy: Enemy) -> str:
    """The words on a button that picks it: as few as still tell it from the others."""
    name = cards.short(enemy.name)
    if enemy.space is not None:
        return f"{name}, {state.spaces[enemy.space]}"
    return name if sum(cards.short(each.name) == name for each in state.enemies) == 1 else told_apart(state, enemy)
