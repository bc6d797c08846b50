"""The keyboard's top row acts as digits on layouts, such as AZERTY, that keep the digits behind Shift."""

import sys

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, Qt
from PySide6.QtWidgets import QWidget

# The system's codes for the keys that carry 1 to 9 and 0. They go by a key's place, whatever the layout.
_CODES = {"win32": tuple(range(2, 12)), "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)}
ROW = _CODES.get(sys.platform, tuple(range(10, 20)))


def _as_digit(event: QKeyEvent) -> QKeySequence | None:
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    held = {Qt.KeyboardModifier.NoModifier: "", Qt.KeyboardModifier.ControlModifier: "Ctrl+"}.get(event.modifiers())
    if code not in ROW or held is None or event.isAutoRepeat():
        return None
    return QKeySequence(held + "1234567890"[ROW.index(code)])


class DigitRow(QObject):
    """It sees only the keys that reach the window, which are those that no field and no shortcut has taken."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and (keys := _as_digit(event)):
            for shortcut in watched.findChildren(QShortcut):
                if shortcut.parent() is watched and shortcut.isEnabled() and keys == shortcut.key():
                    shortcut.activated.emit()
                    return True
        return False
