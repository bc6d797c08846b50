"""The middle of the window: which pages a place has, and the one that is showing."""

from collections.abc import Sequence

from PySide6.QtCore import QMargins, QRect, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollBar, QWidget

from assistant.ui import theme
from assistant.ui.kit import Scroll, column
from assistant.ui.look import SMALLEST
from assistant.ui.page import Context, Page, PageSpec, Screens
from assistant.ui.pages import HOME_PAGES, LOG
from assistant.ui.shell import Shell
from assistant.ui.theme import px

_WIDTH, _HEIGHT = 1248, 476
"""The room that every page is designed for."""
_SQUEEZE = 0.88
"""The share of that room down to which a page is still left to squeeze itself."""
_MARGIN = 4
"""The room that is left around what is scrolled to."""


class Stage(QWidget):
    """A page is built when first shown. A hidden one is not touched by moves; it is refreshed on its return."""

    scrolled = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.ousted = ""
        """The page that was last left because a move took it away, as a win does a live table."""
        self._built: dict[tuple[str, str], tuple[Scroll, Page]] = {}
        self._made_for: dict[tuple[str, str], object] = {}
        self._holder: Scroll | None = None
        self.page: Page | None = None
        self.pages: Sequence[PageSpec] = ()
        self._column = column()
        self._column.setContentsMargins(px(16), px(2), px(16), px(5))
        self.setLayout(self._column)

    def offers_page(self, page: str) -> bool:
        return any(spec.id == page for spec in self.pages)

    def refresh(self) -> Page:
        shell = self._shell
        self.pages, landing = self._listed()
        by_id = {spec.id: spec for spec in self.pages}
        spec = by_id.get(shell.place.page) or by_id.get(landing) or self.pages[0]
        if spec.id != shell.place.page:
            self.ousted = shell.place.page
            shell.place.go(shell.place.tab, page=spec.id)
        holder, page = self._get(spec)
        self.page = page
        page.refresh()
        if holder is not self._holder:
            self.window().setFocus()  # Or Qt would hand the old page's focus to some button, for Enter to press.
            if self._holder:
                self._holder.hide()
            self._holder = holder
            holder.show()
        return page

    def forget(self) -> None:
        """Drops every page that has been built, as after one has failed half way."""
        self.window().setFocus()
        for holder, _page in self._built.values():
            holder.hide()
            holder.deleteLater()
        self._built, self._holder, self.page = {}, None, None

    @property
    def scrolls(self) -> bool:
        """True when zoomed well in. A page then keeps the layout that it was designed with, or stacks, and scrolls."""
        if theme.narrow and self.page and self.page.stacks:
            return True
        window = self.window()
        return window.width() < px(SMALLEST.width()) * _SQUEEZE or window.height() < px(SMALLEST.height()) * _SQUEEZE

    def shows(self, place: QRect) -> bool:
        """Whether this part of the page is in sight, or as much of it as there is room for."""
        return all(min(ends) - px(_MARGIN) <= bar.value() <= max(ends) for bar, *ends in self._spans(place))

    def scroll_to(self, place: QRect) -> None:
        """Scrolls no further than it must. Of a place that is too large, it shows the start."""
        for bar, at_start, at_end in self._spans(place.marginsAdded(QMargins() + px(_MARGIN))):
            bar.setValue(min(at_start, max(at_end, bar.value())))

    def _spans(self, place: QRect) -> list[tuple[QScrollBar, int, int]]:
        """Each scroll bar, with its values at which the place begins and ends at the edge of what is in sight."""
        if not self._holder:
            return []
        across, down = self._holder.horizontalScrollBar(), self._holder.verticalScrollBar()
        return [
            (across, place.left(), place.right() - across.pageStep()),
            (down, place.top(), place.bottom() - down.pageStep()),
        ]

    def _give_room(self, page: Page) -> None:
        adapts = page.reflows or (page.stacks and theme.narrow)
        page.setMinimumSize(QSize(px(_WIDTH), px(_HEIGHT)) if self.scrolls and not adapts else QSize(0, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for _holder, page in self._built.values():
            self._give_room(page)

    def _listed(self) -> tuple[Sequence[PageSpec], str]:
        listing, table = self._shell.listing, self._shell.table
        if listing is None:
            return HOME_PAGES, ""
        screens: Screens = listing.screens()
        if table is None:
            return (*screens.forms, *screens.tools), ""
        return [*(spec for spec in screens.panels if spec.shown(table)), LOG], screens.landing(table)

    def _get(self, spec: PageSpec) -> tuple[Scroll, Page]:
        tab, table = self._shell.place.tab, self._shell.table
        for key, (holder, page) in list(self._built.items()):
            if not (table and key[0] == tab):
                continue
            if page.context.table not in (None, table) or page.made_for != self._made_for[key]:
                del self._built[key]
                holder.hide()
                holder.deleteLater()
                if holder is self._holder:
                    self._holder = None
        key = (tab, f"panel/{spec.id}" if table else spec.id)
        if key not in self._built:
            page = spec.make(Context(self._shell, tab, spec.id, table))
            holder = Scroll(page)  # It scrolls only when zoomed, or in a window smaller than 1280x640.
            holder.hide()
            for bar in (holder.horizontalScrollBar(), holder.verticalScrollBar()):
                bar.valueChanged.connect(self.scrolled)
            self._column.addWidget(holder)
            self._built[key], self._made_for[key] = (holder, page), page.made_for
            self._give_room(page)
        return self._built[key]
