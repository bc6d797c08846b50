"""Stand-ins that let a game's own panels show an old moment, and change nothing."""

from collections.abc import Callable
from typing import Any, NoReturn

from assistant.core.journal import Entry
from assistant.core.library import AnyTable
from assistant.core.referee import state_of
from assistant.core.refusal import Refusal
from assistant.core.table import Table
from assistant.store.shelf import Shelf
from assistant.store.store import Store
from assistant.ui.shell import Shell


def _refuse(*_arguments: object, **_options: object) -> NoReturn:
    raise Refusal("This is the table as it stood then, so nothing here can be changed.", "look-back")


class PastTable(Table[Any, Any]):
    def __init__(self, table: AnyTable, entry: Entry) -> None:
        super().__init__(table.journal, table.game, table.family, table.row)
        self.head, self.state = entry, state_of(self.game, entry)
        self.view = self.game.view(self.state)
        self.row = self.row._replace(summary=self.game.summary(self.state), ended=entry.ended, redo=())

    _commit = _refuse

    def reload(self) -> bool:
        return False


class PastShell(Shell):
    """Its shelves are in memory, so the drafts of the present are neither shown nor touched."""

    def __init__(self, shell: Shell, table: PastTable, scratch: Store, refresh: Callable[[], None]) -> None:
        vars(self).update(vars(shell))
        self._past, self._scratch, self._refresh = table, scratch, refresh
        self._shelves, self._listeners = {}, []

    @property
    def table(self) -> AnyTable:
        return self._past

    def shelf(self, name: str) -> Shelf:
        if name not in self._shelves:
            self._shelves[name] = Shelf(self._scratch if name.startswith("draft/") else self.store, name)
        return self._shelves[name]

    def refresh(self) -> None:
        self._refresh()

    go = start = show_table = create = _refuse
