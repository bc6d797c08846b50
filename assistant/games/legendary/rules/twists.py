"""Playing a Scheme Twist, and paying for a card that the Scheme has set aside."""

from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules import deck, moves, veiled
from assistant.games.legendary.rules.pack import scheme_rules
from assistant.games.legendary.rules.state import GameState
from assistant.games.legendary.rules.twist_text import twist_text


def unveils_next(state: GameState) -> bool:
    return 0 < state.plot.unveils_at <= state.twists + 1


def resolve_twist(state: GameState, move: moves.Twist, play: Play, *, from_deck: bool = True) -> GameState:
    unveiling = unveils_next(state)
    if move.unveiled and not unveiling:
        raise Refusal("This Twist does not transform the Scheme.", "veiled-scheme")
    state = state.but(twists=state.twists + 1)
    if from_deck:
        play.withdraw(deck.PLAY_A_CARD)
    else:
        state = state.but(deck=state.deck.but(other_twists=state.deck.other_twists + 1))
    if unveiling:
        state = veiled.unveil(state, move.unveiled, play)
    play.label = play.label or f"Twist {state.twists}"
    plot, rules, afterwards = state.plot, scheme_rules(state), ""
    text = rules.twist_orders(state, move.city, twist_text(state, state.twists))
    if plot.stack and not rules.places_twists:
        state = state.but(stacked=state.stacked + 1)
        afterwards = f"Stack the Twist. {plot.stack}: {state.stacked}."
    elif not rules.places_twists:
        afterwards = "Then KO the Twist." if plot.box else "Then KO the Twist, unless the Scheme keeps it."
    if text:
        play.instruct(f"Twist {state.twists}: {text}", "twists", afterwards)
    else:
        play.note(f"Twist {state.twists} was played.", "twists")
    state = rules.twist(state, move.city, play)
    if solo := state.setup.solo:
        play.instruct(f"Solo: {solo.after_twist}", "solo")
    return state


def claim(state: GameState, _move: moves.Claim, play: Play) -> GameState:
    rules = scheme_rules(state)
    if not (set_aside := rules.set_aside(state)):
        raise Refusal("The Scheme has set no card aside.", "twists")
    play.label = set_aside.action
    return rules.claim(state, play)


answer_moved_names(__name__)
