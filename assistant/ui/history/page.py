"""Every finished game, and what they add up to."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from assistant.core.words import counted
from assistant.store.history.played import Added, History, Played, Record
from assistant.ui.history.details import show_game
from assistant.ui.history.export import export_csv
from assistant.ui.history.filters import Filters
from assistant.ui.history.form import GameForm
from assistant.ui.history.rows import Lines
from assistant.ui.history.wins import Totals, Wins
from assistant.ui.kit import STRETCH, Card, Icon, Text, boxed, column, row, show
from assistant.ui.kit.painted_list import ButtonList
from assistant.ui.page import Offer, Page


class HistoryPage(Page):
    def build(self) -> QLayout:
        self._record = Record([], [], 0)
        self._removed: list[tuple[Added, str]] = []
        self._lines = lines = Lines(self.shell.library.listings)
        self._filters = Filters(self.shell, self.draft, self._show)
        self._games: ButtonList[Played] = ButtonList("Games", 57, lines.draw_game, lines.describe_game, self._open)
        self._count = Text(role="heading")
        self._count.setMinimumHeight(self._filters.sizeHint().height())
        self._headline = Text(role="large", align="centre")
        self._advice = Text(tone="quiet", wrap=True, align="centre")
        flag = row(STRETCH, Icon("flag", "quiet", 48), STRETCH)
        self._empty = boxed(column(STRETCH, flag, self._headline, self._advice, STRETCH, margin=(64, 0)))
        head = row(8, self._count, STRETCH, self._filters.names)
        games = Card(head, (self._games, 1), (self._empty, 1), gap=4, margin=8)
        self._totals, self._wins = Totals(), Wins(self, lines, self._filters.put)
        counts = boxed(column(self._totals, (self._wins, 1)), width=540)
        return column(self._filters, (row((games, 1), counts), 1))

    def refresh(self) -> None:
        self._record = History(self.shell.store).read()
        self._show()

    def _show(self) -> None:
        """Filters what has been read already."""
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
            "without the app."
        )
        show(self._games, games)
        show(self._empty, not games)

    def status(self) -> str:
        unreadable = self._record.unreadable
        return f"Left out: {counted(unreadable, 'saved record')} that cannot be read." if unreadable else ""

    def offers(self) -> Sequence[Offer]:
        back = [Offer("Put it back", self._put_back)] if self._removed else []
        export = Offer("Export CSV…", self._export, why_not="There is no game to export." * (not self._record.games))
        return [*back, export, Offer("Add a game", lambda: GameForm(self, self._record.games), primary=True)]

    def _open(self, game: Played) -> None:
        if game.table:
            show_game(self.shell, game, self._lines.title(game.game))
        else:
            GameForm(self, self._record.games, game, self._remove)

    def _remove(self, game: Played) -> None:
        self._removed.append((History(self.shell.store).remove(game.key), game.key))
        self.changed()
        self.shell.say(f"The game against {game.opponent} is removed.")

    def _put_back(self) -> None:
        History(self.shell.store).keep(*self._removed[-1])
        game, _ = self._removed.pop()
        self.changed()
        self.shell.say(f"The game against {game.opponent} is back.")

    def _export(self) -> None:
        titles = {game: listing.title for game, listing in self._lines.listings.items()}
        export_csv(self.shell, self._games.items, titles)
