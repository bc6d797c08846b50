"""Painting once, and keeping the result: a sheet that opens or closes repaints the whole page beneath it."""

from collections.abc import Callable
from math import ceil

from PySide6.QtGui import QPainter, QPixmap, Qt


def painted(size: tuple[int, int], ratio: float, paint: Callable[[QPainter], object]) -> QPixmap:
    picture = QPixmap(ceil(size[0] * ratio), ceil(size[1] * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    return picture
