"""The display in the main window's own place, where every key and every question works as it always does."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, Qt
from PySide6.QtWidgets import QBoxLayout

from assistant.ui.display.board import Board
from assistant.ui.kit import STRETCH, Button, column, row
from assistant.ui.shell import Shell


class FullScreen(QObject):
    """Stands in for the header and the page. The bottom bar stays, with the move's notes and any refusal."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.window)
        self._shell = shell
        self.board: Board | None = None
        self._place: object = None
        self._state = Qt.WindowState.WindowNoState
        shell.listen(self._follow)

    def toggle(self) -> None:
        window = self._shell.window
        if self.board:
            self.leave()
            return
        self._place, self._state = self._where(), window.windowState()
        self._mount().set(self._shell.table)
        window.installEventFilter(self)
        window.setWindowState(self._state | Qt.WindowState.WindowFullScreen)

    def leave(self) -> None:
        window = self._shell.window
        if self.board:
            window.removeEventFilter(self)
            window.setFocus()
            self.board.hide()
            self.board.deleteLater()
            self.board = None
            window.header.show()
            window.stage.show()
            window.setWindowState(self._state)

    def _where(self) -> object:
        table = self._shell.table
        return table and (table.id, self._shell.place.page)

    def _mount(self) -> Board:
        window = self._shell.window
        window.setFocus()
        window.header.hide()
        window.stage.hide()
        self.board = Board()
        leave = Button(on_click=self.leave, kind="plain", icon="close", name="Leave the table display (Esc)")
        self.board.setLayout(column(row(STRETCH, leave), STRETCH, margin=2))
        central = window.centralWidget()
        frame = central and central.layout()
        assert isinstance(frame, QBoxLayout)
        frame.insertWidget(0, self.board, 1)
        return self.board

    def _follow(self) -> None:
        if not self.board:
            return
        if self._where() != self._place:  # A key has led to another page, which the players need to see.
            self.leave()
        else:
            rebuilt = not self._shell.window.stage.isHidden()
            (self._mount() if rebuilt else self.board).set(self._shell.table)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key()
        escape = pressed == Qt.Key.Key_Escape and not self._shell.window.sheets.top
        if escape or event.type() == QEvent.Type.Close:  # Or the app would reopen filling the screen.
            self.leave()
        return escape
