"""Playing a Scheme Twist, and paying for a card that the Scheme has set aside."""

from assistant.core.model import Answer
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules import deck, moves, veiled
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.city import reshaped
from assistant.games.legendary.rules.pack import scheme_rules
from assistant.games.legendary.rules.printed import among
from assistant.games.legendary.rules.state import GameState
from assistant.games.legendary.rules.twist_text import completes, twist_text

_RETURNS = "twist-returns"


def _is_carried_out(state: GameState) -> bool:
    """Whether the app knows all that this Scheme does with a Twist, as it does for those of the first release."""
    return state.plot.box in box_names() or bool(state.plot.plays_as)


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
    last = completes(state, state.twists)
    text = rules.twist_orders(state, move.city, twist_text(state, state.twists))
    stacks = plot.stack and (not plot.stacks_on or among(state.twists, plot.stacks_on))
    if stacks and not rules.places_twists:
        state = state.but(stacked=state.stacked + 1)
        afterwards = f"Stack the Twist. {plot.stack}: {state.stacked}."
    elif not rules.places_twists:
        afterwards = "Then KO the Twist." if _is_carried_out(state) else "Then KO the Twist, unless it went elsewhere."
    if text:
        play.instruct(f"Twist {state.twists}: {text}", "twists", afterwards)
    else:
        play.note(f"Twist {state.twists} was played.", "twists")
    if plot.returns and from_deck and move.city:
        back = Answer.of("It went back", moves.TwistReturns(number=state.twists))
        play.instruct(
            f"Say so if Twist {state.twists} went back into the Villain Deck.",
            "villain-deck",
            key=f"{_RETURNS}:{state.twists}",
            answers=[back],
        )
    state = rules.twist(state, move.city, play)
    if state.twists <= len(plot.city_by_twist):
        state = reshaped(state, plot.city_by_twist[state.twists - 1], play, at_entrance=plot.city_loses_entrance)
    if (solo := state.setup.solo) and not last:
        play.instruct(f"Solo: {solo.after_twist}", "solo", "Finish the Twist first." if state.questions else "")
    return state


def twist_returns(state: GameState, move: moves.TwistReturns, play: Play) -> GameState:
    play.withdraw(f"{_RETURNS}:{move.number or state.twists}")
    play.note("The Twist went back into the Villain Deck.", "villain-deck")
    return state.but(deck=state.deck.but(other_twists=state.deck.other_twists + 1))


def claim(state: GameState, _move: moves.Claim, play: Play) -> GameState:
    rules = scheme_rules(state)
    if not (set_aside := rules.set_aside(state)):
        raise Refusal("The Scheme has set no card aside.", "twists")
    play.label = set_aside.action
    return rules.claim(state, play)


answer_moved_names(__name__)
