"""Settings' cards for backups and for their second folder."""

import os
from functools import partial
from pathlib import Path

from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.store.backup import backup_folder, backups
from assistant.store.backup.backup_folder import BACKUPS, backups_in
from assistant.store.backup.records import damaged_tables
from assistant.store.progress import Progress
from assistant.ui.background import with_progress
from assistant.ui.backing_up import auto_backup_of, copy_to_second_folder
from assistant.ui.files import ask_for_folder
from assistant.ui.kit import STRETCH, Button, Card, Icon, Text, column, row, show
from assistant.ui.settings.restoring import choose_backup, offer_for_loss
from assistant.ui.settings.wording import made
from assistant.ui.shell import Shell


def _damage(folder: Path) -> str:
    damaged = damaged_tables(folder)
    return f"The check found damage in {counted(len(damaged), 'table')}, marked on Home." if damaged else ""


def back_up_now(shell: Shell) -> None:
    auto_backup = auto_backup_of(shell)
    if shell.store.database.is_gone():
        offer_for_loss(shell)
        return

    def work(progress: Progress) -> str:
        backups.back_up(auto_backup.folder, "manual", progress, shell.library.listings)
        return copy_to_second_folder(auto_backup.folder)

    def done(problem: str) -> None:
        auto_backup.problem, auto_backup.second_problem = "", problem
        shell.refresh()
        second = backup_folder.second_folder(auto_backup.folder)
        if problem:
            raise Refusal(f"Backed up on this laptop alone. {problem}")
        if damage := _damage(auto_backup.folder):
            raise Refusal(f"Backed up. {damage}")
        if second and not os.path.isdir(second):
            shell.say("Backed up on this laptop alone: the second folder is not connected.")
        else:
            shell.say(f"Backed up and checked{', here and in the second folder' if second else ''}.")

    with_progress(shell, "Backing up", work, done)


class _StatusCard(Card):
    def __init__(self, title: str, *buttons: Button) -> None:
        self._icon = Icon("", size=28)
        self._headline = Text(role="title", elide=True)
        self._detail = Text(tone="quiet", elide=True)
        self._about = Text(tone="quiet", lines=3)
        status = row(self._icon, (column(self._headline, self._detail, gap=0), 1), gap=12)
        super().__init__(status, self._about, STRETCH, row(*buttons), title=title)

    def _show(self, icon: str, tone: str, headline: str, detail: str) -> None:
        self._icon.set(icon, tone)
        self._headline.set(headline)
        self._detail.set(detail)


class BackupsCard(_StatusCard):
    def __init__(self, shell: Shell) -> None:
        self._auto_backup = auto_backup_of(shell)
        super().__init__(
            "Backups", Button("Restore a backup…", partial(choose_backup, shell, self._auto_backup.folder))
        )

    def refresh(self) -> None:
        found, problem = backups_in(self._auto_backup.folder / BACKUPS), self._auto_backup.problem
        damage = _damage(self._auto_backup.folder)
        problem = problem or damage
        icon, tone = ("warning", "danger") if problem else ("check", "good") if found else ("shield", "quiet")
        if found:
            last = "Last backup" if damage else "Last good backup"
            self._show(icon, tone, f"{last}: {made(found[0])}", f"{counted(len(found), 'backup')} kept")
        else:
            self._show(icon, tone, "No backup yet", "The first is made as soon as you play.")
        usual = (
            "Every tap is saved at once. A checked backup is also made on each day that you play, when you quit, "
            "and before an import of tables, a restore or an update."
        )
        self._about.set(problem or usual, "danger" if problem else "quiet")


class SecondFolderCard(_StatusCard):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._auto_backup = shell, auto_backup_of(shell)
        self._choose = Button(on_click=self._ask)
        self._stop = Button("Stop using it", partial(self._use, None))
        super().__init__("Second backup folder", self._choose, self._stop)

    def refresh(self) -> None:
        folder = self._auto_backup.folder
        second, copies = backup_folder.second_folder(folder), backups_in(backup_folder.second_place(folder))
        about, tone = "The newest backup is copied there whenever you start, quit or back up.", "quiet"
        if second is None:
            self._show("shield", "quiet", "None chosen", "Your backups are on this laptop alone.")
            about = "Choose a USB stick or a synced folder, and your campaigns will outlive the laptop."
        elif not os.path.isdir(second):
            self._show("warning", "danger", "Not connected", str(second))
            about = "Play and backups go on without it. It gets the newest backup once it is back."
        elif self._auto_backup.second_problem:
            self._show("warning", "danger", f"Last copy: {made(copies[0])}" if copies else "No copy there", str(second))
            about, tone = self._auto_backup.second_problem, "danger"
        elif copies:
            self._show("check", "good", f"Last copy: {made(copies[0])}", str(second))
        else:
            self._show("shield", "quiet", "No copy there yet", str(second))
        self._about.set(about, tone)
        self._choose.set("Choose another folder…" if second else "Choose a folder…")
        show(self._stop, second)

    def _ask(self) -> None:
        if chosen := ask_for_folder(self._shell, "A second folder for backups"):
            self._use(chosen)

    def _use(self, second: Path | None) -> None:
        if second and second.resolve().is_relative_to(self._auto_backup.folder.resolve()):
            raise Refusal("That is the data folder itself. Choose one that would outlast it, such as a USB stick.")
        backup_folder.set_second_folder(self._auto_backup.folder, second)
        self._auto_backup.second_problem = ""
        self._shell.refresh()
        if second:
            back_up_now(self._shell)
