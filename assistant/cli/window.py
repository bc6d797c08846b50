"""Opening the window."""

import sys
from contextlib import suppress
from pathlib import Path

from assistant.cli import system_libraries


def open_window(folder: Path, *, smoke: bool) -> int:
    system_libraries.check()

    from PySide6.QtWidgets import QApplication

    from assistant.games import GAMES
    from assistant.ui.launch import launch

    with suppress(OSError):  # Opening the store reports it.
        folder.mkdir(parents=True, exist_ok=True)
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Table Assistant")
    app.setDesktopFileName("table-assistant")
    return launch(app, folder, GAMES, smoke=smoke)
