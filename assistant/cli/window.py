"""Opening the window."""

import faulthandler
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from assistant.cli import system_libraries
from assistant.cli.quick_start import load_what_needs_no_qt, quick_start
from assistant.core.error_log import LOG_FILE


def open_window(folder: Path, *, smoke: bool = False) -> int:
    if smoke and sys.stderr:
        faulthandler.enable()  # A crash inside a library then says where it was.
    system_libraries.check()
    with ExitStack() as starting:
        starting.enter_context(quick_start())
        load_what_needs_no_qt()

        from assistant.games import GAMES  # isort: skip
        from PySide6.QtWidgets import QApplication

        from assistant.ui.launch import launch

        with suppress(OSError):  # Opening the store reports it.
            folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as connecting:
            # On Windows, Qt sends its messages to a debugger unless there is a console, so a trial hears them all.
            (starting if smoke else connecting).enter_context(_hearing_qt(folder, smoke))
            app = QApplication([sys.argv[0], "-style", "fusion"])
        app.setApplicationName("Table Assistant")
        app.setDesktopFileName("table-assistant")
        return launch(app, folder, GAMES, smoke=smoke, painted=starting.close)


@contextmanager
def _hearing_qt(folder: Path, smoke: bool) -> Iterator[None]:
    """Qt raises nothing when it gives up, as it does without a screen: it prints why, and aborts the process."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    said: list[str] = []

    def hear(kind: QtMsgType, _context: object, message: str) -> None:
        print(message, file=sys.stderr, flush=True)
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
        yield
    finally:
        qInstallMessageHandler(None)
