"""Makes and opens the tables of any listed game."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from assistant.core.game import Game
from assistant.core.journal import Journal
from assistant.core.listing import Listing
from assistant.core.model import New
from assistant.core.referee import read_move
from assistant.core.refusal import Refusal, StoreError
from assistant.core.resources import resource
from assistant.core.table import Table
from assistant.core.words import named

AnyTable = Table[Any, Any]


def example_lines(expansion: str) -> list[dict[str, Any]]:
    """The script of an expansion's example table."""
    text = resource("examples", f"{expansion}.jsonl").read_text("utf-8")
    return [json.loads(line) for line in text.splitlines() if line.strip()]


class Library:
    """The listed games together with the journal that holds their tables."""

    def __init__(self, journal: Journal, listings: Sequence[Listing]) -> None:
        self.journal = journal
        self.listings = tuple(listings)
        self._by_game = {game: listing for listing in listings for game in listing.games}

    def listing_of(self, game: str) -> Listing:
        if game not in self._by_game:
            raise StoreError(f"This Table Assistant does not know the game “{game[:80]}”. Update the app to open it.")
        return self._by_game[game]

    def game(self, game: str) -> Game[Any, Any]:
        return self.listing_of(game).games[game]()

    def create(self, game: str, move: New) -> AnyTable:
        return Table.create(self.journal, self.game(game), self.listing_of(game).id, move)

    def create_from(self, line: Mapping[str, Any]) -> AnyTable:
        """Makes the table that a script's `new` line describes."""
        if not isinstance(line.get("game"), str):
            raise Refusal(f"“game” must be one of: {', '.join(self._by_game)}.")
        game = named(line["game"], self._by_game, "game")
        move = read_move(self.game(game), {key: value for key, value in line.items() if key != "game"})
        assert isinstance(move, New)
        return self.create(game, move)

    def open(self, table: str) -> AnyTable:
        row = self.journal.row(table)
        return Table(self.journal, self.game(row.game), self.listing_of(row.game).id, row)

    def example(self, expansion: str) -> AnyTable:
        """A new table in mid-play, made by playing the expansion's example script."""
        first, *moves = example_lines(expansion)
        table = self.create_from({**first, "example": True})
        for move in moves:
            table.play(read_move(table.game, move))
        return table
