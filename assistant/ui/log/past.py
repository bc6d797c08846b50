"""A game's own panels on an old moment, apart from the table that is in play."""

from collections.abc import Callable
from functools import partial
from typing import Any

from assistant.core.journal import Step
from assistant.core.library import AnyTable
from assistant.core.mend.hidden import refuse_to_reveal
from assistant.core.model import Move, New
from assistant.core.play import Play
from assistant.core.referee import state_of
from assistant.core.table import Table
from assistant.store.store import Store
from assistant.ui.frame.footer import Footer
from assistant.ui.frame.sheet import Sheet
from assistant.ui.kit import Button, Rows, column, row
from assistant.ui.log.side_shell import SideShell
from assistant.ui.page import Context, Page, PageSpec, Screens
from assistant.ui.shell import Shell
from assistant.ui.theme import px


class Past:
    """Put `tabs` and `holder` in a sheet, then `show` an entry. Moves and drafts go to a store in memory."""

    table: AnyTable
    page: Page

    def __init__(self, shell: Shell, real: AnyTable, on_refresh: Callable[[], None], footer: Footer) -> None:
        self._real, self._on_refresh = real, on_refresh
        self._screens: Screens = shell.library.listing_of(real.game.id).screens()
        self.scratch = Store(None)
        self._shell = _PastShell(shell, self, footer)
        self._pages: dict[str, Page] = {}
        self._made_for: dict[str, object] = {}
        self._wanted = self.shown = ""
        self.tabs: Rows[Button, PageSpec] = Rows(partial(Button, kind="pill"), self._fill_tab, row(gap=2))
        self.holder = column()

    def fill(self, sheet: Sheet) -> None:
        fill_window(sheet)
        sheet.destroyed.connect(self.scratch.close)

    def show(self, number: int, refill: Move | None = None) -> None:
        """Shows the table after an entry. With `refill`, it turns to the form that made that move, filled in."""
        self._forget_pages()
        self.table = _copy(self._real, number, self.scratch)
        if refill:
            self._wanted = self._screens.refill(self._shell, self.table, refill) or ""
        self.table.listen(self.refresh)
        self.refresh()

    def turn_to(self, page: str) -> None:
        self._wanted = page
        self.refresh()

    def refresh(self) -> None:
        table = self.table
        specs = {spec.id: spec for spec in self._screens.panels if spec.shown(table)}
        spec = specs.get(self._wanted) or specs.get(self._screens.landing(table)) or next(iter(specs.values()))
        self.shown = spec.id
        self.tabs.set(list(specs.values()))
        if any(page.made_for != self._made_for[key] for key, page in self._pages.items()):
            self._forget_pages()
        if spec.id not in self._pages:
            self._pages[spec.id] = spec.make(Context(self._shell, table.family, spec.id, table))
            self._made_for[spec.id] = self._pages[spec.id].made_for
            self.holder.addWidget(self._pages[spec.id])
        self.page = self._pages[spec.id]
        self.page.refresh()
        for page in self._pages.values():
            page.setVisible(page is self.page)
        self._on_refresh()

    def _forget_pages(self) -> None:
        for page in self._pages.values():
            page.hide()
            page.deleteLater()
        self._pages = {}

    def _fill_tab(self, button: Button, spec: PageSpec) -> None:
        button.set(spec.title, lit=spec.id == self.shown)
        button.on_click = partial(self.turn_to, spec.id)


def _copy(real: AnyTable, number: int, scratch: Store) -> AnyTable:
    """A table in `scratch` that begins where the real one stood after an entry."""
    entry, name = real.journal.entry(real.id, number), f"past-{len(scratch.ids())}"
    summary = real.game.summary(state_of(real.game, entry))
    row = real.row._replace(id=name, revision=1, step=1, steps=1, redo=(), summary=summary, ended=entry.ended)
    scratch.commit(row, [entry], [Step(1, None, entry.number, entry.label, entry.time)], {})
    return _TrialTable(scratch, real.game, real.family, row)


def has_form(shell: Shell, table: AnyTable, number: int, move: Move) -> bool:
    """Whether the game can put a move that followed an entry back into its own form. No page is built to find out."""
    screens: Screens = shell.library.listing_of(table.game.id).screens()
    with Store(None) as scratch:
        aside = SideShell(shell, scratch, shell.footer, lambda: None)
        return bool(screens.refill(aside, _copy(table, number, scratch), move))


def fill_window(sheet: Sheet) -> None:
    """Gives the sheet the whole window, which is what a page is made for."""
    sheet.card.body.setContentsMargins(px(8), px(8), px(8), px(8))
    sheet.title.setContentsMargins(px(12), 0, 0, 0)
    sheet.fill_height()


class _TrialTable(Table[Any, Any]):
    def preview(self, move: Move) -> tuple[Any, Play]:
        state, play = super().preview(move)
        refuse_to_reveal(self.game, play.dice.draws, {})
        return state, play


class _PastShell(SideShell):
    def __init__(self, shell: Shell, past: Past, footer: Footer) -> None:
        super().__init__(shell, past.scratch, footer, past.refresh)
        self._past = past

    @property
    def table(self) -> AnyTable:
        return self._past.table

    @property
    def page(self) -> str:
        return self._past.shown

    def go(self, page: str | None = None, *, tab: str | None = None) -> None:
        self._past.turn_to(page or "")

    def create(self, game: str, move: New, then: Callable[[], object] | None = None) -> bool:
        self.start(game)
