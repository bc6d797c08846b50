"""From a data folder to a running window."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import Qt
from PySide6.QtWidgets import QApplication

from assistant.core.journal import Row
from assistant.core.listing import Listing
from assistant.store.store import Store
from assistant.ui.errors import report_errors_in
from assistant.ui.icons import app_icon
from assistant.ui.one_window import OneWindow
from assistant.ui.window import Window


def launch(app: QApplication, folder: Path, listings: Sequence[Listing], *, smoke: bool) -> int:
    if smoke:
        with Store(folder) as store:
            return _smoke(app, Window(store, listings))
    one = OneWindow(folder)
    if not one.claim():
        one.call_other()
        return 0
    try:
        with Store(folder) as store:
            window = Window(store, listings)
            report_errors_in(window.shell)
            app.setWindowIcon(app_icon())
            window.show()
            app.processEvents()
            one.answer_calls(lambda: _raise(window))
            _start_services(window)
            return app.exec()
    finally:
        one.release()


def _start_services(window: Window) -> None:
    """What can wait until the first screen has been painted."""
    from assistant.ui.live.watch import watch_play

    watch_play(window.shell)


def _smoke(app: QApplication, window: Window) -> int:
    shell = window.shell
    for last in shell.store.rows(archived=False, limit=1):
        if isinstance(last, Row) and not (shell.table and shell.table.id == last.id):
            shell.resume(last.id)
    window.show()
    app.processEvents()
    window.repaint()
    return 0


def _raise(window: Window) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
