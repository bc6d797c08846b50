"""Long work on another thread, so that the window stays alive."""

import logging
from collections.abc import Callable
from threading import Event, Thread
from time import monotonic
from typing import Any, ClassVar, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QProgressBar, QWidget
from shiboken6 import isValid

from assistant.core.error_log import LOG_FILE
from assistant.core.refusal import Refusal
from assistant.store.progress import Progress
from assistant.ui import theme
from assistant.ui.kit import Text, attempt, column
from assistant.ui.page import Offer
from assistant.ui.shell import Shell

T = TypeVar("T")

PROMPT_SECONDS = 0.15
"""Work that is done this soon shows no sheet, which would only flash."""
_BAR = """
QProgressBar { background: $raised; border: none; border-radius: 6px; }
QProgressBar::chunk { background: $accent; border-radius: 6px; }
"""


class Job(QObject):
    """`work` runs on its own thread, with its own connection to the store. The rest runs on the window's."""

    running: ClassVar[set["Job"]] = set()
    progressed = Signal(str, float)
    _ended = Signal()

    def __init__(
        self,
        window: QWidget,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        failed: Callable[[Refusal], object],
    ) -> None:
        super().__init__()
        self._window, self._work, self._done, self._failed = window, work, done, failed
        self._called_off, self._told = Event(), ("", 0.0)
        self._result: Any = None
        self._problem: Refusal | None = None
        self._ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        self._thread = Thread(target=self._run)

    def start(self) -> None:
        Job.running.add(self)
        self._thread.start()

    def call_off(self) -> None:
        """Work that is past its last look at this goes on to its end, and is reported as done."""
        self._called_off.set()

    def wait(self, seconds: float | None = None) -> bool:
        """True if the work has ended, and been reported, within the time."""
        self._thread.join(seconds)
        if self._thread.is_alive():
            return False
        self._finish()
        return True

    def _progress(self, doing: str, share: float) -> None:
        if self._called_off.is_set():
            raise Refusal("Cancelled. Nothing was changed.")
        if doing != self._told[0] or monotonic() > self._told[1] + 0.05:
            self._told = (doing, monotonic())
            self.progressed.emit(doing, share)

    def _run(self) -> None:
        try:
            self._result = self._work(self._progress)
        except Refusal as refusal:
            self._problem = refusal
        except Exception:
            logging.getLogger(__name__).exception("Background work failed")
            self._problem = Refusal(f"Something went wrong. The details are in {LOG_FILE}, in the data folder.")
        self._ended.emit()

    def _finish(self) -> None:
        if self not in Job.running:
            return
        self._thread.join()
        Job.running.remove(self)
        if isValid(self._window) and self._window.isVisible():
            attempt(self._window, *((self._failed, self._problem) if self._problem else (self._done, self._result)))


def end_all() -> None:
    """On quitting. Each piece of work is all or nothing, so calling it off is safe."""
    for job in list(Job.running):
        job.call_off()
        job.wait()


def with_progress(shell: Shell, title: str, work: Callable[[Progress], T], done: Callable[[T], object]) -> None:
    """Runs `work` behind a sheet that shows how far it is. Closing the sheet calls it off."""
    sheet = None

    def ending(then: Callable[[Any], object]) -> Callable[[Any], None]:
        def end(outcome: object) -> None:
            if sheet:
                sheet.dismiss()
            then(outcome)

        return end

    job = Job(shell.window, work, ending(done), ending(shell.refuse))
    meter = Meter()
    job.progressed.connect(meter.set, Qt.ConnectionType.QueuedConnection)
    job.start()
    if not job.wait(PROMPT_SECONDS):
        sheet = shell.sheet(title, column(meter), [Offer("Cancel", lambda: sheet and sheet.dismiss())], width=480)
        sheet.dismissed.connect(job.call_off)
    else:
        meter.deleteLater()


class Meter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._doing, self._bar = Text("Starting", tone="quiet", elide=True), QProgressBar()
        self._bar.setAccessibleName("Progress")
        self._bar.setTextVisible(False)
        self._bar.setFixedHeight(theme.px(12))
        self._bar.setStyleSheet(theme.sheet(_BAR))
        self.setLayout(column(self._doing, self._bar))

    def set(self, doing: str, share: float) -> None:
        self._doing.set(doing)
        self._bar.setValue(round(share * 100))
