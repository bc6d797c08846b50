"""The history as a file for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Mapping

from assistant.store.history.played import Played

_COLUMNS = ("Date", "Game", "Table", "Opponent", "Mode", "Result", "Players", "Heroes", "Minutes")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def _as_text(cell: str) -> str:
    """Quotes alone do not stop a spreadsheet from working out `=1+1`; a leading apostrophe does."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell


def csv_of(games: Iterable[Played], titles: Mapping[str, str], separator: str = ",") -> bytes:
    """`titles` names each `Played.game`. The byte-order mark is what tells Excel that the file is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(_COLUMNS)
    for game in games:
        words = (game.table, game.opponent, game.mode, game.result, game.credits, ", ".join(game.heroes))
        cells = map(_as_text, (titles.get(game.game, game.game), *words))
        writer.writerow((game.when.date().isoformat(), *cells, game.minutes or ""))
    return text.getvalue().encode("utf-8-sig", errors="replace")
