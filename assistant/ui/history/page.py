"""Every finished game, and what they add up to."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.words import counted
from assistant.store.history.played import Added, History, Played, Record
from assistant.store.history.widening import narrow_tables, widen
from assistant.ui.history.details import show_game
from assistant.ui.history.export import export_csv
from assistant.ui.history.filters import Filters
from assistant.ui.history.form import GameForm
from assistant.ui.history.grid import Grid
from assistant.ui.history.importing import offer_imports
from assistant.ui.history.people import merge_people
from assistant.ui.history.room import is_narrow
from assistant.ui.history.rows import Lines
from assistant.ui.history.wins import Totals, Wins
from assistant.ui.kit import STRETCH, Card, Choice, Icon, Text, boxed, column, row, show
from assistant.ui.kit.painted_list import ButtonList
from assistant.ui.page import Offer, Page
from assistant.ui.theme import px

_VIEWS = {"games": "Games", "wins": "Wins", "grid": "Grid"}
_SIDE_BY_SIDE = 1150
"""In a window that is narrower, or zoomed to be, the wins are a view of their own."""


class HistoryPage(Page):
    reflows = True

    def build(self) -> QLayout:
        self._narrow = narrow = is_narrow(self.shell, _SIDE_BY_SIDE)
        self._record = Record([], [], 0)
        self._removed: list[tuple[dict[str, Added], str]] = []
        self._lines = lines = Lines(self.shell.library.listings)
        self._filters = Filters(self.shell, self.draft, self._show, narrow=narrow)
        self._games: ButtonList[Played] = ButtonList("Games", 57, lines.draw_game, lines.describe_game, self._open)
        self._count = Text(role="heading")
        self._count.setMinimumHeight(px(40))
        self._headline = Text(role="large", align="centre")
        self._advice = Text(tone="quiet", wrap=True, align="centre")
        flag = row(STRETCH, Icon("flag", "quiet", 48), STRETCH)
        self._empty = boxed(column(STRETCH, flag, self._headline, self._advice, STRETCH, margin=(64, 0)))
        head = row(8, self._count, STRETCH, self._filters.names)
        self._list = Card(head, (self._games, 1), (self._empty, 1), gap=4, margin=8)
        self._totals, self._wins = Totals(), Wins(self, lines, self._pick_name, self._open, self._merge)
        self._counts = boxed(column(self._totals, (self._wins, 1)), width=None if narrow else 590)
        listings = [listing for listing in self.shell.library.listings if listing.chronicle]
        self._grid = Grid(self, listings, self._list_games, narrow=narrow)
        self._has_grid = bool(listings)
        self._views = {
            key: title for key, title in _VIEWS.items() if (narrow or key != "wins") and (listings or key != "grid")
        }
        self._view = Choice(self._views, partial(self._filters.put, "view"), name=lambda key: f"Show the {key}")
        show(self._view, len(self._views) > 1)
        for part, height in ((self._list, 240), (self._wins, 240), (self._grid, 340)):
            part.setMinimumHeight(px(height))
        top = row(column(self._view, STRETCH, gap=0), 4, (self._filters, 1), (self._grid.bar, 1))
        return column(top, (row((self._list, 1), (self._counts, int(narrow)), (self._grid, 1)), 1))

    def refresh(self) -> None:
        store = self.shell.store
        widen(store, self.shell.library, narrow_tables(store))
        self._record = History(store).read()
        self._show()

    def _pick_name(self, kind: str, name: str) -> None:
        self.draft.put("view", "games")
        self._filters.put(kind, name)

    def _list_games(self, family: str, hero: str, opponent: str) -> None:
        self._filters.only(family=family, hero=hero, opponent=opponent, view="games")

    def _show(self) -> None:
        """Filters what has been read already."""
        view = self.draft.get("view", "")
        if view not in self._views:
            view = "games"
        self._view.set(view)
        show(self._filters, view != "grid")
        show(self._list, view == "games")
        show(self._counts, view == ("wins" if self._narrow else "games"))
        show(self._grid.bar, view == "grid")
        show(self._grid, view == "grid")
        if view == "grid":
            self._grid.set(self._record.games)
            return
        wanted, everything = self._filters.refresh(), self._record.games
        games = [game for game in everything if wanted.passes(game)]
        total = counted(len(everything), "game")
        self._count.set(total if len(games) == len(everything) else f"{len(games)} of {total}")
        self._games.set(games)
        self._totals.set(games)
        self._wins.set(games, wanted.campaigns(self._record.campaigns, games))
        self._headline.set("No game matches" if everything else "No finished games yet")
        self._advice.set(
            "Choose “Show everything” to take the filters off."
            if everything
            else "A game is listed here as soon as you record its result. You can also add one that you played "
            "without the app, or import your plays from BG Stats."
        )
        show(self._games, games)
        show(self._empty, not games)

    def status(self) -> str:
        unreadable = self._record.unreadable
        return f"Left out: {counted(unreadable, 'saved record')} that cannot be read." if unreadable else ""

    def offers(self) -> Sequence[Offer]:
        games = self._record.games
        offers = [Offer("Put it back", self._put_back)] if self._removed else []
        if self._has_grid:
            offers.append(Offer("BG Stats import…", partial(offer_imports, self.shell, games, self._remove_import)))
        export = Offer("Export CSV…", self._export, why_not="" if games else "There is no game to export.")
        return [*offers, export, Offer("Add a game", lambda: GameForm(self, self._record.games), primary=True)]

    def _open(self, game: Played) -> None:
        change = None if game.table else partial(GameForm, self, self._record.games, game, self._remove)
        show_game(self.shell, game, self._lines.title(game.game), change)

    def _merge(self) -> None:
        merge_people(self.shell, self._record)

    def _remove(self, game: Played) -> None:
        self._take_out([game.key], f"The game against {game.opponent}")

    def _remove_import(self, source: str) -> None:
        keys = [game.key for game in self._record.games if game.source == source]
        self._take_out(keys, f"The import of {counted(len(keys), 'game')}")

    def _take_out(self, keys: Sequence[str], what: str) -> None:
        self._removed.append((History(self.shell.store).remove_all(keys), what))
        self.changed()
        self.shell.say(f"{what} is removed.")

    def _put_back(self) -> None:
        History(self.shell.store).keep_all(self._removed[-1][0])
        _, what = self._removed.pop()
        self.changed()
        self.shell.say(f"{what} is back.")

    def _export(self) -> None:
        titles = {game: listing.title for game, listing in self._lines.listings.items()}
        export_csv(self.shell, self._record.games if self._view.value == "grid" else self._games.items, titles)
