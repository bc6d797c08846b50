"""The window's automatic backups. They follow play and need no timer."""

import logging
from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from assistant.core.listing import Listing
from assistant.core.moved import answer_moved_names
from assistant.core.refusal import Refusal
from assistant.store.backup import backups
from assistant.store.backup.records import damaged_tables
from assistant.store.database import Damaged
from assistant.store.progress import Progress
from assistant.ui.background import Job
from assistant.ui.place import HOME
from assistant.ui.shell import Shell


class AutoBackup(QObject):
    """Makes the day's backup in the background, and tells the players of any damage that it meets."""

    changed = Signal()
    _damage_met = Signal()
    _loss_met = Signal()

    def __init__(self, shell: Shell, folder: Path) -> None:
        super().__init__(shell.window)
        self.folder = folder
        self.problem = self.second_problem = ""
        """Why the latest automatic backup failed, and why the latest copy to the second folder did."""
        self.busy = False
        self._shell = shell
        self._settled: date | None = None
        self._seen: object = None
        self._started = self._offered = self._owed = False
        self._marked = set(damaged_tables(folder))

    def start(self) -> None:
        # Queued: the damage is met in the middle of some read.
        self._damage_met.connect(self._offer_a_backup, Qt.ConnectionType.QueuedConnection)
        self._shell.store.database.on_damage = self._damage_met.emit
        self._loss_met.connect(self._offer_a_rescue, Qt.ConnectionType.QueuedConnection)
        self._shell.store.database.on_gone = self._loss_met.emit
        self._shell.listen(self._played)
        self._shell.window.backup_wanted.connect(partial(self.catch_up, at_once=True))
        self._started = True
        self.catch_up(at_once=True)  # The backup on leaving may have failed, or a crash may have skipped it.

    def catch_up(self, *, at_once: bool = False) -> None:
        """Makes today's backup if it is due, or any that is lacking `at_once`, and sees to the second folder."""
        if self.busy:
            self._owed |= at_once
        elif self._started:
            self.busy, self._owed = True, False
            self._marked &= set(damaged_tables(self.folder))  # Marks are lost with the folder, and found anew.
            work = partial(self._work, at_once or bool(self.problem))
            Job(self._shell.window, work, self._done, self._failed).start()

    def _work(self, at_once: bool, progress: Progress) -> tuple[bool, str]:
        backups.back_up_if_due(self.folder, at_once=at_once, progress=progress, listings=self._shell.library.listings)
        return backups.backed_up_today(self.folder), copy_to_second_folder(self.folder)

    def _played(self) -> None:
        table = self._shell.table
        if table and self._settled != date.today() and not self.busy and self._seen != (table.id, table.row.revision):
            self._seen = (table.id, table.row.revision)
            self.catch_up()

    def _done(self, outcome: tuple[bool, str]) -> None:
        settled, self.second_problem = outcome
        self.busy, self.problem, self._settled = False, "", date.today() if settled else None
        self.changed.emit()
        self._tell_of_damage()
        if self._owed:
            self.catch_up(at_once=True)

    def _tell_of_damage(self) -> None:
        before, self._marked = self._marked, set(damaged_tables(self.folder))
        if before != self._marked and self._shell.place.tab == HOME:
            self._shell.refresh()
        if self._marked - before:
            self._shell.refuse(Refusal("The backup's check found damage in a table. It is marked on Home."))

    def _failed(self, refusal: Refusal) -> None:
        self.busy, self.problem, self._settled = False, refusal.message, date.today()
        self.changed.emit()
        if self._shell.store.database.is_gone():
            self._offer_a_rescue()
        elif isinstance(refusal, Damaged):
            self._offer_a_backup()
        elif not backups.backed_up_today(self.folder):
            self._shell.refuse(Refusal(f"Today's backup could not be made. {refusal.message}"))

    def _offer_a_rescue(self) -> None:
        from assistant.ui.settings.restoring import offer_for_loss

        if self._shell.store.database.is_gone():
            offer_for_loss(self._shell)

    def _offer_a_backup(self) -> None:
        if not self._offered:
            from assistant.ui.settings.restoring import offer_for_damage

            self._offered = True
            offer_for_damage(self._shell, self.folder)


def copy_to_second_folder(folder: Path) -> str:
    """Why it failed, if it did: that stops nothing."""
    try:
        backups.copy_to_second_folder(folder)
    except Refusal as refusal:
        return refusal.message
    return ""


def auto_backup_of(shell: Shell) -> AutoBackup:
    assert shell.store.folder
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    return shell.window.findChild(AutoBackup, options=direct) or AutoBackup(shell, shell.store.folder)


def back_up_on_leaving(folder: Path, listings: Sequence[Listing] = ()) -> None:
    """The day's first backup is of the start of the evening; this one has its end."""
    try:
        backups.back_up_if_changed(folder, listings=listings)
        backups.copy_to_second_folder(folder)
    except Refusal as refusal:
        logging.getLogger(__name__).warning("No backup was made on leaving: %s", refusal.message)


answer_moved_names(__name__)
