"""Choosing a backup and restoring it."""

from functools import partial
from pathlib import Path

from assistant.store.backup import restoring
from assistant.store.backup.backup_folder import BACKUPS, REASONS, Backup, all_backups
from assistant.ui.background import with_progress
from assistant.ui.kit import Text, column
from assistant.ui.page import Offer, Option
from assistant.ui.place import HOME
from assistant.ui.settings.wording import choose_backup_file, made
from assistant.ui.shell import Shell


def choose_backup(shell: Shell, folder: Path) -> None:
    options, listed = [], set()
    for backup in all_backups(folder):
        if backup.path.name not in listed:
            listed.add(backup.path.name)
            where = "" if backup.path.parent == folder / BACKUPS else " · in the second folder"
            when = made(backup)
            run = partial(restore, shell, folder, backup.path)
            options.append(Option(when[0].upper() + when[1:], run, REASONS[backup.reason] + where))
    options.append(Option("From a file…", partial(_from_a_file, shell, folder), "Such as another laptop's backup"))
    text = "Every table goes back to how it was then. What you have now is kept as a backup, so you can return to it."
    shell.choose("Restore a backup", options, text=text, columns=1 if len(options) < 6 else 2)


def _from_a_file(shell: Shell, folder: Path) -> None:
    if path := choose_backup_file(shell.window, folder):
        restore(shell, folder, path)


def restore(shell: Shell, folder: Path, backup: Path) -> None:
    def restored(kept: Path | None) -> None:
        shell.load()
        shell.place.go(HOME, page="tables")
        shell.window.rebuild()
        if kept and kept.parent.name == BACKUPS:
            shell.say(f"The backup is restored. To go back, restore “{REASONS['before-restore']}” in Settings.")
        else:
            shell.say("The backup is restored." + (f" The damaged file is kept in {kept.parent}" if kept else ""))

    with_progress(shell, "Restoring the backup", partial(restoring.restore, folder, backup), restored)


def offer_for_damage(shell: Shell, folder: Path) -> None:
    """For damage that comes to light while the window is open."""

    def offer(backup: Backup | None) -> None:
        def accept() -> None:
            sheet.dismiss()
            if backup:
                restore(shell, folder, backup.path)
            else:
                _from_a_file(shell, folder)

        found = f"The newest good backup was made {made(backup)}." if backup else "No good backup was found."
        words = (
            f"{found} Restoring sets the damaged file aside untouched. To keep play that is newer than the backup, "
            "first export the tables that still open, and import them afterwards."
        )
        offers = [
            Offer("Not now", lambda: sheet.dismiss()),
            Offer("Restore that backup" if backup else "Restore from a file…", accept, primary=True),
        ]
        sheet = shell.sheet("The data file is damaged", column(Text(words, wrap=True)), offers)

    with_progress(shell, "Looking for a good backup", lambda _progress: restoring.newest_good_backup(folder), offer)
