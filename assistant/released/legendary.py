"""The released names of Legendary that have moved."""

MOVED: dict[str, str] = {}
