"""Choosing a backup and restoring it."""

from functools import partial
from pathlib import Path

from assistant.store.backup import restoring
from assistant.store.backup.backup_folder import BACKUPS, REASONS, Backup, all_backups
from assistant.store.backup.backups import tables_in
from assistant.ui.background import with_progress
from assistant.ui.backing_up import keeper_of
from assistant.ui.kit import Text, column
from assistant.ui.page import Offer, Option
from assistant.ui.place import HOME
from assistant.ui.settings.wording import choose_backup_file, holding, made, newest_good
from assistant.ui.shell import Shell


def choose_backup(shell: Shell, folder: Path) -> None:
    with_progress(shell, "Looking for backups", lambda _progress: _counted(folder), partial(_offer, shell, folder))


def _counted(folder: Path) -> list[tuple[Backup, int | None]]:
    """Each backup with its number of tables. The second folder's copy stands in for one that is gone or spoilt."""
    found: dict[str, tuple[Backup, int | None]] = {}
    for backup in all_backups(folder):
        if backup.path.name not in found or found[backup.path.name][1] is None:
            found[backup.path.name] = backup, tables_in(backup)
    return list(found.values())


def _offer(shell: Shell, folder: Path, backups: list[tuple[Backup, int | None]]) -> None:
    options = []
    for backup, tables in backups:
        where = "" if backup.path.parent == folder / BACKUPS else " · in the second folder"
        title = f"{made(backup)} · {holding(tables)}"
        run = partial(restore, shell, folder, backup.path)
        why_not = "This backup is damaged." * (tables is None)
        options.append(Option(title[0].upper() + title[1:], run, REASONS[backup.reason] + where, why_not))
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
        keeper_of(shell).catch_up(at_once=True)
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

        found = newest_good(backup) if backup else "No good backup was found."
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
