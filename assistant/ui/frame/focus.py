"""Tab follows the layout. Qt's own order is that of creation, and pages and rows are made as they are needed."""

from collections.abc import Iterator

from PySide6.QtGui import Qt
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for index in range(layout.count() if layout else 0):
        if layout and (item := layout.itemAt(index)):
            widget = item.widget()
            yield from [widget] if widget else _laid_out(item.layout())


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if not widget.isVisible() or not widget.isEnabled():
        return
    if widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value:
        yield widget
    children = [each for each in widget.children() if isinstance(each, QWidget) and not each.isWindow()]
    for child in dict.fromkeys([*_laid_out(widget.layout()), *children]):
        yield from _stops(child)


def move_focus(within: QWidget, first: QWidget, forward: bool) -> bool:
    """Focuses the next control of `within`; with none focused, the first one of `first`."""
    stops = list(_stops(within))
    if not stops:
        return False
    focused = QApplication.focusWidget()
    if focused in stops:
        target = stops[(stops.index(focused) + (1 if forward else -1)) % len(stops)]
    else:
        target = next(_stops(first), stops[0]) if forward else stops[-1]
    target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    for area in within.findChildren(QScrollArea):
        if area.isAncestorOf(target):
            area.ensureWidgetVisible(target)
    return True
