"""Choosing a backup and restoring it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from assistant.store.backup import restoring
from assistant.store.backup.backup_folder import BACKUPS, REASONS, Backup, all_backups, other_backups
from assistant.store.backup.backups import tables_in
from assistant.ui.background import with_progress
from assistant.ui.kit import Text, column
from assistant.ui.page import Offer, Option
from assistant.ui.place import HOME
from assistant.ui.settings.transfer import export_everything
from assistant.ui.settings.wording import choose_backup_file, holding, made, newest_good
from assistant.ui.shell import Shell

_LOSS = "offer for a lost data file"


def choose_backup(shell: Shell, folder: Path) -> None:
    with_progress(shell, "Looking for backups", lambda _progress: _counted(folder), partial(_offer, shell, folder))


def _counted(folder: Path) -> list[tuple[Backup, int | None]]:
    """Each backup with its number of tables. The second folder's copy stands in for one that is gone or spoilt."""
    found: dict[str, tuple[Backup, int | None]] = {}
    for backup in all_backups(folder):
        if backup.path.name not in found or found[backup.path.name][1] is None:
            found[backup.path.name] = backup, tables_in(backup)
    return [*found.values(), *((backup, tables_in(backup)) for backup in other_backups(folder))]


def _offer(shell: Shell, folder: Path, backups: list[tuple[Backup, int | None]]) -> None:
    options, others = [], other_backups(folder)
    for backup, tables in backups:
        where = "" if backup.path.parent == folder / BACKUPS else " · in the second folder"
        if backup in others:
            where = " · perhaps another laptop's"
        title = f"{made(backup)} · {holding(tables)}"
        run = partial(restore, shell, folder, backup.path)
        why_not = "This backup is damaged." if tables is None else ""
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
        shell.window.backup_wanted.emit()
        if kept and kept.parent.name == BACKUPS:
            shell.say(f"The backup is restored. To go back, restore “{REASONS['before-restore']}” in Settings.")
        else:
            shell.say("The backup is restored." + (f" The damaged file is kept in {kept.parent}" if kept else ""))

    listings = shell.library.listings
    # Or what only the open connection still has would not be kept as what the restore replaced.
    restoring.put_back(shell.store.database, listings)
    with_progress(
        shell, "Restoring the backup", partial(restoring.restore, folder, backup, listings=listings), restored
    )


def offer_for_loss(shell: Shell) -> None:
    """For a data file that was moved or removed while the window is open."""
    if shell.window.findChild(QWidget, _LOSS):
        return

    def put_back() -> None:
        restoring.put_back(shell.store.database, shell.library.listings)
        sheet.dismiss()
        shell.load()
        shell.window.rebuild()
        shell.window.backup_wanted.emit()
        shell.say("Your tables are back in the data folder. If you had a second backup folder, check it in Settings.")

    def export() -> None:
        sheet.dismiss()
        export_everything(shell)

    words = Text(
        "The data folder, or the file in it, was moved or removed while the app was open. Until you quit, the app "
        "can still read all your tables. Put them back to play on, or export them to a safe place.",
        wrap=True,
    )
    words.setObjectName(_LOSS)
    offers = [Offer("Export everything…", export), Offer("Put my tables back", put_back, primary=True)]
    sheet = shell.sheet("The data file is gone", column(words), offers)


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
