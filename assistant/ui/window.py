"""The main window: header, page and footer, kept in line with the shell's place."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMargins, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QResizeEvent,
    QShowEvent,
    Qt,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from assistant.core.listing import Listing
from assistant.core.play import Note
from assistant.core.refusal import Refusal
from assistant.store.store import Store
from assistant.ui import theme
from assistant.ui.commands import COMMANDS
from assistant.ui.frame.focus import move_focus
from assistant.ui.frame.footer import Footer
from assistant.ui.frame.header import Header
from assistant.ui.frame.keyboard import Keyboard
from assistant.ui.frame.new_steps import NewSteps
from assistant.ui.frame.scrolling import scroll_by_key
from assistant.ui.frame.sheet import Sheets
from assistant.ui.frame.stage import Stage
from assistant.ui.kit import Field, attempt, boxed, column
from assistant.ui.kit.button_speech import expose_buttons
from assistant.ui.kit.swipe import Swipe
from assistant.ui.look import SMALLEST, Look
from assistant.ui.offer import Offer
from assistant.ui.page import Page
from assistant.ui.place import HOME
from assistant.ui.shell import Shell


class Window(QMainWindow):
    """Pages reach it through its `shell`."""

    asked = Signal()
    """A sheet has opened or a refusal is showing, which the players must see."""
    backup_wanted = Signal()
    """An import or a restore has changed much at once."""

    def __init__(self, store: Store, listings: Sequence[Listing]) -> None:
        super().__init__()
        expose_buttons()
        self.commands = COMMANDS
        """For the menu, search and the sheet of keys, which are commands themselves."""
        self.shell = Shell(self, store, listings)
        self.look: Look = Look(self.shell, self._restyle)
        self.keyboard = Keyboard(self, self._show_typed)
        self.sheets = Sheets(self, self._offer_keys)
        self._offers: Sequence[Offer] = ()
        self._waking = False
        self._replaced: list[QWidget] = []
        self._swipe: Swipe | None = None
        self._resized = QTimer(self, singleShot=True, interval=120)
        self._resized.timeout.connect(self._follow_look)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_look)
        self.setWindowTitle("Table Assistant")
        self.setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMinimumSize(800, 480)
        self.resize(SMALLEST.boundedTo(self.screen().availableSize().shrunkBy(QMargins(0, 32, 0, 0))))
        self.restoreGeometry(QByteArray.fromBase64(self.shell.settings.get("geometry", "").encode(errors="ignore")))
        self.rebuild()

    def add_shortcuts(self) -> None:
        """The commands' keys, which can wait for the first paint."""
        for command in COMMANDS:
            if command.keys:
                self.keyboard.bind(command.bound, partial(command.perform, self.shell))
        for number, listing in enumerate(self.shell.library.listings, 2):
            self.keyboard.bind((f"Ctrl+{number}",), partial(self._show_tab, listing.id))

    def _show_tab(self, tab: str) -> None:
        self.sheets.dismiss_all()
        self.shell.go(tab=tab)

    def _restyle(self) -> None:
        """Takes on another zoom or theme, and keeps whatever is half typed."""
        reopeners, focused = self.sheets.reopeners(), self.focusWidget()
        if reopeners is None:
            self._follow_look()
            self.shell.refuse(Refusal("The new look comes when you close this, so that what you typed is not lost."))
            return
        name = typed = ""
        if isinstance(focused, Field) and focused.isModified() and not self.sheets.top:
            name, typed = focused.accessibleName(), focused.text()
        self._build(keep_old=bool(reopeners))
        for reopen in reopeners:
            reopen()
        for field in self.stage.findChildren(Field) if name else ():
            if field.accessibleName() == name:
                field.go_on_with(typed)

    def rebuild(self) -> None:
        """Makes everything in the window again, in the look that it should now have."""
        self._build(keep_old=False)

    def _build(self, *, keep_old: bool) -> None:
        self.sheets.dismiss_all()
        self.look.apply()
        theme.motion = self.shell.settings.get("motion", True) is not False
        self.setFocus()
        if old := self.takeCentralWidget():
            old.setParent(self)  # The button that asked for this is in it, and still needs its window.
            old.hide()
            self._replaced.append(old)
        while self._replaced and not keep_old:  # A question that stays open answers to the page that asked it.
            self._replaced.pop().deleteLater()
        self.header, self.stage, self.footer = Header(self.shell), Stage(self.shell), Footer(self._show_notes)
        self._new_steps = NewSteps(self.stage, self.footer)
        self._frame: QWidget = boxed(column(self.header, (self.stage, 1), self.footer, gap=0))
        self.setCentralWidget(self._frame)
        if not self.shell.listing:
            self.shell.place.go(HOME)
        self.shell.refresh()

    def refresh(self) -> None:
        shell, table = self.shell, self.shell.table
        if theme.accent != shell.place.tab:
            theme.accent = shell.place.tab
            self.update()
        page = self.stage.refresh()
        self.header.refresh(self.stage.pages)
        self._offers = page.all_offers()
        self._offer_keys()
        notes = self._notes_for(page)
        moment = (table.id, table.row.revision, notes) if table else (shell.place.tab, shell.place.page)
        with self.footer.changing():
            self.footer.offer(self._offers)
            self.footer.show_turn(page.whose_turn())
            self.footer.show_status(page.status())
            self.footer.follow(moment, notes, keep_refusal=self._waking)
            for _ in range(4):  # Each pass lays out one level further up. Left for later, each would paint again.
                QGuiApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        # After a tap on the page itself, nothing may move under the pointer.
        self._new_steps.follow(page.shown_do_now, may_scroll=self.keyboard.acting or not self.stage.underMouse())

    def _notes_for(self, page: Page) -> Sequence[Note]:
        """Instructions are left to the Do now area, on a page that has one and cannot scroll it away."""
        table = self.shell.table
        if table is None or page.lists_notes():
            return ()
        return table.records if page.shown_do_now and not self.stage.scrolls else table.notes

    def _offer_keys(self) -> None:
        if self.keyboard.typed:  # Said afterwards, or the notes of the click's own move would replace it.
            QTimer.singleShot(0, self, partial(self._say_dropped, self.keyboard.typed))
        self.keyboard.drop_number()
        self.keyboard.offer(self.sheets.top.offers if self.sheets.top else self._offers)
        if self.sheets.top:
            self.asked.emit()

    def _show_typed(self, digits: str) -> None:
        self.footer.show_typed(digits)

    def _say_dropped(self, digits: str) -> None:
        if not self.footer.refusing:
            self.footer.show_notes(
                [Note(f"The {digits} that you typed was not entered.", ""), *self.footer.notes.notes]
            )

    def _show_notes(self, notes: Sequence[Note]) -> None:
        from assistant.ui.reading import show_notes

        show_notes(self.shell, notes)

    def _follow_look(self) -> None:
        if self.sheets.top:  # A rebuild would close it, with whatever has been typed in it.
            self.sheets.top.dismissed.connect(self._resized.start, Qt.ConnectionType.SingleShotConnection)
        else:
            self.look.follow()

    def take_file(self, path: Path) -> None:
        """A dropped file goes to the visible page, or else is imported. A BG Stats backup is never a page's."""
        from assistant.store.bgstats.backup_file import is_backup

        if is_backup(path) or not (self.stage.page and self.stage.page.take_file(path)):
            from assistant.ui.settings.transfer import import_file

            import_file(self.shell, path)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would repaint the whole window, at every click."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """As `focusInEvent`."""

    def focusNextPrevChild(self, next: bool) -> bool:
        sheet, focused = self.sheets.top, self.focusWidget()
        if focused and not focused.isVisible():  # Qt would pass it to another button, for the next Enter to press.
            (sheet or self).setFocus()
            return True
        return move_focus(sheet or self._frame, sheet.content if sheet else self.stage, next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.sheets.top:
            self.sheets.top.dismiss()
        elif event.key() == Qt.Key.Key_Escape:
            self.keyboard.drop_number()
            self.setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.keyboard.press_primary()
        else:
            scroll_by_key(self.sheets.top or self.stage, event.key())

    def showEvent(self, event: QShowEvent) -> None:
        self._swipe = self._swipe or Swipe(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sheets.fit()
        if event.oldSize().isValid():
            self._resized.start()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            # This also comes just after a file dialog, when the bar may already say why its file was refused.
            self._waking = True
            try:
                attempt(self, self.shell.catch_up)
            finally:
                self._waking = False

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                attempt(self, self.take_file, Path(url.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.setFocus()  # A field that is being typed in commits.
        self._resized.stop()
        self.shell.settings.put("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
