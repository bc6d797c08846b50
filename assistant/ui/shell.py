"""What every page can ask for: the tables, moving about, playing a move, and talking to the players."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout, QWidget

from assistant.core.content import NEWEST
from assistant.core.library import AnyTable, Library
from assistant.core.listing import Listing
from assistant.core.model import NUMBER_LIMIT, Move, New
from assistant.core.play import Note
from assistant.core.refusal import Refusal, StoreError
from assistant.store.group import Group
from assistant.store.shelf import Shelf
from assistant.store.store import Store
from assistant.ui.checked_shelf import CheckedShelf
from assistant.ui.kit import Option
from assistant.ui.offer import Offer
from assistant.ui.place import HOME, LOG_PAGE, Place
from assistant.ui.when import day

if TYPE_CHECKING:
    from assistant.ui.choosing import Choosers
    from assistant.ui.frame.footer import Footer
    from assistant.ui.frame.sheet import Sheet
    from assistant.ui.window import Window


class Shell:
    """One for each window. A page has it as `self.shell`."""

    def __init__(self, window: "Window", store: Store, listings: Sequence[Listing]) -> None:
        self.window = window
        self.store = store
        self.library = Library(store, listings)
        self._listeners: list[Callable[[], None]] = []
        self.load()

    def load(self) -> None:
        """Forgets all that was read from the store, as after a restore. Follow it with `window.rebuild`."""
        self._shelves: dict[str, Shelf] = {}
        self._tables: dict[str, AnyTable] = {}
        self.settings = self.shelf("settings")
        self.place = Place(self.shelf("place"))
        self.group = Group(self.store)

    def draft(self, owner: str, page: str) -> Shelf:
        """What is half done on one page of a table, or of a tab."""
        return self.shelf(f"draft/{owner}/{page}")

    def shelf(self, name: str) -> Shelf:
        if name not in self._shelves:
            self._shelves[name] = CheckedShelf(self.store, name)
        return self._shelves[name]

    @property
    def listing(self) -> Listing | None:
        """The visible tab's game; None on Home."""
        return next((listing for listing in self.library.listings if listing.id == self.place.tab), None)

    @property
    def table(self) -> AnyTable | None:
        """The visible table."""
        table = self._tables.get(self.place.tab)
        return table if table and table.id == self.place.table_of(self.place.tab) and not self.place.starting else None

    @property
    def page(self) -> str:
        """The visible page's id."""
        return self.place.page

    @property
    def footer(self) -> "Footer":
        return self.window.footer

    def listen(self, listener: Callable[[], None]) -> None:
        """Calls `listener` after each refresh: a move, an undo, or another page or table."""
        self._listeners.append(listener)

    def refresh(self) -> None:
        """Brings the window into line with the place and its table."""
        try:
            problem = self._show_place()
        except StoreError:
            raise
        except Exception as error:
            from assistant.ui.fallback import recover

            problem = recover(self, self._shelves, self._show_place, error)
        if problem:
            self.refuse(problem)
        for listener in self._listeners:
            listener()

    def _show_place(self) -> Refusal | None:
        tab, wanted = self.place.tab, self.place.table_of(self.place.tab)
        problem = None
        if wanted and not self.table and not self.place.starting:
            try:
                self._hold(self.library.open(wanted))
            except Refusal as refusal:
                self.place.close_table(tab)
                problem = refusal
        self.window.refresh()
        return problem

    def _hold(self, table: AnyTable) -> None:
        self._tables[table.family] = table
        table.listen(self.refresh)

    def catch_up(self) -> None:
        """Reads what another writer, a rename or an import has changed."""
        for table in list(self._tables.values()):
            table.reload()
        if self.place.tab == HOME:
            self.refresh()

    # Moving about

    def go(self, page: str | None = None, *, tab: str | None = None) -> None:
        """Shows a page of the visible tab, or another tab."""
        self.place.go(tab or self.place.tab, page=page)
        self.refresh()

    def start(self, family: str, page: str = "") -> None:
        """Shows one of a game's set-up forms or tools. The table that was open there stays as it is."""
        self.place.go(family, page=page, starting=True)
        self.refresh()

    def show_table(self, table: AnyTable) -> None:
        self._hold(table)
        self.place.go(table.family, table=table.id, page="", starting=False)
        self.refresh()

    def resume(self, table_id: str) -> None:
        """Opens a table, and says what happened last and what comes next."""
        table = self.library.open(table_id)
        self.show_table(table)
        next_step = f" Next: {table.summary.next_step.rstrip('.')}." if table.summary.next_step else ""
        self.say(f"Last played {day(table.row.changed)}: {table.row.last.rstrip('.')}.{next_step}")

    # Playing

    def create(self, game: str, move: New, then: Callable[[], object] | None = None) -> bool:
        """Makes a table and shows it, or shows why not. `then` follows, with the new table as `self.table`."""

        def make(move: New) -> None:
            table = self.library.create(game, move.but(content=NEWEST))
            if table.summary.players:
                self.group.seat(table.summary.players)
            self.show_table(table)

        return self._forcibly(make, move, then)

    def play(self, table: AnyTable, move: Move, then: Callable[[], object] | None = None) -> bool:
        def play(move: Move) -> None:
            played = table.play(move)
            if played.answer is not None:
                self.footer.show_notes(played.notes)

        return self._forcibly(play, move, then)

    def _forcibly(self, action: Callable[..., None], move: Move, then: Callable[[], object] | None) -> bool:
        try:
            action(move)
        except Refusal as refusal:
            force = partial(self._forcibly, action, move.but(force=True), then) if refusal.forcible else None
            self.refuse(refusal, force)
            return False
        if then:
            then()
        return True

    def undo(self) -> None:
        if self.table:
            stage = self.window.stage
            # If this brings back the page that the move took away, the players return to it. The Log stays open.
            may_return = not stage.offers_page(stage.ousted) and self.place.page != LOG_PAGE
            page, undone = stage.ousted, self.table.undo()
            if may_return and stage.offers_page(page):
                self.go(page)
            self.say(f"Undone: {undone}.")

    def redo(self) -> None:
        if self.table:
            self.table.redo()

    # Talking to the players

    def say(self, text: str, rule: str = "") -> None:
        """A message where the notes are, until the next move."""
        self.footer.show_notes([Note(text, rule)])

    def refuse(self, refusal: Refusal, force: Callable[[], object] | None = None) -> None:
        (self.window.sheets.top or self.footer).show_refusal(refusal, force)
        self.window.asked.emit()

    def sheet(self, title: str, content: QLayout, offers: Sequence[Offer] = (), *, width: int = 560) -> "Sheet":
        """A card over the page, which Escape closes. Call its `dismiss` when it has done its work."""
        return self.window.sheets.open(title, content, offers, width)

    def why(self, rule: str) -> None:
        from assistant.ui.reading import show_rule

        show_rule(self, self.place.tab, rule)

    def choose(
        self,
        title: str,
        options: Sequence[Option],
        *,
        text: str = "",
        columns: int = 0,
        typed: Callable[[str], object] | None = None,
    ) -> None:
        """Large buttons, with keys 1-9. A long list gets a filter; with `typed`, any other name can be entered."""
        self._choosers.ask(title, options, text, columns, typed)

    def pad(self, beside: QWidget, title: str, options: Sequence[Option], *, columns: int = 0) -> None:
        """A few answers, with keys 1-9, beside the control that asks. The table is not dimmed."""
        from assistant.ui.frame.pad import open_choices

        open_choices(self.window.sheets, self._in_sight(beside), title, options, columns)

    def ask_amount(
        self,
        beside: QWidget,
        title: str,
        then: Callable[[int], object],
        amounts: Sequence[int] = range(1, 11),
        *,
        lowest: int = 0,
        highest: int = NUMBER_LIMIT,
    ) -> None:
        """A pad of one-tap `amounts` beside the control that asks. Any other number can be typed."""
        from assistant.ui.frame.pad import open_amounts

        open_amounts(self.window.sheets, self._in_sight(beside), title, then, amounts, range(lowest, highest + 1))

    def _in_sight(self, control: QWidget) -> QWidget:
        """A key can ask for a control that the table display hides, and the second window has no pads."""
        return control if control.isVisible() and control.window() is self.window else self.footer

    @cached_property
    def _choosers(self) -> "Choosers":
        from assistant.ui.choosing import Choosers

        return Choosers(self.window.sheets)

    def ask_text(self, title: str, now: str, then: Callable[[str], object], *, text: str = "") -> None:
        """`then` may raise a `Refusal` or return False, which keeps the question open."""
        from assistant.ui.asking import ask_text

        ask_text(self, title, now, then, text)

    def ask_number(
        self, title: str, now: int, then: Callable[[int], object], lowest: int = 0, highest: int = NUMBER_LIMIT
    ) -> None:
        from assistant.ui.asking import ask_number

        ask_number(self, title, now, then, lowest, highest)
