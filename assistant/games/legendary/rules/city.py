"""The city's spaces: pushing, moving and escaping."""

from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, named
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.abilities import tell
from assistant.games.legendary.rules.cards import SEWERS
from assistant.games.legendary.rules.pack import scheme_rules, villain_rules
from assistant.games.legendary.rules.state import Enemy, GameState
from assistant.games.legendary.rules.words import plays_villains


def into_sewers(state: GameState, enemy: Enemy, play: Play) -> GameState:
    """Pushes the Villains ahead as far as the first gap; with no gap, the one in the last space escapes."""
    size = len(state.spaces)
    gap = next((space for space in range(size) if state.at(space) is None), size)
    escaping = state.at(size - 1) if gap == size else None
    for each in state.city[:gap]:
        state = state.changed(each, space=(each.space or 0) + 1)
    state = state.changed(enemy, space=SEWERS, preying_on=None)
    return _escaped(state, escaping, play) if escaping else state


def _escaped(state: GameState, enemy: Enemy, play: Play) -> GameState:
    card = state.card(enemy.name)
    state = state.without(enemy).but(escaped=state.escaped + 1, carried_off=state.carried_off + enemy.bystanders)
    word = state.setup.word
    hero = f"a {word('HQ')} {word('Hero')}" if plays_villains(state.leader.box) else "an HQ Hero"
    play.instruct(f"{enemy.name} escapes: {state.player}, KO {hero} of cost 6 or less.", "escape")
    if enemy.bystanders:
        why = f"It carried off {counted(enemy.bystanders, 'Bystander')}."
        play.instruct("Everyone, discard one card.", "escape", why)
    tell(card, "escape", card.escape, play)
    state = scheme_rules(state).escaped(state, enemy)
    return villain_rules(enemy.name, state.content).escaped(state, play)


def _villain(state: GameState, name: str) -> Enemy:
    enemy = state.enemy(name)
    if enemy.kind != "villain":
        raise Refusal(f"{enemy.name} is a Mastermind, and stays out of the city.", "city")
    return enemy


def escape(state: GameState, move: moves.Escape, play: Play) -> GameState:
    return _escaped(state, _villain(state, move.enemy), play)


def moved(state: GameState, enemy: Enemy, space: int, play: Play) -> GameState:
    other, place = state.at(space), state.spaces[space]
    if other and other.id == enemy.id:
        raise Refusal(f"{enemy.name} is already in the {place}.", "city")
    if other and enemy.space is None:
        raise Refusal(f"{other.name} is in the {place}, and {enemy.name} has no space to swap.", "city")
    play.note(f"{enemy.name} moved to the {place}{f', swapping with {other.name}' if other else ''}.", "city")
    state = state.changed(other, space=enemy.space) if other else state
    return state.changed(enemy, space=space, preying_on=None, mirrored=True)


def relocate(state: GameState, move: moves.Relocate, play: Play) -> GameState:
    space = state.spaces.index(named(move.to, state.spaces, "city space"))
    return moved(state, _villain(state, move.enemy), space, play)


def resized(state: GameState, size: int, _play: Play) -> GameState:
    """Adds or destroys spaces at the far end of the city."""
    if stranded := next((each for each in state.city if (each.space or 0) >= size), None):
        raise Refusal(f"{stranded.name} is in a space that would go. Move it, or let it escape, first.", "city")
    return state.but(city_size=size)


def reshaped(state: GameState, size: int, play: Play, *, at_entrance: bool = False) -> GameState:
    """A card gives the city this many spaces. Villains at the far end escape, the farthest first."""
    if size == len(state.spaces):
        return state
    if at_entrance and 0 < size < len(state.spaces):
        return _without_entrance(state, play)
    for enemy in reversed(state.city):
        if (enemy.space or 0) >= size and state.by_id(enemy.id):
            state = _escaped(state, enemy, play)
    play.note(f"The city now has {counted(size, 'space') if size else 'no space'}.", "city")
    return state.but(city_size=max(1, size))


def _without_entrance(state: GameState, play: Play) -> GameState:
    play.note(f"The city has lost {state.spaces[0]}.", "city")
    pushed, smaller = state.at(SEWERS), len(state.spaces) - 1
    for each in state.city:
        state = state.changed(each, space=each.space - 1 if each.space else None)
    state = state.but(city_size=smaller, entrances_lost=state.entrances_lost + 1)
    return into_sewers(state, pushed, play) if pushed else state


def gone(state: GameState, enemy: Enemy) -> GameState:
    """The enemy has left play without escaping."""
    return scheme_rules(state).left(state.without(enemy), enemy)


def remove(state: GameState, move: moves.Remove, play: Play) -> GameState:
    enemy = state.enemy(move.enemy)
    if enemy.kind == "mastermind":
        raise Refusal(f"{enemy.name} leaves only when defeated.", "tactics")
    play.note(f"{enemy.name} left play: no fight, no escape and no VP.", "correction")
    return gone(state, enemy)


answer_moved_names(__name__)
