"""Scrolling by key, which reaches words that Tab does not stop at."""

from PySide6.QtGui import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from assistant.ui.theme import px

_STEP = 40
_WAYS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_PageUp: -1,
    Qt.Key.Key_PageDown: 1,
}


def scroll_by_key(within: QWidget, key: int) -> None:
    """Moves the first area in sight that can go further that way."""
    if key not in _WAYS:
        return
    for area in within.findChildren(QScrollArea):
        bar = area.horizontalScrollBar() if key in (Qt.Key.Key_Left, Qt.Key.Key_Right) else area.verticalScrollBar()
        if area.isVisible() and bar.value() != (bar.maximum() if _WAYS[key] > 0 else bar.minimum()):
            paging = key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
            bar.setValue(bar.value() + _WAYS[key] * max(bar.pageStep() - px(_STEP) if paging else 0, px(_STEP)))
            return
