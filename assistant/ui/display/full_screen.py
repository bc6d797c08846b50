"""The display in the main window's own place, where every key and every question works as it always does."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from assistant.ui.display.view import TableView
from assistant.ui.frame.offers import OfferBar
from assistant.ui.keys import CHOICES
from assistant.ui.kit import STRETCH, Button, boxed, column, row, show
from assistant.ui.place import LOG_PAGE
from assistant.ui.shell import Shell


class _View(QWidget):
    """The board, and under it the numbered answers to a question that the hidden page is asking."""

    def __init__(self, leave: Callable[[], None]) -> None:
        super().__init__()
        self._table, self._answers = TableView(), OfferBar(height=52)
        self._strip = boxed(row(STRETCH, self._answers, STRETCH, margin=(16, 8)))
        way_out = Button(on_click=leave, kind="plain", icon="close", name="Leave the table display (Esc)")
        self._table.board.setLayout(column(row(way_out, STRETCH), STRETCH, margin=2))
        self.setLayout(column((self._table, 1), self._strip, gap=0))

    def set(self, shell: Shell) -> None:
        page, digits = shell.window.stage.page, {"0", *(key.keys for key in CHOICES)}
        numbered = [each for each in (page.offers() if page else ()) if each.key and each.key.keys in digits]
        # A page that takes all nine digits is using them as a keypad, not asking anything.
        answers = [each._replace(in_bar=True) for each in numbered if not each.in_bar and len(numbered) < len(CHOICES)]
        self._table.set(shell, shell.table)
        self._answers.offer([each._replace(key=None) if each.text[:1].isdigit() else each for each in answers])
        show(self._strip, answers)


class FullScreen(QObject):
    """Stands in for the header and the page. The bottom bar stays, with the move's notes and any refusal."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.window)
        self._shell = shell
        self.view: _View | None = None
        self._place: object = None
        self._state = Qt.WindowState.WindowNoState
        shell.listen(self._follow)

    def toggle(self) -> None:
        window = self._shell.window
        if self.view:
            self.leave()
            return
        if self._shell.place.page == LOG_PAGE:  # The bottom bar must have the buttons and keys of play.
            self._shell.go("")
        self._place, self._state = self._where(), window.windowState()
        self._mount().set(self._shell)
        window.installEventFilter(self)
        window.setWindowState(self._state | Qt.WindowState.WindowFullScreen)

    def leave(self) -> None:
        window = self._shell.window
        if self.view:
            window.removeEventFilter(self)
            window.setFocus()
            self.view.hide()
            self.view.deleteLater()
            self.view = None
            window.header.show()
            window.stage.show()
            window.setWindowState(self._state)

    def _where(self) -> object:
        table = self._shell.table
        return table and (table.id, self._shell.place.page)

    def _mount(self) -> _View:
        window = self._shell.window
        window.setFocus()
        window.header.hide()
        window.stage.hide()
        self.view = _View(self.leave)
        central = window.centralWidget()
        frame = central and central.layout()
        assert isinstance(frame, QBoxLayout)
        frame.insertWidget(0, self.view, 1)
        return self.view

    def _follow(self) -> None:
        if not self.view:
            return
        if self._where() != self._place:  # A key has led to another page, which the players need to see.
            self.leave()
        else:
            rebuilt = not self._shell.window.stage.isHidden()
            (self._mount() if rebuilt else self.view).set(self._shell)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key()
        escape = pressed == Qt.Key.Key_Escape and not self._shell.window.sheets.top
        if escape or event.type() == QEvent.Type.Close:  # Or the app would reopen filling the screen.
            self.leave()
        return escape
