"""A cache of painted widgets. It is needed because a sheet that opens or closes repaints the whole page beneath it."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil

from PySide6.QtGui import QPainter, QPixmap, Qt
from PySide6.QtWidgets import QWidget

from assistant.core.moved import answer_moved_names
from assistant.ui import theme

Draw = Callable[[QPainter], object]

_MOST_PIXELS = 3_000_000
"""At scale 1, on an ordinary screen: about two live pages."""


class _Pictures:
    """Holds the pictures that were used last."""

    def __init__(self) -> None:
        self._cached: OrderedDict[object, tuple[QPixmap, float]] = OrderedDict()
        self._pixels = 0.0

    def of(self, widget: QWidget, shown: Hashable, draw: Draw) -> QPixmap:
        width, height, ratio = widget.width(), widget.height(), widget.devicePixelRatio()
        key = (type(widget), draw.__name__, shown, width, height, ratio, theme.dark, theme.scale, theme.accent)
        if found := self._cached.get(key):
            self._cached.move_to_end(key)
            return found[0]
        picture, pixels = _painted(width, height, ratio, draw), width * height / theme.scale**2
        self._cached[key] = picture, pixels
        self._pixels += pixels
        while self._pixels > _MOST_PIXELS:
            self._pixels -= self._cached.popitem(last=False)[1][1]
        return picture


_pictures = _Pictures()


def _painted(width: int, height: int, ratio: float, draw: Draw) -> QPixmap:
    picture = QPixmap(ceil(width * ratio), ceil(height * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter)
    return picture


def paint_cached(widget: QWidget, shown: Hashable, draw: Draw) -> None:
    """Call it in a `paintEvent`. `shown` must hold all that `draw` reads, but for the widget's size and the theme."""
    picture = _pictures.of(widget, shown, draw)
    painter = QPainter(widget)
    painter.drawPixmap(0, 0, picture)
    painter.end()


answer_moved_names(__name__)
