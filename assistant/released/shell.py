"""The released names outside the games that have moved."""

MOVED: dict[str, str] = {}
