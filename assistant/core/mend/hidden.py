"""Keeping a game's hidden cards out of previews, and out of play that has been undone."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from assistant.core.dice import Draws
from assistant.core.game import Game
from assistant.core.journal import Entry
from assistant.core.library import AnyTable
from assistant.core.mend.lines import apart, back_from
from assistant.core.refusal import Refusal


def _turned_up(game: Game[Any, Any], draws: Draws) -> set[tuple[str, str]]:
    return {(purpose, str(card)) for purpose in game.hidden_draws for card in draws.get(purpose, ())}


def refuse_to_reveal(game: Game[Any, Any], draws: Draws, earlier: Draws) -> None:
    """For a move that is only being tried: it may turn up no hidden card but those that it did `earlier`."""
    if _turned_up(game, draws) - _turned_up(game, earlier):
        raise Refusal("That would turn up a hidden card. Do it at the table itself, not from the Log.", "mend")


def veiled(table: AnyTable, tip: int) -> Sequence[Entry]:
    """The end of an abandoned line, from the first move that turned up a card which is hidden again. Oldest first."""
    moves = list(apart(table, tip))[::-1] if table.game.hidden_draws else []
    if not moves:
        return ()
    fork = moves[0].parent or 0
    own = takewhile(lambda entry: entry.number > fork, back_from(table, table.head.number))
    known = {card for entry in own for card in _turned_up(table.game, entry.draws)}
    for place, entry in enumerate(moves):
        if _turned_up(table.game, entry.draws) - known:
            return moves[place:]
    return ()
