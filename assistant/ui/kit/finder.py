"""The field over a list."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent, Qt
from PySide6.QtWidgets import QApplication, QWidget

from assistant.ui.kit.field import Field

_STEERING = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Return,
    Qt.Key.Key_Enter,
)


class Finder(Field):
    """The arrows and Enter work the list, while the letters stay here."""

    def __init__(
        self, name: str, lines: QWidget, on_edit: Callable[[str], object], text: str = "", hint: str | None = None
    ) -> None:
        super().__init__(name, text, placeholder=hint, on_edit=on_edit)
        self._lines = lines
        self.setMaxLength(200)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEERING:
            QApplication.sendEvent(self._lines, event)
            event.accept()
        else:
            super().keyPressEvent(event)
