"""What Settings and the recovery window both say and ask."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from assistant.core.words import counted
from assistant.store.backup.backup_folder import BACKUPS, Backup, second_folder
from assistant.store.backup.backups import tables_in
from assistant.ui.when import moment


def made(backup: Backup) -> str:
    """“yesterday, 21:40”."""
    return moment(backup.time.isoformat())


def holding(tables: int | None) -> str:
    if tables is None:
        return "cannot be read"
    return counted(tables, "table") if tables else "no tables"


def newest_good(backup: Backup) -> str:
    return f"The newest good backup was made {made(backup)}, and holds {holding(tables_in(backup))}."


def choose_backup_file(window: QWidget, folder: Path) -> Path | None:
    start = second_folder(folder) or folder / BACKUPS
    name, _ = QFileDialog.getOpenFileName(window, "Restore a backup", str(start), "Backups (*.sqlite3);;All files (*)")
    return Path(name) if name else None
