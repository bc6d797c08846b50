"""Saving the listed games for a spreadsheet."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QLocale, QSaveFile, QStandardPaths
from PySide6.QtWidgets import QFileDialog

from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.store.history.played import Played
from assistant.store.history.spreadsheet import csv_of
from assistant.ui.shell import Shell


def export_csv(shell: Shell, games: Sequence[Played], titles: Mapping[str, str]) -> None:
    if not games:
        raise Refusal("No game is listed, so there is nothing to export.")
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    offered = str(Path(shell.settings.get("transfer_folder", documents)) / "Table Assistant history.csv")
    path, _ = QFileDialog.getSaveFileName(shell.window, "Export History", offered, "Spreadsheet (*.csv)")
    if not path:
        return
    if not Path(path).suffix and not Path(f"{path}.csv").exists():
        path += ".csv"
    # Where a comma is the decimal sign, spreadsheets expect semicolons between the columns.
    data = csv_of(games, titles, ";" if QLocale().decimalPoint() == "," else ",")
    file = QSaveFile(path)
    if not (file.open(QSaveFile.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit()):
        raise Refusal(f"{path} could not be written: {file.errorString().rstrip('.')}.")
    shell.settings.put("transfer_folder", str(Path(path).parent))
    shell.say(f"{counted(len(games), 'game')} exported to {path}")
