"""Shatter: a penalty of half the current number, fixed when it is applied."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find, named
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.attack import attack, signed, total, worked
from assistant.games.legendary.rules.state import Enemy, GameState, Modifier, Sum, Turn

LASTS = {
    "villain": "until the end of this turn",
    "mastermind": "for one fight, this turn",
    "hero": "until the end of this turn",
}


def halved(number: int) -> int:
    return number - number // 2


def _penalty(name: str, now: int, kind: str, play: Play) -> Modifier:
    half = now - halved(now)
    if half:
        play.note(f"{name} dropped from {now} to {now - half} {LASTS[kind]}.", "shatter")
    else:
        play.note(f"{name} stayed at {now}: half is rounded up.", "shatter")
    return Modifier(amount=-half, kind="shatter")


def shattered(state: GameState, enemy: Enemy, play: Play) -> GameState:
    if state.printed(enemy) is None:
        play.note(f"{enemy.name} was Shattered: the sum follows once you give its number.", "shatter")
        return state.changed(enemy, modifiers=(*enemy.modifiers, Modifier(amount=0, kind="shatter")))
    kind = "villain" if enemy.kind == "villain" else "mastermind"
    return state.changed(enemy, modifiers=(*enemy.modifiers, _penalty(enemy.name, attack(state, enemy), kind, play)))


def shatter(state: GameState, move: moves.Shatter, play: Play) -> GameState:
    enemy = state.enemy(move.enemy)
    if move.only == "villain" and enemy.kind != "villain":
        play.forbid(f"{enemy.name} is a Mastermind, which “Shatter a Villain” cannot pick.", "shatter-mastermind")
    if move.only == "mastermind" and enemy.kind == "villain":
        play.forbid(f"{enemy.name} is a Villain, not a Mastermind.", "shatter-mastermind")
    play.label = f"Shatter {enemy.name}"
    return shattered(state, enemy, play)


def targets(state: GameState) -> list[Enemy]:
    """What “Shatter a Villain” can pick."""
    return [enemy for enemy in state.enemies if enemy.kind == "villain" and not enemy.aside]


def shatter_all(state: GameState, _move: moves.ShatterAll, play: Play) -> GameState:
    if not targets(state):
        raise Refusal("There is no Villain to Shatter.", "shatter")
    play.label = "Shatter every Villain"
    for enemy in targets(state):
        state = shattered(state, enemy, play)
    return state


def _with(modifiers: tuple[Modifier, ...], change: Modifier) -> tuple[Modifier, ...]:
    """Two taps of +1 read as +2."""
    if modifiers and modifiers[-1].kind == change.kind:
        modifiers, change = modifiers[:-1], change.but(amount=change.amount + modifiers[-1].amount)
    return (*modifiers, change) if change.amount else modifiers


def boost(state: GameState, move: moves.Boost, play: Play) -> GameState:
    enemy = state.enemy(move.enemy)
    change = Modifier(amount=move.amount, kind="turn" if move.this_turn else "lasting")
    boosted = enemy.but(modifiers=_with(enemy.modifiers, change))
    play.label = f"{enemy.name} {signed(move.amount)}"
    lasts = " this turn" if move.this_turn else ""
    play.note(f"{enemy.name} got {signed(move.amount)} Attack{lasts}: now {attack(state, boosted)}.", "shatter-order")
    return state.changed(enemy, modifiers=boosted.modifiers)


def wear_off(state: GameState, play: Play) -> GameState:
    for enemy in state.enemies:
        lasting = tuple(each for each in enemy.modifiers if each.kind == "lasting")
        if lasting != enemy.modifiers:
            state = state.changed(enemy, modifiers=lasting)
            play.note(f"{enemy.name} is back to {attack(state, enemy.but(modifiers=lasting))} Attack.", "shatter")
    return state


def _sum(turn: Turn, move: moves.OnSum) -> Sum:
    """The card's sum so far. Another printed number starts it afresh."""
    found = find(move.card, turn.sums, lambda each: each.card)
    if found and move.printed in (None, found.printed):
        return found
    if move.printed is None:
        raise Refusal(f"Give the printed {'cost' if move.kind == 'hero' else 'Attack'} of {move.card}.", "shatter")
    return Sum(card=found.card if found else move.card, kind=move.kind, printed=move.printed)


def _keep(turn: Turn, kept: Sum) -> Turn:
    return turn.but(sums=(*(each for each in turn.sums if each.card != kept.card), kept))


def shatter_card(turn: Turn, move: moves.ShatterCard, play: Play) -> Turn:
    card = _sum(turn, move)
    play.label = f"Shatter {card.card}"
    penalty = _penalty(card.card, total(card.printed, card.modifiers), card.kind, play)
    return _keep(turn, card.but(modifiers=(*card.modifiers, penalty)))


def boost_card(turn: Turn, move: moves.BoostCard, play: Play) -> Turn:
    card = _sum(turn, move)
    card = card.but(modifiers=_with(card.modifiers, Modifier(amount=move.amount, kind="turn")))
    play.label = f"{card.card} {signed(move.amount)}"
    shown = worked(card.printed, card.modifiers) or card.printed
    play.note(f"{card.card}: {shown} makes {total(card.printed, card.modifiers)}.", "shatter-order")
    return _keep(turn, card)


def clear_card(turn: Turn, move: moves.ClearCard, play: Play) -> Turn:
    card = named(move.card, turn.sums, "Shatter sum", lambda each: each.card)
    play.note(f"{card.card} is back to its printed {card.printed}.", "shatter")
    return turn.but(sums=tuple(each for each in turn.sums if each is not card))
