"""Narrowing the history down, and counting its wins."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from assistant.core.journal import Row
from assistant.core.words import folded
from assistant.store.history.played import Played

NAMES: dict[str, Callable[[Played], Sequence[str]]] = {
    "hero": lambda game: game.heroes,
    "opponent": lambda game: (game.opponent,),
    "player": lambda game: game.players,
    "aspect": lambda game: game.aspects,
}
"""What wins can be counted by."""


class Score(NamedTuple):
    name: str
    won: int
    lost: int
    drawn: int

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn


@dataclass(frozen=True)
class Filter:
    """What is left empty lets everything through."""

    games: Collection[str] = ()
    result: str = ""
    since: date = date.min
    words: str = ""
    names: Mapping[str, str] = field(default_factory=dict)
    """An exact name for any of `NAMES`."""

    def passes(self, game: Played) -> bool:
        return (
            (not self.games or game.game in self.games)
            and self.result in ("", self._result_of(game))
            and game.when.date() >= self.since
            and all(folded(name) in map(folded, NAMES[kind](game)) for kind, name in self.names.items())
            and (not self.words or self._found_in(*_words_of(game)))
        )

    def campaigns(self, rows: Iterable[Row], passed: Iterable[Played]) -> list[Row]:
        """Those with a game that passed, and those with no finished game that nothing rules out."""
        tables = {game.key for game in passed}
        asks_for_games = self.result or self.names or self.since != date.min

        def fits(row: Row) -> bool:
            found = self._found_in(row.name, *row.summary.players)
            return found and not asks_for_games and (not self.games or row.game in self.games)

        return [row for row in rows if row.id in tables or fits(row)]

    def _result_of(self, game: Played) -> str:
        """With a player or a hero named, it is how the game ended for them."""
        kind = "player" if "player" in self.names else "hero"
        return game.result_for(kind, self.names.get(kind, ""))

    def _found_in(self, *texts: str) -> bool:
        text = " ".join(map(folded, texts))
        return all(word in text for word in folded(self.words).split())


def _words_of(game: Played) -> tuple[str, ...]:
    setup = (name for _, name in game.setup)
    return (game.opponent, game.mode, game.table, game.note, *game.heroes, *game.players, *game.aspects, *setup)


def best_solo_scores(games: Iterable[Played]) -> list[Played]:
    """The games that have a solo score, the highest first."""
    return sorted((game for game in games if game.solo_score is not None), key=lambda game: -(game.solo_score or 0))


def score(name: str, games: Iterable[Played], kind: str = "") -> Score:
    """`kind` says whether `name` is a player's or a hero's, who need not share the result of each game."""
    results = Counter(game.result_for(kind, name) for game in games)
    return Score(name, results["won"], results["lost"], results["draw"])


def scores_by(kind: str, games: Iterable[Played]) -> list[Score]:
    """The most played first. A name counts as one however it was typed, under its first spelling in `games`."""
    spelling: dict[str, str] = {}
    groups: defaultdict[str, list[Played]] = defaultdict(list)
    for game in games:
        for key, name in {folded(name): name for name in NAMES[kind](game)}.items():
            groups[spelling.setdefault(key, name)].append(game)
    scores = (score(name, group, kind) for name, group in groups.items())
    return sorted(scores, key=lambda each: (-each.played, -each.won, folded(each.name)))


def scores_by_month(games: Iterable[Played], last: date, count: int) -> list[Score]:
    """The `count` months up to that of `last`, oldest first."""
    groups: defaultdict[int, list[Played]] = defaultdict(list)
    for game in games:
        groups[game.when.year * 12 + game.when.month - 1].append(game)
    end = last.year * 12 + last.month
    months = range(max(end - count, 12), end)
    return [score(f"{date(month // 12, month % 12 + 1, 1):%b %Y}", groups[month]) for month in months]
