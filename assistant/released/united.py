"""The released names of United that have moved."""

MOVED: dict[str, str] = {}
