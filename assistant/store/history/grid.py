"""Which heroes have beaten which opponents, and at what difficulty."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from assistant.core.words import folded
from assistant.store.history.played import Played


class Meeting(NamedTuple):
    """All the games of one hero against one opponent."""

    played: int = 0
    won: int = 0
    hardest: int = -1
    """The place, among the difficulties, of the hardest win; -1 if there is none, or none whose difficulty is known."""


@lru_cache(maxsize=1024)
def difficulty_in(words: str, difficulties: tuple[str, ...]) -> str:
    """The hardest difficulty that the words name, if any. A game that was added by hand has it in its mode."""
    return next((name for name in reversed(difficulties) if re.search(rf"\b{re.escape(name)}\b", words, re.I)), "")


def meetings(games: Iterable[Played], difficulties: Sequence[str]) -> dict[tuple[str, str], Meeting]:
    """By the folded names of the hero and the opponent."""
    ranks = {name: rank for rank, name in enumerate(difficulties)}
    found: dict[tuple[str, str], Meeting] = {}
    for game in games:
        level = ranks.get(difficulty_in(game.difficulty or game.mode, tuple(difficulties)), -1)
        for hero in set(map(folded, game.heroes)):
            played, won, hardest = found.get(pair := (hero, folded(game.opponent)), Meeting())
            if game.result_for("hero", hero) == "won":
                won, hardest = won + 1, max(hardest, level)
            found[pair] = Meeting(played + 1, won, hardest)
    return found
