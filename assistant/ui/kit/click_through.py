"""A click beside a list of suggestions closes it. On some systems it would do no more than that."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QWidget


class ClickThrough(QObject):
    """Passes that click on to the button or field that it was aimed at. It lives as long as the popup."""

    def __init__(self, popup: QWidget) -> None:
        super().__init__(popup)
        popup.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # Or those systems that do would click twice.
        popup.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        press, release = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease
        if event.type() != press or not isinstance(event, QMouseEvent) or not isinstance(watched, QWidget):
            return False
        place, button = event.globalPosition(), event.button()
        if watched.geometry().contains(place.toPoint()):
            return False
        watched.hide()
        target = QApplication.widgetAt(place.toPoint())
        if isinstance(target, QLineEdit):
            target.setFocus()
        elif isinstance(target, QAbstractButton):
            for kind, held in ((press, button), (release, Qt.MouseButton.NoButton)):
                click = QMouseEvent(kind, target.mapFromGlobal(place), place, button, held, event.modifiers())
                QApplication.postEvent(target, click)
        return True
