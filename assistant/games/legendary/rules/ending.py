"""Winning, losing and drawing."""

from assistant.core.game import Result
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.state import Legendary

DECKS = {"villain": "Villain Deck", "hero": "Hero Deck", "wound": "Wound stack"}
HEADLINES = {"won": "The Heroes win", "lost": "Evil Wins", "draw": "A draw"}
_RULES = {"won": "winning", "lost": "evil-wins", "draw": "draw"}
ALL_DEFEATED = "Every Mastermind is defeated."


def loss_count(state: Legendary) -> int:
    return int(getattr(state, state.plot.counts)) if state.plot.counts else 0


def _doomed(state: Legendary) -> bool:
    return 0 < state.plot.limit <= loss_count(state)


def ended(state: Legendary, result: Result, reason: str, play: Play, *, closed: bool = True) -> Legendary:
    play.note(f"{HEADLINES[result]}. {reason}", _RULES[result])
    return state.but(result=result, reason=reason, closed=closed, questions=() if closed else state.questions)


def judged(state: Legendary, play: Play) -> Legendary:
    """Checked after every change. A win comes first: the last Tactic wins even if its effect would lose."""
    reached = f"{state.plot.goal} reached {state.plot.limit}."
    if state.result == "lost" and state.reason == reached and not _doomed(state):
        play.note(f"{state.plot.goal} is under {state.plot.limit} again: play goes on.", "evil-wins")
        state = state.but(result=None, reason="", closed=False)
    if state.result:
        return state
    if not state.masterminds:
        state = ended(state, "won", ALL_DEFEATED, play, closed=False)
        play.note(f"{state.player} may finish the turn for more VP.", "winning")
        return state
    return ended(state, "lost", reached, play) if _doomed(state) else state


def deck_out(state: Legendary, move: moves.DeckOut, play: Play) -> Legendary:
    deck = DECKS[move.deck]
    play.label = f"{deck} runs out"
    if move.deck in state.plot.decks and not state.result:
        return ended(state, "lost", f"The {deck} ran out.", play)
    if move.deck == "wound" or state.result:
        play.note(f"The {deck} is empty, which changes nothing here.", "empty-stacks")
        return state
    play.note(f"The {deck} has run out. Win by the end of this turn, or the game is a draw.", "draw")
    return state.but(last_turn=True)


def end_game(state: Legendary, move: moves.EndGame, play: Play) -> Legendary:
    return ended(state, move.result, "Recorded by the players.", play)


def resume(state: Legendary, _move: moves.Resume, play: Play) -> Legendary:
    if not state.result:
        raise Refusal("The game is still being played.")
    if not state.masterminds or _doomed(state):
        why = f"{state.plot.goal} reached {state.plot.limit}." if state.masterminds else ALL_DEFEATED
        raise Refusal(f"{why} Undo or correct that to play on.", _RULES[state.result])
    play.note("Play goes on.", "correction")
    return state.but(result=None, reason="", closed=False, last_turn=False)
