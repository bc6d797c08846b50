"""The sheet that shows the table as it stood at an entry, on the game's own panels."""

from functools import partial

from PySide6.QtWidgets import QAbstractButton, QLineEdit

from assistant.core.library import AnyTable
from assistant.core.mend.lines import back_from
from assistant.store.store import Store
from assistant.ui.keys import Key
from assistant.ui.kit import Button, Rows, Text, Why, column, row
from assistant.ui.log.entries import title_of
from assistant.ui.log.past import PastShell, PastTable
from assistant.ui.page import Context, Offer, Page, PageSpec, Screens
from assistant.ui.shell import Shell
from assistant.ui.theme import px
from assistant.ui.when import moment


class LookBack:
    """`tip` ends the line of play that Earlier and Later walk along."""

    def __init__(self, shell: Shell, table: AnyTable, number: int, tip: int) -> None:
        self._shell, self._table, self._tip = shell, table, tip
        self._screens: Screens = shell.library.listing_of(table.game.id).screens()
        self._past = PastTable(table, table.journal.entry(table.id, number))
        self._wanted = ""
        self._page: Page | None = None
        self._tabs: Rows[Button, PageSpec] = Rows(partial(Button, kind="pill"), self._fill_tab, row(gap=2))
        self._when = Text(tone="quiet", elide=True, align="right")
        self._earlier = Button(on_click=self._go_earlier, icon="left", name="Earlier", repeat=True)
        self._later = Button(on_click=self._go_later, icon="right", name="Later", repeat=True)
        self._return = Button("Go back to here", self._go_back, icon="undo")
        self._holder = column()
        bar = row(self._tabs, (self._when, 1), self._earlier, self._later, self._return)
        keys = [
            Offer(title, button.click, Key(keys, title), in_bar=False)
            for title, keys, button in (("Earlier", "Left", self._earlier), ("Later", "Right", self._later))
        ]
        self.sheet = shell.sheet("", column(bar, (self._holder, 1)), keys, width=4000)
        self.sheet.card.body.setContentsMargins(px(8), px(8), px(8), px(8))  # A panel is made for the whole window.
        self.sheet.title.setContentsMargins(px(12), 0, 0, 0)
        self.sheet.steady = True
        self.sheet.place()
        self._scratch = Store(None)
        self.sheet.destroyed.connect(self._scratch.close)
        self._show()

    def _show(self) -> None:
        past, entry = self._past, self._past.head
        self.sheet.title.set(f"The table after: {title_of(entry)}"[:90])
        self._when.set(f"Read-only · entry {entry.depth} · {moment(entry.time)}")
        self._earlier.set(why_not="This is the first entry." * (entry.parent is None))
        self._later.set(why_not="This is the last entry." * (entry.number == self._tip))
        self._return.set(why_not="The table stands here now." * (entry.number == self._table.head.number))
        specs = {spec.id: spec for spec in self._screens.panels if spec.shown(past)}
        self._spec = specs.get(self._wanted) or specs.get(self._screens.landing(past)) or next(iter(specs.values()))
        self._tabs.set(list(specs.values()))
        if self._page:
            self._page.hide()
            self._page.deleteLater()
        self._page = None
        shell = PastShell(self._shell, past, self._scratch, self._refresh)
        self._page = self._spec.make(Context(shell, past.family, self._spec.id, past))
        self._holder.addWidget(self._page)
        self._refresh()
        self._page.show()

    def _refresh(self) -> None:
        if self._page:
            self._page.refresh()
            for control in (*self._page.findChildren(QAbstractButton), *self._page.findChildren(QLineEdit)):
                control.setEnabled(isinstance(control, Why))

    def _fill_tab(self, button: Button, spec: PageSpec) -> None:
        button.set(spec.title, lit=spec is self._spec)
        button.on_click = partial(self._turn_to, spec.id)

    def _turn_to(self, page: str) -> None:
        self._wanted = page
        self._show()

    def _go_to(self, number: int) -> None:
        self._past = PastTable(self._table, self._table.journal.entry(self._table.id, number))
        self._show()

    def _go_earlier(self) -> None:
        self._go_to(self._past.head.parent or self._past.head.number)

    def _go_later(self) -> None:
        here = self._past.head.number
        self._go_to(next(entry.number for entry in back_from(self._table, self._tip) if entry.parent == here))

    def _go_back(self) -> None:
        entry = self._past.head
        self._table.branch(f"Go back to “{entry.label}”", entry)
        self._shell.window.sheets.dismiss_all()
        self._shell.say(
            "The table stands as it did then. What it left behind is under Abandoned play.", "abandoned-play"
        )
