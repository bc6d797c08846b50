"""Capturing and rescuing Bystanders."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, named
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.state import Enemy, Legendary


def captured(state: Legendary, enemy: Enemy, count: int, play: Play) -> Legendary:
    held = (state.by_id(enemy.id) or enemy).bystanders + count
    play.note(
        f"{enemy.name} captures {counted(count, 'Bystander')}{f', and holds {held}' * (held > count)}.", "bystanders"
    )
    return state.changed(enemy, bystanders=held)


def capture(state: Legendary, move: moves.Capture, play: Play) -> Legendary:
    enemy = state.enemy(move.enemy)
    if move.count > 0:
        return captured(state, enemy, move.count, play)
    if (left := enemy.bystanders + move.count) < 0:
        raise Refusal(f"{enemy.name} holds only {counted(enemy.bystanders, 'Bystander')}.", "bystanders")
    play.note(f"{enemy.name} now holds {counted(left, 'Bystander')}.", "bystanders")
    return state.changed(enemy, bystanders=left)


def rescued(state: Legendary, player: str, count: int, play: Play, *, ask: bool = True) -> Legendary:
    if not count:
        return state
    play.note(f"{player} rescues {counted(count, 'Bystander')}.", "bystanders")
    state = state.with_pile(player, bystanders=state.piles[player].bystanders + count)
    return ask_special(state, count) if ask else state


def lose_bystanders(state: Legendary, player: str, most: int, play: Play) -> tuple[Legendary, int]:
    """Also gives how many the Victory Pile had to lose."""
    held = state.piles[player].bystanders
    if lost := min(most, held):
        play.note(f"{player}'s Victory Pile loses {counted(lost, 'Bystander')}.", "bystanders")
    return state.with_pile(player, bystanders=held - lost), lost


def ask_special(state: Legendary, count: int) -> Legendary:
    unseen = [name for name in cards.special_bystanders() if name not in state.specials_rescued]
    if not (count and unseen and state.setup.messiah_complex) or any(
        each.kind == "special" for each in state.questions
    ):
        return state
    text = "Was it a Special Bystander?" if count == 1 else "Was a Special Bystander among them?"
    return state.asking("special", text, (*unseen, "No"), "special-bystanders", subject=str(count), passing=True)


def special(state: Legendary, name: str, play: Play) -> Legendary:
    play.note(f"{name}: {cards.special_bystanders()[name]}", "special-bystanders")
    return state.but(specials_rescued=tuple(dict.fromkeys((*state.specials_rescued, name))))


def rescue(state: Legendary, move: moves.Rescue, play: Play) -> Legendary:
    if not move.count:
        raise Refusal("A rescue takes at least one Bystander.", "bystanders")
    state = rescued(state, state.named_player(move.player), move.count, play, ask=move.special is None)
    if move.special is None:
        return state
    return special(state, named(move.special, cards.special_bystanders(), "Special Bystander"), play)
