"""Using the real window as a player does: by the words on it, with real clicks and keys."""

from collections import Counter

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QScrollArea

from assistant.cli.script import Script
from assistant.games import GAMES
from assistant.store.store import Store
from assistant.ui.kit import Button, DoNow
from assistant.ui.window import Window
from tests.support.audit import faults
from tests.support.painted import painting_faults


class Driver:
    """The `app` fixture. Outside pytest: make a QApplication, then `Driver(folder)`."""

    def __init__(self, folder, listings=GAMES):
        self.folder, self.listings = folder, listings
        self.taps = 0
        self._open()

    def _open(self):
        self.store = Store(self.folder)
        self.store.database.read("PRAGMA synchronous = OFF")  # These tests pull no plugs, and are many.
        self.window = Window(self.store, self.listings)
        self.window.add_shortcuts()
        self.shell = self.window.shell
        self.window.resize(1280, 640)
        self.window.show()
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)
        self.window.look.follow()
        self.settle()

    def close(self):
        self.window.hide()
        self.window.deleteLater()
        self.settle()
        self.store.close()

    def restart(self):
        """As after a kill: the window gets no chance to save anything."""
        self.close()
        self._open()

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def table(self):
        return self.shell.table

    @property
    def page(self):
        return self.window.stage.page

    @property
    def sheet(self):
        return self.window.sheets.top

    @property
    def message(self):
        """The open sheet's refusal, or else what the bottom bar says."""
        if self.sheet and self.sheet.problem.isVisible():
            return self.sheet.problem.text()
        return " ".join(note.text for note in self.window.footer.notes.notes)

    def load(self, *lines):
        """Plays script lines, the first a `new`, and shows the table: a quick way to a position."""
        script = Script(self.shell.library)
        for line in lines:
            script.send(line)
        self.shell.show_table(script.table)
        self.settle()

    def visible(self, kind):
        return [each for each in (self.sheet or self.window).findChildren(kind) if each.isVisible()]

    def texts(self):
        """All the words in sight."""
        texts = [each.text() for kind in (QLabel, Button, QLineEdit) for each in self.visible(kind)]
        return [text for text in (*texts, *(button.face.detail for button in self.visible(Button))) if text]

    def shows(self, words):
        return any(words in text for text in self.texts())

    def find(self, name, kind=Button):
        """The one control in sight with this accessible name or text, or else whose name or text starts so."""
        named = [(each, (each.accessibleName(), each.text())) for each in self.visible(kind)]
        found = [each for each, names in named if name == names[0]] or [each for each, names in named if name in names]
        found = found or [each for each, names in named if any(words.startswith(name) for words in names)]
        assert len(found) == 1, f"{len(found)} controls are called “{name}”; in sight: {[names for _, names in named]}"
        return found[0]

    def click(self, target):
        widget = self.find(target) if isinstance(target, str) else target
        for area in self.visible(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        self.taps += 1
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
        self.settle()

    def double_click(self, target):
        """The second click goes to whatever is then under the pointer, as it does on a desktop."""
        widget = self.find(target) if isinstance(target, str) else target
        point = widget.mapTo(self.window, widget.rect().center())
        QTest.mouseDClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        self.settle()

    def type(self, name, text, *, enter=False, confirm=True):
        """Replaces a field's text, key by key. With `confirm`, a question about a new name gets its second Enter."""
        field = self.find(name, QLineEdit)
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Backspace)
        for char in text:
            QTest.sendKeyEvent(QTest.KeyAction.Click, field, Qt.Key.Key_unknown, char, Qt.KeyboardModifier.NoModifier)
        if enter:
            QTest.keyClick(field, Qt.Key.Key_Return)
            if confirm and self.message.endswith("Press Enter again to use it as a new name."):
                QTest.keyClick(field, Qt.Key.Key_Return)
        if popup := QApplication.activePopupWidget():
            popup.hide()
        self.window.activateWindow()
        self.settle()

    def press(self, *keys):
        """“Space”, “Return”, “Ctrl+Z”: in quick succession, and then the pause that ends a typed number."""
        for each in keys:
            key = QKeySequence(each)[0]
            QTest.keyClick(QApplication.focusWidget() or self.window, key.key(), key.keyboardModifiers())
            self.settle()
        self.window.keyboard.finish_number()
        self.settle()

    def out_of_sight(self):
        """The table's instructions that the Do now area in sight (the page's or the display's) does not paint whole."""
        self.settle()
        painted = Counter(text for area in self.window.findChildren(DoNow) for text in area.painted())
        return list((Counter(instruction.text for instruction in self.table.to_do) - painted).elements())

    def look(self, theme="dark", size=(1280, 640)):
        self.window.resize(*size)
        self.settle()
        self.window.look.set_theme(theme)
        self.settle()

    def show_display(self):
        """The table display at the window's own size. Filling the test screen would rescale it a moment later."""
        size = self.window.size()
        self.press("F11")
        self.window.showNormal()
        self.window.resize(size)
        self.settle()
        self.window.look.follow()
        self.settle()

    def zoom(self, zoom):
        self.window.look.set_zoom(zoom)
        self.settle()

    def swipe(self, widget, up):
        """Drags a finger up from the middle of a widget."""
        handle, finger = self.window.windowHandle(), QTest.createTouchDevice()
        start = widget.mapTo(self.window, widget.rect().center())
        QTest.touchEvent(handle, finger, False).press(0, start, handle).commit()
        for part in range(1, 5):
            QTest.touchEvent(handle, finger, False).move(0, start - QPoint(0, up * part // 4), handle).commit()
        QTest.touchEvent(handle, finger, False).release(0, start - QPoint(0, up), handle).commit()
        self.settle()

    def painting_faults(self):
        """Numbers that are painted cut, and painted words that a screen reader does not get. Slower than `faults`."""
        self.settle()
        return painting_faults(self.window)

    def faults(self):
        self.settle()
        return faults(self.window)

    def screenshot(self, path):
        self.settle()
        assert self.window.grab().save(str(path))
