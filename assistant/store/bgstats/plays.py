"""Turning a play that was logged in BG Stats into a game of our History."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from assistant.core.chronicle import ASPECT, DIFFICULTY, HERO, OPPONENT, Chronicle, Named
from assistant.core.game import Seated
from assistant.core.model import NAME_LIMIT, NUMBER_LIMIT, TEXT_LIMIT
from assistant.store.bgstats.backup_file import LoggedPlay, LoggedScore
from assistant.store.bgstats.matching import Match, Matcher
from assistant.store.history.played import MOST_NAMES, NO_OPPONENT, Added

SLASH = "／"
"""The fullwidth one, with which the app joins several values."""
_UNSHOWABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_LABEL = re.compile(r"(scheme|mastermind|villain|scenario|henchmen|hero)\s*(?::|\s[-–])\s*(.+)", re.IGNORECASE)
_SUM = re.compile(r"[-+]?[0-9]{1,4}(?:[-+][0-9]{1,4}){0,50}")


class Spelling(NamedTuple):
    family: str
    typed: str
    ours: str
    """Empty for a name that is doubtful or unknown, and so is kept as typed."""


def tidy(text: str | None) -> str:
    return " ".join(_UNSHOWABLE.sub(" ", text or "").split())[:NAME_LIMIT].strip()


def _values(text: str | None) -> list[str]:
    return list(dict.fromkeys(filter(None, map(tidy, (text or "").split(SLASH)))))


def _points(score: str | None) -> int | None:
    """The app keeps a score as it was typed, which may be a sum such as “51-6”."""
    typed = "".join((score or "").replace("−", "-").split()).removesuffix(".0")
    return sum(map(int, re.findall(r"[-+]?[0-9]+", typed))) if _SUM.fullmatch(typed) else None


def _once(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, names)))[:MOST_NAMES]


class Reader:
    """Reads the plays of one game. It notes each name that it respells or does not know."""

    def __init__(self, family: str, chronicle: Chronicle, declined: Collection[Spelling]) -> None:
        self._family, self._chronicle, self._declined = family, chronicle, declined
        names = {DIFFICULTY: [Named(name) for name in chronicle.difficulties], **chronicle.names()}
        self._matcher = Matcher(names)
        self._board_kinds = [kind for kind in names if kind not in (HERO, OPPONENT, ASPECT)]
        self.spellings: dict[Spelling, None] = {}

    def _spelled(self, typed: str, ours: str) -> str:
        spelling = Spelling(self._family, typed, ours)
        if typed.casefold() != ours.casefold():
            self.spellings[spelling] = None
        return ours if ours and spelling not in self._declined else typed

    def _read(self, typed: str, kinds: Sequence[str], otherwise: str) -> Match:
        found = self._matcher.sure(typed, kinds)
        if not found and (labelled := _LABEL.fullmatch(typed)):
            typed, label = labelled[2], labelled[1].lower()
            kinds, otherwise = ([label], label) if label in kinds else (kinds, otherwise)
            found = self._matcher.sure(typed, kinds)
        kind, ours = found or (otherwise, "")
        return kind, self._spelled(typed, ours)

    def _board(self, text: str | None) -> tuple[str, list[Match]]:
        """The opponent, and the rest. “Collector” is doubtful alone, but not beside the name of a scenario."""
        values = _values(text)
        bare = {each: labelled[2] if (labelled := _LABEL.fullmatch(each)) else each for each in values}
        meant = {each: [name for _, name in self._matcher.meanings(bare[each], [OPPONENT])] for each in values}
        sure = [each for each in values if len(meant[each]) == 1]
        # A villain may have a set of the same name, so a value that can be nothing else comes first.
        sure.sort(key=lambda each: (bool(self._matcher.meanings(bare[each], self._board_kinds)), [each] != meant[each]))
        if sure:
            ours = meant[sure[0]][0]
            others = [each for each in values if ours not in meant[each]]
            return self._spelled(bare[sure[0]], ours), [self._read(each, self._board_kinds, "other") for each in others]
        rest = [self._read(each, self._board_kinds, "other") for each in values]
        unknown = [pair for pair in rest if pair[0] == "other"]
        doubtful = [pair for pair in unknown if self._matcher.meanings(pair[1], [OPPONENT])]
        if not doubtful and len(unknown) != 1:
            return NO_OPPONENT, rest
        chosen = (doubtful or unknown)[0]
        return chosen[1], [pair for pair in rest if pair != chosen]

    def _role(self, score: LoggedScore) -> tuple[list[str], tuple[str, ...]]:
        read = [self._read(each, (HERO, ASPECT), HERO) for each in _values(score.role)]
        return [name for kind, name in read if kind == HERO], _once(name for kind, name in read if kind == ASPECT)

    def _seats(self, score: LoggedScore, player: str) -> list[Seated]:
        heroes, aspects = self._role(score)
        if self._chronicle.scored or not heroes:
            return [Seated(player, "", aspects, _points(score.score) if self._chronicle.scored else None)]
        if len(heroes) == 1:
            return [Seated(player, heroes[0], aspects)]
        # The app orders the values as it likes, so which of two heroes had which aspect is lost.
        shared = [Seated(player, "", aspects)] if len(aspects) > 1 else []
        return [*(Seated(player, hero, () if shared else aspects) for hero in heroes), *shared]

    def game(self, play: LoggedPlay, people: Mapping[int | None, str], source: str) -> Added:
        opponent, board = self._board(play.board)
        levels = [name for name in self._chronicle.difficulties if (DIFFICULTY, name) in board]
        scores = [(each, people.get(each.player_ref_id) or tidy(each.anonymous_name)) for each in play.player_scores]
        won = any(score.winner for score, _ in scores)
        # Where there are points, the app may mark only the best player of a shared win.
        beaten = [pair for pair in scores if won and not pair[0].winner and not self._chronicle.scored]
        return Added(
            game=self._family,
            date=play.play_date.date(),
            at=play.play_date.time(),
            opponent=opponent,
            result="won" if won else "lost",
            players=_once(player for _, player in scores),
            heroes=_once(hero for score, _ in scores for hero in self._role(score)[0]),
            mode=levels[-1] if levels else None,
            minutes=round(min(max(play.duration_min or 0, 0), NUMBER_LIMIT)),
            note=_UNSHOWABLE.sub(" ", play.comments or "")[:TEXT_LIMIT],
            seats=tuple(seat for score, player in scores for seat in self._seats(score, player)),
            setup=tuple(pair for pair in board if pair[0] != DIFFICULTY or pair[1] not in levels),
            difficulty=levels[-1] if levels else "",
            rounds=min(max(play.rounds or 0, 0), NUMBER_LIMIT),
            rivals=_once(player for _, player in beaten),
            rival_heroes=_once(hero for score, _ in beaten for hero in self._role(score)[0]),
            source=source,
        )
