"""Telling a screen reader what has just happened, without moving its cursor."""

from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, words: str, *, urgent: bool = False) -> None:
    """An `urgent` one, such as a refusal, interrupts what is being read."""
    if words and widget.isVisible():
        # Importing a Qt class builds its enums, which the start need not wait for.
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        event = QAccessibleAnnouncementEvent(widget, words)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)
