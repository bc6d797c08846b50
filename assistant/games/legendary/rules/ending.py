"""Winning, losing and drawing."""

from assistant.core.game import Result
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.deck import EMPTY
from assistant.games.legendary.rules.goal import goal
from assistant.games.legendary.rules.lineup import Lineup
from assistant.games.legendary.rules.state import Ending, GameState

DECKS = {"villain": "Villain Deck", "hero": "Hero Deck", "wound": "Wound stack"}
HEADLINES = {"won": "The Heroes win", "lost": "Evil Wins", "draw": "A draw"}
_RULES = {"won": "winning", "lost": "evil-wins", "draw": "draw"}
ALL_DEFEATED = "Every Mastermind is defeated."


def headline(setup: Lineup, result: Result) -> str:
    """A result in the words of this game's cards."""
    return f"The {setup.word('Heroes')} win" if result == "won" else setup.word(HEADLINES[result])


def loss_count(state: GameState) -> int:
    return int(getattr(state, counts)) if (counts := goal(state).counts) else 0


def _doomed(state: GameState) -> bool:
    return 0 < goal(state).limit <= loss_count(state)


def _reached(state: GameState) -> str:
    return f"{goal(state).label} reached {goal(state).limit}."


def ended(
    state: GameState, result: Result, reason: str, play: Play, *, closed: bool = True, ending: Ending = "recorded"
) -> GameState:
    play.note(f"{headline(state.setup, result)}. {reason}", _RULES[result])
    questions = () if closed else state.questions
    return state.but(result=result, reason=reason, ending=ending, closed=closed, questions=questions)


def judged(state: GameState, play: Play) -> GameState:
    """Checked after every change. A win comes first: the last Tactic wins even if its effect would lose."""
    if state.ending == "scheme" and not _doomed(state):
        play.note(f"{goal(state).label} is under {goal(state).limit} again: play goes on.", "evil-wins")
        state = state.but(result=None, reason="", ending=None, closed=False)
    if state.result:
        return state
    if not state.masterminds:
        state = ended(state, "won", ALL_DEFEATED, play, closed=False, ending="masterminds")
        play.instruct(f"You have won. {state.player}, finish your turn for more VP.", "winning")
        return state
    return ended(state, "lost", _reached(state), play, ending="scheme") if _doomed(state) else state


def deck_out(state: GameState, move: moves.DeckOut, play: Play) -> GameState:
    deck = DECKS[move.deck]
    play.label = f"{deck} runs out"
    if move.deck == "villain":
        play.withdraw(EMPTY)
    if move.deck in state.plot.decks and not state.result:
        return ended(state, "lost", f"The {deck} ran out.", play, ending="deck")
    if move.deck == "wound" or state.result:
        play.note(f"The {deck} ran out, which changes nothing here.", "empty-stacks")
        return state
    play.instruct("Win by the end of this turn, or the game is a draw.", "draw", f"The {deck} has run out.")
    return state.but(last_turn=True)


def end_game(state: GameState, move: moves.EndGame, play: Play) -> GameState:
    return ended(state, move.result, "Recorded by the players.", play)


def resume(state: GameState, _move: moves.Resume, play: Play) -> GameState:
    if not state.result:
        raise Refusal("The game is still being played.")
    if not state.masterminds or _doomed(state):
        why = _reached(state) if state.masterminds else ALL_DEFEATED
        raise Refusal(f"{why} Undo or correct that to play on.", _RULES[state.result])
    play.note("Play goes on.", "correction")
    return state.but(result=None, reason="", ending=None, closed=False, last_turn=False)
