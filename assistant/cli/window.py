"""Opening the window."""

import logging
import os
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.cli import system_libraries
from assistant.cli.quick_start import load_what_needs_no_qt, quick_start
from assistant.core.error_log import LOG_FILE

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def open_window(folder: Path, *, smoke: bool = False) -> int:
    system_libraries.check()
    with ExitStack() as starting:
        starting.enter_context(quick_start())
        load_what_needs_no_qt()

        from assistant.games import GAMES
        from assistant.ui.launch import launch

        with suppress(OSError):  # Opening the store reports it.
            folder.mkdir(parents=True, exist_ok=True)
        app = _application(folder, smoke)
        app.setApplicationName("Table Assistant")
        app.setDesktopFileName("table-assistant")
        return launch(app, folder, GAMES, smoke=smoke, painted=starting.close)


def _application(folder: Path, smoke: bool) -> "QApplication":
    """Qt raises nothing when it cannot reach a screen: it prints why, and aborts the process."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    said: list[str] = []

    def hear(kind: QtMsgType, _context: object, message: str) -> None:
        print(message, file=sys.stderr)
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            from assistant.cli.alert import alert

            logging.getLogger(__name__).error("Qt could not start: %s", "\n".join(said))
            if not smoke:
                alert(f"Table Assistant cannot open a window: {said[0]}\n\nThe details are in {folder / LOG_FILE}")
            if sys.stdout:
                sys.stdout.flush()
            os._exit(1)

    qInstallMessageHandler(hear)
    try:
        return QApplication([sys.argv[0], "-style", "fusion"])
    finally:
        qInstallMessageHandler(None)
