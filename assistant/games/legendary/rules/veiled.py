"""Veiled Schemes: stacking their Twists, and the transformation."""

from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find, listed, named
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.pack import scheme_rules
from assistant.games.legendary.rules.setup import choices, scheme_called
from assistant.games.legendary.rules.state import GameState

UNVEILED = "unveiled"
"""The key of the instruction that swaps the Scheme."""
_EXTRA = "extra-cards"


def stack_twist(state: GameState, play: Play) -> GameState:
    play.instruct("Stack the Twist by the Mastermind.", "twists-stacked", f"{state.plot.stack}: {state.stacked + 1}.")
    return state.but(stacked=state.stacked + 1)


def ko_twist(play: Play) -> None:
    play.instruct("KO the Twist: it is not stacked.", "twists-stacked")


def unveil(state: GameState, drawn: str | None, play: Play) -> GameState:
    options, veiled = cards.unveiled_schemes(state.content), state.plot
    if drawn:
        name = named(scheme_called(drawn, state.content) or drawn, options, "Unveiled Scheme")
    else:
        name = play.dice.pick("unveiled", options)
    state = scheme_rules(state).transformed(state).but(scheme=name, tally=0)
    play.label = "Unveil the Scheme"
    play.instruct(f"Replace the Veiled Scheme with “{name}”.", "unveiling", veiled.leaving, UNVEILED)
    if state.stacked:
        play.note(f"{counted(state.stacked, 'stacked Twist')} carried over as {state.plot.stack}.", "twists-stacked")
    if state.plot.extra:
        if unused := extra_choices(state, state.setup.boxes or box_names()):
            state = _add_extra(state, play.dice.pick("extra", unused), play)
        else:
            text = "Add a Villain Group from another set, if you can."
            play.instruct(text, "unveiling", "Your boxes have no unused one.", _EXTRA)
    return scheme_rules(state).unveiled(state)


def extra_choices(state: GameState, boxes: tuple[str, ...] = ()) -> list[str]:
    part = "heroes" if state.plot.extra == "hero" else "villain_groups"
    return [name for name in choices(part, boxes, state.content) if name not in getattr(state.setup, part)]


def _add_extra(state: GameState, name: str, play: Play) -> GameState:
    play.withdraw(_EXTRA)
    play.instruct(scheme_rules(state).extra_text(name), "unveiling", key=_EXTRA)
    return state.but(extra=name)


def extra(state: GameState, move: moves.Extra, play: Play) -> GameState:
    if not state.plot.extra:
        raise Refusal("This Scheme adds no Hero or Villain Group.", "unveiling")
    used = state.setup.heroes if state.plot.extra == "hero" else state.setup.villain_groups
    if find(move.name, used):
        play.forbid(f"This game already uses {listed(used)}; the extra one must be another.", "unveiling")
    name = find(move.name, extra_choices(state)) or move.name
    play.label = f"Add {name}"
    return _add_extra(state, name, play)


answer_moved_names(__name__)
