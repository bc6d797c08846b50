"""A shell for a game's page that stands in a sheet, apart from the table that is in play."""

from collections.abc import Callable
from typing import NoReturn

from assistant.core.refusal import Refusal
from assistant.store.shelf import Shelf
from assistant.store.store import Store
from assistant.ui.frame.footer import Footer
from assistant.ui.shell import Shell


def _refuse(*_arguments: object, **_options: object) -> NoReturn:
    raise Refusal("This is an earlier moment of the table. Close it first.", "look-back")


class SideShell(Shell):
    """Its drafts go to a `scratch` store, and it cannot move the window to another table."""

    def __init__(self, present: Shell, scratch: Store, footer: Footer, on_refresh: Callable[[], None]) -> None:
        self._present, self._scratch, self._footer, self._on_refresh = present, scratch, footer, on_refresh
        super().__init__(present.window, present.store, present.library.listings)

    @property
    def footer(self) -> Footer:
        return self._footer

    def shelf(self, name: str) -> Shelf:
        if not name.startswith("draft/"):
            return self._present.shelf(name)
        if name not in self._shelves:
            self._shelves[name] = Shelf(self._scratch, name)
        return self._shelves[name]

    def refresh(self) -> None:
        self._on_refresh()

    start = show_table = _refuse
