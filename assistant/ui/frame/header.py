"""The two rows at the top: the tabs with undo, then the visible tab's pages."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.ui import actions, commands, theme
from assistant.ui.kit import STRETCH, Button, Divider, Option, Rows, Text, column, row, show
from assistant.ui.page import PageSpec
from assistant.ui.place import HOME
from assistant.ui.shell import Shell


class Header(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        titles = {HOME: "Home"} | {listing.id: listing.title for listing in shell.library.listings}
        self.tabs = {
            tab: Button(title, partial(shell.go, tab=tab), "tab", name=f"{title} tab", height=46)
            for tab, title in titles.items()
        }
        self._may_switch = False
        self._specs: Sequence[PageSpec] = ()
        self._search = search = Button(
            "Search", partial(commands.SEARCH.run, shell), icon="search", hint=commands.SEARCH.shown_keys
        )
        # Its width does not follow its text: the bar must not shift under the pointer.
        self.undo = Button("Undo", shell.undo, icon="undo", align="left", elide=True, repeat=True)
        self.undo.setMinimumWidth(theme.px(96))
        self.undo.setMaximumWidth(theme.px(340))
        self.undo.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.redo = Button(on_click=shell.redo, icon="redo", repeat=True)
        self.menu = Button(on_click=partial(commands.MENU.run, shell), icon="menu", name="Menu")
        self.title = Text(role="large", elide=True)
        self.title.setMaximumWidth(theme.px(380))
        self.pages: Rows[Button, PageSpec] = Rows(lambda: Button(kind="pill"), self._show_page, row(gap=2))
        self.page_list = Button("Pages", self._list_pages, icon="down", name="Pages")
        self.switch = Button(kind="plain", elide=True)
        self.switch.setMaximumWidth(theme.px(320))
        self.clock = Button("0 min", kind="plain", icon="pause")
        self._timed = False
        self._folded: Sequence[PageSpec] = ()
        self._listed: tuple[str, Sequence[PageSpec]] = ("Pages", ())
        self.clock.hide()
        top = row(
            *self.tabs.values(),
            STRETCH,
            self.clock,
            search,
            (self.undo, 100),
            self.redo,
            self.menu,
            gap=4,
            margin=(16, 0),
        )
        second = row(self.title, 8, self.pages, self.page_list, STRETCH, self.switch, margin=(16, 2))
        self.setLayout(column(top, Divider(), second, gap=0))
        self.setFixedHeight(theme.px(46) + 1 + theme.px(40) + 2 * theme.px(2))

    def refresh(self, pages: Sequence[PageSpec]) -> None:
        shell = self._shell
        table, listing = shell.table, shell.listing
        for tab, button in self.tabs.items():
            button.set(lit=tab == shell.place.tab)
        undo, redo = (table.undo_label, table.redo_label) if table else (None, None)
        nothing = "There is nothing to {}." if table else "Open a table to {} its moves."
        self.undo.set(name="Undo", why_not="" if undo else nothing.format("undo"))
        self.redo.set(name=f"Redo: {redo}" if redo else "Redo", why_not="" if redo else nothing.format("redo"))
        self.title.set(table.row.name if table else f"New {listing.title} table" if listing else "Table Assistant")
        self._specs = pages
        further = {each.id for each in listing.campaigns} if listing and not table else set()
        self._folded = [spec for spec in pages if spec.id in further]
        self.pages.set([spec for spec in pages if spec.id not in further or spec.id == shell.place.page])
        left = listing and not table and shell.place.table_of(listing.id)
        if listing and table:
            self.switch.set("New table", name="New table", icon="plus")
            self.switch.on_click = partial(actions.new_table, shell)
        elif left:
            self.switch.set("Back to your table", name="Back to your table", icon="left")
            self.switch.on_click = partial(shell.resume, left)
        self._may_switch = bool(table or left)
        self._fit()

    def show_clock(self, reading: str, on_click: Callable[[], object], *, paused: bool) -> None:
        """The playing time of the game in play; with no `reading`, nothing."""
        name = f"{'Resume' if paused else 'Pause'} the clock, at {reading}"
        self.clock.set("Paused" if paused else reading or "0 min", name=name, icon="play" if paused else "pause")
        self.clock.on_click, self._timed = on_click, bool(reading)
        self._fit_clock()

    def _fit_clock(self) -> None:
        show(self.clock, self._timed and self.window().width() >= theme.px(1200))

    def _fit(self) -> None:
        """Zoomed in, Search and the title give way, and at last the pages fold into a list. Undo stays."""
        width = self.window().width()
        wide = width >= theme.px(960)
        self._search.set("Search" if wide else "", name="Search", hint=commands.SEARCH.shown_keys if wide else "")
        show(self._search, width >= theme.px(720))
        self._fit_clock()
        undo = self._shell.table and self._shell.table.undo_label
        self.undo.set(f"Undo: {undo}" if undo and width >= theme.px(800) else "Undo")
        spare = width - theme.px(48) - sum(each.sizeHint().width() + theme.px(2) for each in self.pages.widgets)
        more = "More campaigns"
        if self._folded:
            spare -= theme.text_width(more, "strong") + theme.px(64)
        self._listed = ("Pages", self._specs) if spare < 0 else (more, self._folded)
        current = next((spec.title for spec in self._specs if spec.id == self._shell.place.page), "")
        self.page_list.set(current if spare < 0 else more, name=self._listed[0])
        show(self.pages, spare >= 0)
        show(self.page_list, spare < 0 or bool(self._folded))
        show(self.title, not 0 <= spare < theme.px(120))
        self.switch.set(self.switch.accessibleName() if wide or not self._shell.table else "")
        show(self.switch, self._may_switch and not 0 <= spare < theme.px(260))

    def _list_pages(self) -> None:
        title, specs = self._listed
        options = [Option(spec.title, partial(self._shell.go, spec.id)) for spec in specs]
        self._shell.pad(self.page_list, title, options, columns=3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        fade = QLinearGradient(0, 0, self.width() * 0.6, 0)
        fade.setColorAt(0, theme.blend("accent", "ground", theme.tint()))
        fade.setColorAt(1, theme.colour("ground"))
        with QPainter(self) as painter:
            painter.fillRect(self.rect().adjusted(0, theme.px(46), 0, 0), fade)

    def _show_page(self, button: Button, page: PageSpec) -> None:
        button.set(page.title, name=f"{page.title} page", lit=page.id == self._shell.place.page)
        button.on_click = partial(self._shell.go, page.id)
