"""What one particular Twist does, with the Scheme's numbers worked in."""

from assistant.games.legendary.rules.goal import goal
from assistant.games.legendary.rules.pack import scheme_rules
from assistant.games.legendary.rules.state import GameState


def completes(state: GameState, number: int) -> bool:
    """Whether Evil Wins with the Twist of this number. `state` is the table before it is stacked."""
    aim = goal(state)
    return 0 < aim.limit <= {"twists": number, "stacked": state.stacked + 1}.get(aim.counts, 0)


def twist_text(state: GameState, number: int) -> str:
    """`state` is the table before this Twist is stacked."""
    return "It completes the Scheme." if completes(state, number) else scheme_rules(state).twist_text(state, number)
