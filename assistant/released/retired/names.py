"""The groups into which names were once sorted by the words of their labels."""

from typing import NamedTuple


class Group(NamedTuple):
    about: frozenset[str]
    names: dict[str, str]
