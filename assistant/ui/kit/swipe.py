"""Scrolling by dragging, so that a finger can move every list."""

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF
from PySide6.QtGui import QInputDevice, QMouseEvent, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QLineEdit, QScrollBar, QTextEdit, QWidget
from shiboken6 import isValid

_SLOP = 16
"""The pixels that a pointer may stray and still tap."""
_NOWHERE = QPointF(-10_000, -10_000)


class Swipe(QObject):
    """Watches a window that is showing. A drag scrolls whatever is under it, and presses nothing.

    QScroller would have to be given each list, and holds back every press in one until it knows what the press is.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._start = QPoint()
        self._pressed: QWidget | None = None
        self._bars: list[tuple[QScrollBar, int]] = []
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        point = event.position().toPoint()
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            self._start, self._bars = point, []
            self._pressed = self._window.childAt(point) if event.button() == Qt.MouseButton.LeftButton else None
        elif event.type() == QEvent.Type.MouseMove and self._pressed and event.buttons():
            return self._drag(point - self._start, event.deviceType() == QInputDevice.DeviceType.TouchScreen)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            swiped, self._pressed, self._bars = bool(self._bars), None, []
            if swiped:  # Let go of far away, the pressed control comes up without acting.
                away = QMouseEvent(event.type(), _NOWHERE, _NOWHERE, event.button(), event.buttons(), event.modifiers())
                QApplication.sendEvent(watched, away)
            return swiped
        return False

    def _drag(self, moved: QPoint, by_finger: bool) -> bool:
        if not self._bars and moved.manhattanLength() > _SLOP and self._pressed and isValid(self._pressed):
            self._bars = [(bar, bar.value()) for bar in _bars_around(self._pressed, by_finger)]
        left = {Qt.Orientation.Vertical: -moved.y(), Qt.Orientation.Horizontal: -moved.x()}
        for bar, start in self._bars:
            if isValid(bar):  # What a list at its end cannot take moves the page around it.
                bar.setValue(start + left[bar.orientation()])
                left[bar.orientation()] -= bar.value() - start
        return bool(self._bars)


def _bars_around(pressed: QWidget, by_finger: bool) -> list[QScrollBar]:
    """The bars that have somewhere to go, the nearest first."""
    found: list[QScrollBar] = []
    widget: QWidget | None = pressed
    while widget:
        # A mouse that is dragged over text selects it.
        if isinstance(widget, QScrollBar) or (isinstance(widget, QLineEdit | QTextEdit) and not by_finger):
            return []
        if isinstance(widget, QAbstractScrollArea):
            found += [bar for bar in (widget.verticalScrollBar(), widget.horizontalScrollBar()) if bar.maximum()]
        widget = None if widget.isWindow() else widget.parentWidget()
    return found
