"""One table in Home's list."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from assistant.core.journal import Row
from assistant.core.refusal import Refusal
from assistant.store.backup.records import damaged_tables
from assistant.store.store import Unreadable
from assistant.ui.home import table_actions
from assistant.ui.kit import STRETCH, Button, Card, Pips, Text, column, row, show
from assistant.ui.kit.person import Discs
from assistant.ui.kit.tap import Tappable
from assistant.ui.shell import Shell
from assistant.ui.theme import px
from assistant.ui.when import day


class TableRow(Tappable, Card):
    """A tap anywhere on it opens the table."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._name = Text(role="title", elide=True)
        self._game = Text(role="heading", elide=True)
        self._progress = Pips(size=14)
        self._standing = Text(elide=True)
        self._who = Text(tone="quiet", elide=True)
        self._discs = Discs()
        self._open = Button()
        self._open.setMinimumWidth(px(88))
        self._rename = Button(kind="plain", icon="edit")
        self._archive = Button(kind="plain", icon="archive")
        self._rescue = Button("Rescue…")
        self._progress.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        head = row(self._name, self._progress, STRETCH, gap=10)
        words = column(head, self._standing, row(self._game, self._discs, (self._who, 1), gap=6), gap=0)
        buttons = (self._rescue, self._rename, self._archive, self._open)
        super().__init__(row((words, 1), *buttons, gap=4), margin=(14, 8))

    def set(self, table: Row | Unreadable) -> None:
        shell = self._shell
        for button in (self._open, self._rename, self._archive):
            show(button, isinstance(table, Row))
        damaged = isinstance(table, Unreadable) or table.id in damaged_tables(shell.store.folder)
        self._rescue.set(name=f"Rescue {table.name if isinstance(table, Row) else 'the table that cannot be read'}")
        self._rescue.on_click = partial(table_actions.rescue, shell, table.id)
        show(self._rescue, damaged)
        if isinstance(table, Unreadable):
            self._show_unreadable(table)
            return
        try:
            listing = shell.library.listing_of(table.game)
            game, tone = listing.title, listing.id
        except Refusal:
            game, tone = table.game, "quiet"
        summary, name = table.summary, table.name
        over = summary.status in ("won", "lost")
        self._name.set(name)
        self._discs.set(summary.players)
        self._game.set(f"{game} example" if table.example and "example" not in name.casefold() else game, tone)
        self._progress.set(*(summary.progress or (0, 0)), tone)
        next_step = f"Next: {summary.next_step}" if summary.next_step and not over else ""
        if damaged:
            self._standing.set(f"Partly damaged · {summary.standing}", "danger")
        else:
            self._standing.set(" · ".join(filter(None, (summary.standing, next_step))), "text")
        self._who.set(" · ".join(filter(None, (", ".join(summary.players), f"Played {day(table.changed)}"))))
        verb = "Restore" if table.archived else "Open" if over else "Resume"
        self._open.set(verb, name=f"{verb} {name}")
        self._open.on_click = (
            partial(table_actions.restore, shell, table) if table.archived else partial(shell.resume, table.id)
        )
        self._rename.set(name=f"Rename {name}")
        self._rename.on_click = partial(table_actions.rename, shell, table)
        self._archive.set(name=f"Archive {name}")
        self._archive.on_click = partial(table_actions.archive, shell, table)
        show(self._archive, not table.archived)

    def _show_unreadable(self, table: Unreadable) -> None:
        self._name.set("A table that cannot be read")
        self._game.set("")
        self._discs.set(())
        self._progress.set(0, 0)
        self._standing.set(table.reason, "danger")
        self._who.set("It has been left as it is.")

    def tapped(self) -> None:
        if self._open.isVisible():
            self._open.click()
