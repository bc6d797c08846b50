"""Finding what is wrong with a screen: clipped text, scrolling, nameless controls, text taken for markup."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLabel, QLineEdit, QScrollArea, QWidget

from assistant.ui.frame.sheet import Sheet
from assistant.ui.kit import BigNumber, Button, Text


def _describe(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} “{(widget.accessibleName() or text)[:60]}”"


def _cut(widget):
    if isinstance(widget, Text) and widget.wordWrap():
        needed = widget.fontMetrics().boundingRect(widget.contentsRect(), Qt.TextFlag.TextWordWrap, widget.text())
        return bool(widget.text()) and (needed.height() > widget.height() + 1 or needed.width() > widget.width() + 1)
    if isinstance(widget, BigNumber):
        return widget.width() < widget.minimumSizeHint().width() or widget.height() < widget.sizeHint().height()
    if isinstance(widget, Text | Button):
        needed = widget.minimumSizeHint() if isinstance(widget, Button) else widget.sizeHint()
        short = widget.height() < min(widget.sizeHint().height(), widget.maximumHeight()) - 1
        return bool(widget.text()) and (short or (not widget.may_elide and widget.width() < needed.width()))
    return False


def _outside(widget):
    """Whether it reaches past an ancestor, other than by being scrolled."""
    parent = widget.parentWidget()
    while parent and not isinstance(parent.parentWidget(), QScrollArea):
        if not parent.rect().contains(QRect(widget.mapTo(parent, QPoint()), widget.size())):
            return True
        parent = parent.parentWidget()
    return False


def faults(window):
    """What is wrong with what the window shows now."""
    found = []
    page = window.stage.page
    holder = page.parentWidget()
    zoomed = window.look.zoom > 1  # A zoomed page may scroll either way.
    if not zoomed and (page.width() > holder.width() or page.height() > holder.height()):
        found.append(f"the page needs {page.width()}x{page.height()} and has {holder.width()}x{holder.height()}")
    for widget in window.findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not window:
            continue
        if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum() and not zoomed:
            found.append("a list scrolls sideways")
        if isinstance(widget, Sheet) and not widget.accessibleName():
            found.append("a sheet has no accessible name")
        if not isinstance(widget, QLabel | QAbstractButton | QLineEdit | QAbstractItemView):
            continue
        if _cut(widget) or _outside(widget):
            found.append(f"{_describe(widget)} is clipped")
        if isinstance(widget, QLabel):
            if widget.textFormat() != Qt.TextFormat.PlainText:
                found.append(f"{_describe(widget)} would take a player's text for markup")
        elif not (widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())):
            found.append(f"{_describe(widget)} has no accessible name")
        elif isinstance(widget, QAbstractButton) and not isinstance(widget, Button) and "&" in widget.text():
            found.append(f"{_describe(widget)} would take an ampersand for a shortcut")
    return found
