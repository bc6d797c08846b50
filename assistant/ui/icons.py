"""Our own SVG icons, in any tone."""

from functools import cache

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QIcon, QPainter, QPixmap, Qt
from PySide6.QtSvg import QSvgRenderer

from assistant.core.resources import resource
from assistant.ui import theme


@cache
def _renderer(name: str, code: str) -> QSvgRenderer:
    return QSvgRenderer(resource("icons", f"{name}.svg").read_bytes().replace(b"currentColor", code.encode()))


def draw_icon(painter: QPainter, name: str, where: QRect | QRectF, tone: str = "text") -> None:
    """`name` is a file in resources/icons; `../<game>/icons/x` reaches a game's own."""
    _renderer(name, theme.colour(tone).name()).render(painter, QRectF(where))


def picture(name: str, size: int, tone: str = "text") -> QPixmap:
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw_icon(painter, name, pixmap.rect(), tone)
    return pixmap


def app_icon() -> QIcon:
    return QIcon(picture("app", 128))
