"""Which heroes have beaten which opponents, and at what difficulty."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from assistant.core.words import folded
from assistant.store.history.played import Played


class Meeting(NamedTuple):
    """All the games of one hero against one opponent."""

    played: int = 0
    won: int = 0
    hardest: int = -1
    """The place, among the difficulties, of the hardest win; -1 if there is none, or none whose difficulty is known."""


def meetings(games: Iterable[Played], difficulties: Sequence[str]) -> dict[tuple[str, str], Meeting]:
    """By the folded names of the hero and the opponent."""

    @cache
    def rank(words: str) -> int:
        named = (at for at, name in enumerate(difficulties) if re.search(rf"\b{re.escape(name)}\b", words, re.I))
        return max(named, default=-1)

    found: dict[tuple[str, str], Meeting] = {}
    for game in games:
        # A game that was added by hand has its difficulty, if any, in its mode.
        level = rank(game.difficulty or game.mode)
        for hero in set(map(folded, game.heroes)):
            played, won, hardest = found.get(pair := (hero, folded(game.opponent)), Meeting())
            if game.result_for("hero", hero) == "won":
                won, hardest = won + 1, max(hardest, level)
            found[pair] = Meeting(played + 1, won, hardest)
    return found
