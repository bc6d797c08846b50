"""The display in a window of its own, for a TV."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, Qt
from PySide6.QtWidgets import QWidget

from assistant.core.library import AnyTable
from assistant.ui.display.view import TableView
from assistant.ui.frame.keyboard import Keyboard
from assistant.ui.kit import Text, column, show
from assistant.ui.live.current import current_table
from assistant.ui.place import LOG_PAGE
from assistant.ui.shell import Shell

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_LEAVE = ("Esc", "Ctrl+W")


class SecondWindow(QWidget):
    """It has no parent: a child window would lie over the main one, and be minimised with it."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell, self.view = shell, TableView()
        self.board = self.view.board
        self.problem = Text(role="large", tone="danger", wrap=True, align="centre")
        self._table: AnyTable | None = None
        self._keyboard = Keyboard(self)
        self.setLayout(column((self.view, 1), self.problem, gap=0))
        self.setWindowTitle("Table display")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(320, 200)
        self.resize(960, 540)
        self._keyboard.bind(_LEAVE, self.close)
        for command in shell.window.commands:
            if command.on_display == "runs":
                self._keyboard.bind(command.bound, partial(command.perform, shell))
            elif command.on_display == "closes":
                self._keyboard.bind(command.bound, self.close)
        shell.listen(self._follow)
        shell.window.asked.connect(self._show_outcome)
        shell.window.installEventFilter(self)
        shell.window.destroyed.connect(self.deleteLater)

    def toggle(self) -> None:
        if self.isVisible():
            self.close()
            return
        others = [screen for screen in QGuiApplication.screens() if screen is not self.shell.window.screen()]
        if others:
            self.setScreen(others[0])
            self.move(others[0].geometry().topLeft())
            self.showFullScreen()
        else:
            self.show()
            self.shell.say("Drag the table display to the TV, and double-click it to fill that screen.")
        self._follow()

    def _follow(self) -> None:
        if self.isVisible():
            self._table = current_table(self.shell, self._table)
            self.view.set(self.shell, self._table)
            self.problem.hide()

    def event(self, event: QEvent) -> bool:
        # This comes just before Qt looks a key up among the shortcuts.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            plays = event.key() < Qt.Key.Key_Escape or event.key() in _ENTER
            if plays and self._table and (self.shell.table is not self._table or self.shell.place.page == LOG_PAGE):
                self.shell.window.sheets.dismiss_all()
                self.shell.show_table(self._table)  # The keys are for the table shown here, not for Home.
            self._keyboard.offer(self.shell.window.keyboard.offers if self._table else ())
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER and not event.isAutoRepeat():
            self._keyboard.press_primary()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._show_outcome()

    def _show_outcome(self) -> None:
        """Shows what a key or a click has led to: a question in the main window, or a refusal."""
        if not self.isActiveWindow():
            return
        window = self.shell.window
        if window.sheets.top:
            window.raise_()
            window.activateWindow()
        self.problem.set(" ".join(note.text for note in window.footer.notes.notes) if window.footer.refusing else "")
        show(self.problem, self.problem.text())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            self.close()
        return False
