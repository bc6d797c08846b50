"""Masterminds that change their face: one that Transforms is turned over, and one that Adapts is its top Tactic."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.attack import numbered
from assistant.games.legendary.rules.state import GameState, Question

TOP_TACTIC = "top-tactic"


def face(state: GameState) -> cards.Side:
    """The side of the Mastermind that shows now."""
    leader, epic = state.leader, state.setup.epic
    if leader.reverse and state.face == leader.reverse.name:
        return leader.reverse
    if top := next((each for each in leader.tactics if leader.adapts and each.name == state.face), None):
        attack = (epic and top.epic_attack) or top.attack or 0
        return cards.Side(top.name, attack, (epic and top.epic_strike) or top.strike, top.special, top.varies)
    attack, strike = leader.epic_attack if epic else leader.attack, (epic and leader.epic_strike) or leader.strike
    return cards.Side(leader.name, attack, strike, (epic and leader.epic_special) or leader.special, leader.varies)


def _showing(state: GameState, name: str, play: Play) -> GameState:
    state = state.but(face=name)
    side = face(state)
    play.note(f"{side.name} is face up, with a printed Attack of {side.attack}.", "master-strike")
    enemy = next((each for each in state.enemies if each.kind == "mastermind"), None)
    return numbered(state, enemy, side.attack) if enemy else state


def turned_over(state: GameState, play: Play) -> GameState:
    reverse = state.leader.reverse
    return _showing(state, "" if state.face else reverse.name, play) if reverse else state


def transform(state: GameState, _move: moves.Transform, play: Play) -> GameState:
    if not state.leader.reverse:
        raise Refusal(f"{state.leader.name} does not Transform.", "transform")
    play.label = f"{cards.short(state.leader.name)} Transforms"
    play.withdraw("transform")
    return turned_over(state, play)


def adapted(state: GameState, play: Play) -> GameState:
    """Asks which Tactic the shuffle has brought to the top."""
    if not state.leader.adapts:
        return state
    left = tuple(each.name for each in state.leader.tactics if each.name not in state.tactics_taken)
    state = state.but(face="", questions=tuple(each for each in state.questions if each.kind != TOP_TACTIC))
    if not (left and state.tactics_left):
        return state
    if len(left) == 1:
        return _showing(state, left[0], play)
    return state.asking(TOP_TACTIC, "Shuffle the Tactics. Which is on top?", left, "adapting-masterminds")


def name_top(state: GameState, _question: Question, name: str, play: Play) -> GameState:
    return _showing(state, name, play)
