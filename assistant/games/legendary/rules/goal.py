"""The count that a Scheme wins by."""

from typing import NamedTuple

from assistant.games.legendary.rules.state import GameState


class Goal(NamedTuple):
    label: str
    counts: str
    """The field of the state that is compared with `limit`."""
    limit: int
    """0 for a Scheme with no counter."""


def goal(state: GameState) -> Goal:
    plot, setup = state.plot, state.setup
    if not plot.box and setup.limit:
        return Goal("Points toward Evil Wins", "tally", setup.limit)
    return Goal(plot.goal, plot.counts, plot.limit_for(len(setup.players)))
