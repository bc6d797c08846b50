"""Opening the window."""

import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from assistant.cli import system_libraries
from assistant.cli.quick_start import quick_start


def open_window(folder: Path, *, smoke: bool = False) -> int:
    system_libraries.check()
    with ExitStack() as starting:
        starting.enter_context(quick_start())

        from PySide6.QtWidgets import QApplication

        from assistant.games import GAMES
        from assistant.ui.launch import launch

        with suppress(OSError):  # Opening the store reports it.
            folder.mkdir(parents=True, exist_ok=True)
        app = QApplication([sys.argv[0], "-style", "fusion"])
        app.setApplicationName("Table Assistant")
        app.setDesktopFileName("table-assistant")
        return launch(app, folder, GAMES, smoke=smoke, painted=starting.close)
