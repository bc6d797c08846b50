"""The history as a file for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Mapping

from assistant.store.history.played import Played

_COLUMNS = ("Date", "Game", "Table", "Opponent", "Mode", "Result", "Players", "Heroes", "Minutes")
_DETAILS = ("Difficulty", "Aspects", "Set-up", "Winning side", "Scores", "Note", "Rounds", "Solo score", "Outcome")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def _as_text(cell: str) -> str:
    """Quotes alone do not stop a spreadsheet from working out `=1+1`; a leading apostrophe does."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell


def _details(game: Played) -> tuple[object, ...]:
    aspects = (f"{seat.hero or seat.player}: {' and '.join(seat.aspects)}" for seat in game.seats if seat.aspects)
    setup = (f"{title}: {', '.join(names)}" for title, names in game.setup_by_title.items())
    scores = (f"{seat.player}: {seat.score}" for seat in game.seats if seat.score is not None)
    words = (game.difficulty, ", ".join(aspects), "; ".join(setup), game.winner, ", ".join(scores), game.note)
    return (*map(_as_text, words), game.rounds or "", game.solo_score, _as_text(game.ending))


def csv_of(games: Iterable[Played], titles: Mapping[str, str], separator: str = ",") -> bytes:
    """`titles` names each `Played.game`. The byte-order mark is what tells Excel that the file is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow((*_COLUMNS, *_DETAILS))
    for game in games:
        words = (game.table, game.opponent, game.mode, game.result, game.credits, ", ".join(game.heroes))
        cells = map(_as_text, (titles.get(game.game, game.game), *words))
        writer.writerow((game.when.date().isoformat(), *cells, game.minutes or "", *_details(game)))
    return text.getvalue().encode("utf-8-sig", errors="replace")
