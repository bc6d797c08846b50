"""The five spaces: pushing, moving and escaping."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.cards import SEWERS, SPACES
from assistant.games.legendary.rules.state import YES_NO, Enemy, Legendary

BIOWEAPON = "...Unleash an Anti-Mutant Bioweapon"
INVASION = "Secret Invasion of the Skrull Shapeshifters"


def into_sewers(state: Legendary, enemy: Enemy, play: Play) -> Legendary:
    """Pushes the Villains ahead as far as the first gap; with no gap, the one on the Bridge escapes."""
    gap = next((space for space in range(len(SPACES)) if state.at(space) is None), len(SPACES))
    escaping = state.at(len(SPACES) - 1) if gap == len(SPACES) else None
    for each in state.city[:gap]:
        state = state.changed(each, space=(each.space or 0) + 1)
    state = state.changed(enemy, space=SEWERS, preying_on=None)
    return _escaped(state, escaping, play) if escaping else state


def _escaped(state: Legendary, enemy: Enemy, play: Play) -> Legendary:
    card = cards.villain(enemy.name)
    state = state.without(enemy).but(escaped=state.escaped + 1, carried_off=state.carried_off + enemy.bystanders)
    play.note(f"{enemy.name} escapes: {state.player} KOs an HQ Hero of cost 6 or less.", "escape")
    if enemy.bystanders:
        play.note(f"It carries off {counted(enemy.bystanders, 'Bystander')}: each player discards one card.", "escape")
    if card.escape:
        play.note(f"Escape: {card.escape}", "escape")
    if (state.scheme == INVASION and card.holds_hero) or enemy.name == state.plot.turned == "Killbot":
        state = state.but(tally=state.tally + 1)
    if state.scheme == BIOWEAPON:
        state = state.asking("tally", f"Did the escape of {enemy.name} KO an HQ Hero?", YES_NO, "escape")
    if enemy.name == "Mystique":
        # A Twist can bring a Villain in, so the two modules need each other.
        from assistant.games.legendary.rules.twists import resolve_twist

        state = resolve_twist(state, moves.Twist(), play)
    return state


def _villain(state: Legendary, name: str) -> Enemy:
    enemy = state.enemy(name)
    if enemy.kind != "villain":
        raise Refusal(f"{enemy.name} is a Mastermind, and stays out of the city.", "city")
    return enemy


def escape(state: Legendary, move: moves.Escape, play: Play) -> Legendary:
    return _escaped(state, _villain(state, move.enemy), play)


def moved(state: Legendary, enemy: Enemy, space: int, play: Play) -> Legendary:
    other = state.at(space)
    if other and other.id == enemy.id:
        raise Refusal(f"{enemy.name} is already in the {SPACES[space]}.", "city")
    if other and enemy.space is None:
        raise Refusal(f"{other.name} is in the {SPACES[space]}, and {enemy.name} has no space to swap.", "city")
    play.note(f"{enemy.name} moves to the {SPACES[space]}{f', swapping with {other.name}' if other else ''}.", "city")
    state = state.changed(other, space=enemy.space) if other else state
    return state.changed(enemy, space=space, preying_on=None, mirrored=True)


def relocate(state: Legendary, move: moves.Relocate, play: Play) -> Legendary:
    return moved(state, _villain(state, move.enemy), SPACES.index(move.to), play)


def gone(state: Legendary, enemy: Enemy) -> Legendary:
    """The enemy has left play without escaping."""
    counted_out = enemy.name == state.plot.turned == "Evil Clone"
    return state.without(enemy).but(tally=max(0, state.tally - counted_out))


def remove(state: Legendary, move: moves.Remove, play: Play) -> Legendary:
    enemy = state.enemy(move.enemy)
    if enemy.kind == "mastermind":
        raise Refusal(f"{enemy.name} leaves only when defeated.", "tactics")
    play.note(f"{enemy.name} leaves play: no fight, no escape and no VP.", "correction")
    return gone(state, enemy)
