"""From a data folder to a running window."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtGui import Qt
from PySide6.QtWidgets import QApplication, QWidget

from assistant.core.journal import Row
from assistant.core.listing import Listing
from assistant.core.refusal import StoreError
from assistant.store.database import Damaged
from assistant.store.store import Store
from assistant.ui.errors import report_errors_in
from assistant.ui.icons import app_icon
from assistant.ui.one_window import OneWindow
from assistant.ui.window import Window


def launch(
    app: QApplication, folder: Path, listings: Sequence[Listing], *, smoke: bool, painted: Callable[[], object]
) -> int:
    """Runs the window until it closes. `painted` is called once its first screen is up."""
    if smoke:
        with Store(folder) as store:
            return _smoke(app, Window(store, listings))
    one = OneWindow(folder)
    if not one.claim():
        if one.call_other():
            return 0
        one.take_over()

    def answer_for(window: QWidget) -> None:
        one.answer_calls(lambda: _raise(window))

    try:
        opened = window_for(folder, listings, answer_for)
        if opened is None:
            return 1
        window, news = opened
        with window.shell.store:
            report_errors_in(window.shell)
            window.show()
            if news:
                window.shell.say(news)
            _wait_until_painted(window)
            painted()
            answer_for(window)
            _start_services(window)
            status = app.exec()
    finally:
        one.release()
    _leave(folder, listings)
    return status


def window_for(
    folder: Path, listings: Sequence[Listing], on_show: Callable[[QWidget], None]
) -> tuple[Window, str] | None:
    """The window and what it should say first; None if the players give up on a store that will not open."""
    news, checking = "", True
    while True:
        opens = False
        try:
            with ExitStack() as on_failure:
                store = on_failure.enter_context(Store(folder))
                if checking and not store.database.looks_sound():
                    opens = True
                    raise Damaged("The data file is damaged.")
                window = Window(store, listings)
                on_failure.pop_all()
                return window, news
        except StoreError as problem:
            print(problem.message, file=sys.stderr)
            then, news = _recover(folder, problem, on_show, opens)
        if then == "quit":
            return None
        checking = then == "open"


def _recover(folder: Path, problem: StoreError, on_show: Callable[[QWidget], None], opens: bool) -> tuple[str, str]:
    from assistant.ui.background import end_all
    from assistant.ui.recovery import Recovery

    recovery, loop = Recovery(folder, problem, opens=opens), QEventLoop()
    recovery.setWindowIcon(app_icon())
    recovery.closed.connect(loop.quit)
    recovery.show()
    on_show(recovery)
    loop.exec()
    end_all()
    recovery.deleteLater()
    return recovery.next, recovery.news


def _wait_until_painted(window: QWidget) -> None:
    """A window that starts minimised is not painted, hence the limit."""
    limit = time.monotonic() + 1
    while time.monotonic() < limit:
        QApplication.processEvents()
        if window.windowHandle().isExposed():
            return
        time.sleep(0.001)


def _start_services(window: Window) -> None:
    """What can wait until the first screen has been painted."""
    from assistant.ui.backing_up import auto_backup_of
    from assistant.ui.live.watch import watch_play

    QApplication.setWindowIcon(app_icon())
    window.add_shortcuts()
    watch_play(window.shell)
    auto_backup_of(window.shell).start()


def _leave(folder: Path, listings: Sequence[Listing]) -> None:
    from assistant.ui.background import end_all
    from assistant.ui.backing_up import back_up_on_leaving

    end_all()
    back_up_on_leaving(folder, listings)


def _smoke(app: QApplication, window: Window) -> int:
    shell = window.shell
    for last in shell.store.rows(archived=False, limit=1):
        if isinstance(last, Row) and not (shell.table and shell.table.id == last.id):
            shell.resume(last.id)
    window.show()
    app.processEvents()
    window.repaint()
    return 0


def _raise(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
