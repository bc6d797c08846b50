"""What Settings and the recovery window both say and ask."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from assistant.store.backup.backup_folder import BACKUPS, Backup, second_folder
from assistant.ui.when import moment


def made(backup: Backup) -> str:
    """“yesterday, 21:40”."""
    return moment(backup.time.isoformat())


def choose_backup_file(window: QWidget, folder: Path) -> Path | None:
    start = second_folder(folder) or folder / BACKUPS
    name, _ = QFileDialog.getOpenFileName(window, "Restore a backup", str(start), "Backups (*.sqlite3);;All files (*)")
    return Path(name) if name else None
