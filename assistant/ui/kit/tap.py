"""A tap on a widget that is not a button."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QMouseEvent, Qt

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget as _Widget
else:
    _Widget = object  # A class can have only one Qt widget among its bases.


class Tappable(_Widget):
    """Calls `tapped` when the left button is pressed and released on a widget. List it before the widget's base."""

    _pressed = False

    def tapped(self) -> None:
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A press alone does nothing, since it may begin a swipe."""
        self._pressed = event.button() == Qt.MouseButton.LeftButton

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, False
        if pressed and self.rect().contains(event.position().toPoint()):
            self.tapped()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It is dropped: the first click may have been on something else that stood here."""
