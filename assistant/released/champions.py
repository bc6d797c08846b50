"""The released names of Champions that have moved."""

MOVED: dict[str, str] = {}
