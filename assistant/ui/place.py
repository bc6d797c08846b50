"""Where the players are in the app, kept over a restart."""

from assistant.store.shelf import Shelf

HOME = "home"
"""The id of the first tab. Each other tab has its game's."""
LOG_PAGE = "log"
"""The id of the page that the shell adds to every table."""


class Place:
    """The visible tab, and for each tab its table, its page, and whether it is setting up a new game."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    @property
    def tab(self) -> str:
        return self._shelf.get("tab", HOME)

    @property
    def page(self) -> str:
        return self._shelf.get(f"{self.tab}/page", "")

    @property
    def starting(self) -> bool:
        return self._shelf.get(f"{self.tab}/starting", False)

    def table_of(self, tab: str) -> str:
        return self._shelf.get(f"{tab}/table", "")

    def go(self, tab: str, *, page: str | None = None, table: str | None = None, starting: bool | None = None) -> None:
        """Shows `tab`, and changes what is given of it."""
        given = {"page": page, "table": table, "starting": starting}
        self._shelf.update({"tab": tab} | {f"{tab}/{key}": value for key, value in given.items() if value is not None})

    def close_table(self, tab: str) -> None:
        self._shelf.update({f"{tab}/table": None, f"{tab}/page": None})
