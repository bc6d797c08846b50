"""The window's automatic backups. They follow play and need no timer."""

import logging
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from assistant.core.refusal import Refusal
from assistant.store.backup import backups
from assistant.store.database import Damaged
from assistant.ui.background import Job
from assistant.ui.shell import Shell


class Keeper(QObject):
    changed = Signal()
    _damage_met = Signal()

    def __init__(self, shell: Shell, folder: Path) -> None:
        super().__init__(shell.window)
        self.folder = folder
        self.problem = ""
        """Why the latest automatic backup or its second copy failed."""
        self.busy = False
        self._shell = shell
        self._settled: date | None = None
        self._seen: object = None
        self._offered = False

    def start(self) -> None:
        # Queued: the damage is met in the middle of some read.
        self._damage_met.connect(self._offer_a_backup, Qt.ConnectionType.QueuedConnection)
        self._shell.store.database.on_damage = self._damage_met.emit
        self._shell.listen(self._played)
        self.catch_up()

    def catch_up(self) -> None:
        """Makes today's backup if it is due, and gives the second folder what it lacks."""
        if not self.busy:
            self.busy = True
            Job(self._shell.window, lambda _progress: self._work(), self._done, self._failed).start()

    def _work(self) -> bool:
        backups.back_up_daily(self.folder)
        return backups.backed_up_today(self.folder)

    def _played(self) -> None:
        table = self._shell.table
        if table and self._settled != date.today() and not self.busy and self._seen != (table.id, table.row.revision):
            self._seen = (table.id, table.row.revision)
            self.catch_up()

    def _done(self, settled: bool) -> None:
        self.busy, self.problem, self._settled = False, "", date.today() if settled else None
        self.changed.emit()

    def _failed(self, refusal: Refusal) -> None:
        self.busy, self.problem, self._settled = False, refusal.message, date.today()
        self.changed.emit()
        if isinstance(refusal, Damaged):
            self._offer_a_backup()
        elif not backups.backed_up_today(self.folder):
            self._shell.refuse(Refusal(f"Today's backup could not be made. {refusal.message}"))

    def _offer_a_backup(self) -> None:
        if not self._offered:
            from assistant.ui.settings.restoring import offer_for_damage

            self._offered = True
            offer_for_damage(self._shell, self.folder)


def keeper_of(shell: Shell) -> Keeper:
    assert shell.store.folder
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    return shell.window.findChild(Keeper, options=direct) or Keeper(shell, shell.store.folder)


def back_up_on_leaving(folder: Path) -> None:
    """The day's first backup is of the start of the evening; this one has its end."""
    try:
        backups.back_up_if_changed(folder)
        backups.copy_to_second_folder(folder)
    except Refusal as refusal:
        logging.getLogger(__name__).warning("No backup was made on leaving: %s", refusal.message)
