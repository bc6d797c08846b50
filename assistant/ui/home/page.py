"""Home's first page."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout

from assistant.core.journal import Row
from assistant.core.listing import Expansion, Listing
from assistant.store.store import Unreadable
from assistant.ui.home.table_row import TableRow
from assistant.ui.kit import STRETCH, Button, Card, Icon, Rows, Scroll, Text, boxed, column, row, show
from assistant.ui.page import Offer, Option, Page
from assistant.ui.theme import px

_FEWEST, _HEAD, _ROW = 5, 40, 82
"""Only the tables that fit are listed, so that Home is as quick with a thousand as with ten."""


class HomePage(Page):
    reflows = True

    def build(self) -> QLayout:
        self._archived, self._first, self._fitting = False, 0, _FEWEST
        self._newest: Row | None = None
        self._lists = {
            archived: Button(kind="pill", on_click=partial(self._list, archived)) for archived in (False, True)
        }
        self._previous = Button(on_click=partial(self._turn, -1), icon="left", name="Previous tables", repeat=True)
        self._next = Button(on_click=partial(self._turn, 1), icon="right", name="More tables", repeat=True)
        self._range = Text(tone="quiet")
        self._pager = boxed(row(self._range, self._previous, self._next, gap=6))
        self._rows: Rows[TableRow, Row | Unreadable] = Rows(lambda: TableRow(self.shell), TableRow.set, gap=6)
        self._rows_area = Scroll(column(self._rows, STRETCH, gap=0))
        self._welcome = Text(role="large", align="centre")
        self._advice = Text(tone="quiet", wrap=True, align="centre")
        logo = row(STRETCH, Icon("app", size=96), STRETCH)
        self._empty = Card(STRETCH, logo, self._welcome, self._advice, STRETCH, look="empty", margin=(96, 12))
        head = row(*self._lists.values(), STRETCH, self._pager, gap=2)
        tables = column(head, (self._rows_area, 1), (self._empty, 1), gap=6)
        listings = self.shell.library.listings
        starters = [(self._starter(listing, each), 1) for listing in listings for each in listing.expansions]
        self._new = boxed(column(*starters, self._other_starts(), gap=6))
        self._halves = row((tables, 1), (self._new, 1), gap=12)
        self._arrange()
        return self._halves

    def _arrange(self) -> None:
        """Zoomed far in, the new games go below the tables."""
        stacked = self.shell.window.width() < px(840)
        self._halves.setDirection(QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight)
        self._new.setMaximumWidth(px(840 if stacked else 540))
        self._rows_area.setMinimumHeight(px(2 * _ROW) if stacked else 0)

    def _starter(self, listing: Listing, expansion: Expansion) -> Card:
        shell, title = self.shell, expansion.title
        words = column(
            STRETCH,
            Text(listing.title, "heading", listing.id),
            Text(title, "large"),
            Text(expansion.blurb, tone="quiet", elide=True),
            STRETCH,
            gap=0,
        )
        example = Button("Try an example", partial(self._example, expansion), "plain", name=f"Try an example: {title}")
        start = Button("Start", partial(shell.start, listing.id, expansion.id), "tile", name=f"Start {title}")
        start.set(lit=True, tone=listing.id)
        return Card(row((words, 1), example, start, gap=4), look="tinted", tone=listing.id, margin=(14, 6))

    def _other_starts(self) -> QLayout | None:
        """One quiet row for all the other boxes, so that the five expansions stay in front."""
        buttons = []
        for listing in self.shell.library.listings:
            if start := listing.any_game:
                run = partial(self.shell.start, listing.id, start.id)
                buttons.append(Button(listing.title, run, "tile", name=f"Start {start.title}", tone=listing.id))
        if self._campaigns():
            buttons.append(Button("Campaigns…", self._ask_campaign, "tile", name="Other campaigns"))
        return row(Text("Any box", "heading"), *((each, 1) for each in buttons), gap=6) if buttons else None

    def _campaigns(self) -> list[tuple[Listing, Expansion]]:
        return [(listing, each) for listing in self.shell.library.listings for each in listing.campaigns]

    def _ask_campaign(self) -> None:
        def line(listing: Listing, campaign: Expansion) -> QLayout:
            def first_dismiss(run: Callable[[], None]) -> None:
                sheet.dismiss()
                run()

            title = campaign.title
            example = partial(first_dismiss, partial(self._example, campaign))
            start = partial(first_dismiss, partial(self.shell.start, listing.id, campaign.id))
            return row(
                (column(Text(title, "strong"), Text(campaign.blurb, tone="quiet", elide=True), gap=0), 1),
                Button("Try an example", example, "plain", name=f"Try an example: {title}"),
                Button("Start", start, "tile", name=f"Start {title}", tone=listing.id),
            )

        sheet = self.shell.sheet("Other campaigns", column(*(line(*each) for each in self._campaigns())), width=720)

    def _ask_which(self) -> None:
        options = [
            Option(f"{listing.title}: {each.title}", partial(self.shell.start, listing.id, each.id), each.blurb)
            for listing in self.shell.library.listings
            for each in listing.expansions
        ]
        options += [
            Option(start.title, partial(self.shell.start, listing.id, start.id), start.blurb)
            for listing in self.shell.library.listings
            if (start := listing.any_game)
        ]
        if self._campaigns():
            options.append(Option("Other campaigns…", self._ask_campaign))
        self.shell.choose("Which game?", options, columns=2 if len(options) > 6 else 1)

    def _example(self, expansion: Expansion) -> None:
        self.shell.show_table(self.shell.library.example(expansion.id))

    def _list(self, archived: bool) -> None:
        self._archived, self._first = archived, 0
        self.changed()

    def _turn(self, by: int) -> None:
        self._first += by * self._fitting
        self.changed()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        fitting = max(_FEWEST, (self.height() - px(_HEAD)) // px(_ROW))
        if fitting != self._fitting:
            self._fitting = fitting
            self.refresh()

    def refresh(self) -> None:
        store = self.shell.store
        counts = {archived: store.count(archived=archived) for archived in (False, True)}
        total = counts[self._archived]
        self._first = max(0, min(self._first, (total - 1) // self._fitting * self._fitting))
        rows = store.rows(archived=self._archived, limit=self._fitting, offset=self._first, live_first=True)
        for archived, title in ((False, "Your tables"), (True, "Archived")):
            text = f"{title} ({counts[archived]})" if counts[archived] else title
            self._lists[archived].set(text, name=title, lit=archived == self._archived)
        self._rows.set(rows)
        self._range.set(f"{self._first + 1}–{self._first + len(rows)} of {total}")
        self._previous.set(why_not="" if self._first else "These are the first.")
        self._next.set(why_not="These are the last." if self._first + self._fitting >= total else "")
        self._welcome.set("Nothing is archived" if self._archived else "Welcome to the table")
        self._advice.set(
            "Archive a table to put it away without losing it."
            if self._archived
            else "Start a game, or try an example that is already in mid-play. "
            "Every tap is saved at once and can be undone."
        )
        show(self._pager, total > self._fitting)
        show(self._rows_area, rows)
        show(self._empty, not rows)
        live = (each for each in rows if isinstance(each, Row) and each.summary.status in ("between", "playing"))
        self._newest = None if self._archived else next(live, None)

    def offers(self) -> Sequence[Offer]:
        if not self._newest:
            return [Offer("Start a game", self._ask_which, primary=True)]
        return [Offer(f"Continue {self._newest.name}", partial(self.shell.resume, self._newest.id), primary=True)]
