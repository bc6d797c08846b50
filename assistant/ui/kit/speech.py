"""Telling a screen reader what has just happened, without moving its cursor."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleStateChangeEvent
from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, words: str, *, urgent: bool = False) -> None:
    """An `urgent` one, such as a refusal, interrupts what is being read."""
    if words and widget.isVisible():
        event = QAccessibleAnnouncementEvent(widget, words)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)


def announce_dimming(widget: QWidget) -> None:
    """Tells a reader that keeps its own copy of the window that a control has been dimmed, or is so no longer."""
    if QAccessible.isActive():
        changed = QAccessible.State()
        changed.disabled = True
        QAccessible.updateAccessibility(QAccessibleStateChangeEvent(widget, changed))
