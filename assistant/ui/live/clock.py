"""The game clock."""

from collections import defaultdict
from contextlib import suppress
from time import monotonic

from assistant.core.refusal import StoreError
from assistant.store.history.played import History

TICK = 30
"""Seconds between looks at the clock, and so the most that a crash can lose or a sleep can add."""

GameAt = tuple[str, int]
"""A table's id, and the place that the game will have among its finished games."""


class Clock:
    """Counts in memory, so that a tap never waits for it. Only `save` writes."""

    def __init__(self) -> None:
        self.game: GameAt | None = None
        self.unsaved: defaultdict[GameAt, float] = defaultdict(float)
        self._looked = monotonic()

    def run(self, game: GameAt | None) -> float:
        """Gives the time since the last call to the game that was running, returns it, and goes on with `game`."""
        now = monotonic()
        # Some systems count on through sleep, which shows as a gap far longer than a tick.
        passed = min(now - self._looked, TICK + 2)
        if self.game:
            self.unsaved[self.game] += passed
        self.game, self._looked = game, now
        return passed

    def save(self, history: History) -> None:
        """What cannot be written now goes with the next save."""
        with suppress(StoreError):
            for game, seconds in list(self.unsaved.items()):
                history.add_time(*game, seconds)
                del self.unsaved[game]
