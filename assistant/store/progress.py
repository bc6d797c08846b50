"""How long work says how far it is."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Takes what is being done and the share of it that is done. It may raise a `Refusal`, which calls the work off."""


def unwatched(_doing: str, _share: float) -> None:
    """For work that nobody is waiting to see."""
