"""Capturing and rescuing Bystanders."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, named
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.state import NO, Enemy, GameState


def captive_key(enemy: Enemy) -> str:
    """The key of the instructions that put Bystanders under an enemy."""
    return f"captives:{enemy.id}"


def captured(state: GameState, enemy: Enemy, count: int, play: Play) -> GameState:
    held = (state.by_id(enemy.id) or enemy).bystanders + count
    total = f"It now holds {held}." if held > count else ""
    play.instruct(f"Put {counted(count, 'Bystander')} under {enemy.name}.", "bystanders", total, captive_key(enemy))
    return state.changed(enemy, bystanders=held)


def capture(state: GameState, move: moves.Capture, play: Play) -> GameState:
    enemy = state.enemy(move.enemy)
    if (held := enemy.bystanders + move.count) < 0:
        raise Refusal(f"{enemy.name} holds only {counted(enemy.bystanders, 'Bystander')}.", "bystanders")
    play.note(f"{enemy.name} now holds {counted(held, 'Bystander')}.", "bystanders")
    return state.changed(enemy, bystanders=held)


def rescued(
    state: GameState, player: str, count: int, play: Play, *, ask: bool = True, told: bool = False
) -> GameState:
    """`told` is for a rescue that the players have reported, or that another instruction already gives."""
    if not count:
        return state
    if told:
        play.note(f"{player} rescued {counted(count, 'Bystander')}.", "bystanders")
    else:
        play.instruct(f"{player}, put {counted(count, 'Bystander')} in your Victory Pile.", "bystanders")
    state = state.with_pile(player, bystanders=state.piles[player].bystanders + count)
    return ask_special(state, count) if ask else state


def lose_bystanders(state: GameState, player: str, most: int, play: Play) -> tuple[GameState, int]:
    """Takes Bystanders out of a Victory Pile, and also gives how many it had to lose."""
    held = state.piles[player].bystanders
    if lost := min(most, held):
        play.note(f"{player}'s Victory Pile lost {counted(lost, 'Bystander')}.", "bystanders")
    return state.with_pile(player, bystanders=held - lost), lost


def ask_special(state: GameState, count: int) -> GameState:
    unseen = [name for name in state.setup.special_bystanders if name not in state.specials_rescued]
    if not (count and unseen) or any(each.kind == "special" for each in state.questions):
        return state
    text = "Was it a Special Bystander?" if count == 1 else "Was a Special Bystander among them?"
    return state.asking("special", text, (*unseen, NO), "special-bystanders", subject=str(count), passing=True)


def special(state: GameState, name: str, play: Play) -> GameState:
    play.instruct(f"{name}: {cards.special_bystanders(state.content)[name]}", "special-bystanders")
    return state.but(specials_rescued=tuple(dict.fromkeys((*state.specials_rescued, name))))


def rescue(state: GameState, move: moves.Rescue, play: Play) -> GameState:
    if not move.count:
        raise Refusal("A rescue takes at least one Bystander.", "bystanders")
    state = rescued(state, state.named_player(move.player), move.count, play, ask=move.special is None, told=True)
    if move.special is None:
        return state
    return special(state, named(move.special, cards.special_bystanders(state.content), "Special Bystander"), play)
