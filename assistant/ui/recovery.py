"""What opens instead of the main window when the store cannot be opened."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, Qt
from PySide6.QtWidgets import QWidget

from assistant.core.refusal import Refusal
from assistant.store.backup import restoring
from assistant.store.backup.backup_folder import Backup
from assistant.store.database import Damaged
from assistant.ui import theme
from assistant.ui.background import Job
from assistant.ui.kit import STRETCH, Button, Card, Icon, Text, column, row, show
from assistant.ui.settings.wording import choose_backup_file, newest_good

Next = Literal["quit", "open", "open as it is"]


class Recovery(QWidget):
    """Once it has closed, `next` says what to do, and `news` what to tell the players then."""

    closed = Signal()

    def __init__(self, folder: Path, problem: Refusal, *, opens: bool = False) -> None:
        super().__init__()
        self.shell = self  # The kit's buttons ask their window's shell to show a refusal.
        self.next: Next = "quit"
        self.news = ""
        self._folder = folder
        theme.apply(is_dark=QGuiApplication.styleHints().colorScheme() != Qt.ColorScheme.Light, at_scale=1.0)
        damaged = isinstance(problem, Damaged)
        self._advice = Text(wrap=True)
        self._status = Text(tone="quiet", wrap=True)
        self._first = Button("Try again", lambda: self._leave("open"), "primary", height=48)
        ways = [self._first]
        if damaged:
            ways.append(Button("Restore from a file…", self._from_a_file))
            if opens:
                ways.append(Button("Open what can still be read", self._open_as_it_is))
            ways.append(Button("Start with no tables", self._start_empty))
        self._ways = QWidget()
        self._ways.setLayout(column(*ways, Button("Quit", self.close, "plain")))
        title = Text("Your tables need attention" if damaged else "Your tables cannot be opened", "large")
        card = Card(
            row(Icon("warning", "danger", 28), (title, 1), gap=12),
            Text(problem.message, "strong", wrap=True),
            self._advice,
            Text(f"Data folder: {folder}", tone="quiet", elide=True),
            self._status,
            STRETCH,
            self._ways,
            gap=12,
            margin=(24, 20),
        )
        self.setLayout(column(card, margin=16))
        self.setWindowTitle("Table Assistant")
        self.resize(660, 540 if damaged else 380)
        show(self._advice, damaged)
        self._first.setFocus()
        if damaged:
            self._run("Looking for the newest good backup…", lambda: restoring.newest_good_backup(folder), self._offer)

    def refuse(self, refusal: Refusal) -> None:
        self._ways.setEnabled(True)
        self._status.set(refusal.message, "danger")
        self._first.setFocus()

    def _run(self, doing: str, work: Callable[[], object], done: Callable[..., object]) -> None:
        self._status.set(doing, "quiet")
        self._ways.setEnabled(False)
        Job(self, lambda _progress: work(), done, self.refuse).start()

    def _offer(self, backup: Backup | None) -> None:
        promise = "Whatever is left of the data file is set aside untouched, and nothing is deleted."
        if backup:
            self._advice.set(f"{newest_good(backup)} {promise}")
            self._first.set("Restore that backup")
            self._first.on_click = lambda: self._restore(backup.path)
        else:
            self._advice.set(f"No good backup was found. If you have one on a USB stick, restore from it. {promise}")
        self._status.set("")
        self._ways.setEnabled(True)
        self._first.setFocus()

    def _from_a_file(self) -> None:
        if path := choose_backup_file(self, self._folder):
            self._restore(path)

    def _restore(self, path: Path) -> None:
        self.news = "The backup is restored."
        self._run("Restoring…", lambda: restoring.restore(self._folder, path), self._mended)

    def _start_empty(self) -> None:
        self.news = "Starting with no tables."
        self._run("Setting the file aside…", lambda: restoring.start_empty(self._folder), self._mended)

    def _open_as_it_is(self) -> None:
        def copy() -> Path | None:
            with suppress(Refusal):  # A full disk must not bar the way to an export.
                return restoring.keep_a_copy(self._folder)
            return None

        steps = "The data file is damaged. In Settings, export everything, restore a backup, then import that export."
        self._run("Keeping a copy of the file…", copy, lambda _kept: self._leave("open as it is", steps))

    def _mended(self, kept: Path | None) -> None:
        self._leave("open", self.news + (f" The old data file is kept in {kept.parent}" if kept else ""))

    def _leave(self, then: Next, news: str = "") -> None:
        self.next, self.news = then, news
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
