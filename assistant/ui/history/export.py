"""Saving the listed games for a spreadsheet."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QLocale

from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.store.files import explaining, whole_file
from assistant.store.history.played import Played
from assistant.store.history.spreadsheet import csv_of
from assistant.ui.files import ask_to_save
from assistant.ui.shell import Shell


def export_csv(shell: Shell, games: Sequence[Played], titles: Mapping[str, str]) -> None:
    if not games:
        raise Refusal("No game is listed, so there is nothing to export.")
    path = ask_to_save(shell, "Export History", "Table Assistant history", "Spreadsheet", ".csv")
    if not path:
        return
    # Where a comma is the decimal sign, spreadsheets expect semicolons between the columns.
    data = csv_of(games, titles, ";" if QLocale().decimalPoint() == "," else ",")
    with explaining(f"{path} could not be written"), whole_file(path) as file:
        file.write_bytes(data)
    shell.say(f"{counted(len(games), 'game')} exported to {path}")
