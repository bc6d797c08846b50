"""One line of a dashboard: a title, and its text flowed into the room that there is."""

from functools import lru_cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QSizePolicy

from assistant.ui import theme
from assistant.ui.kit import Button, tip
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.text import elided, fitted, set_type
from assistant.ui.theme import Role, metrics, px

UNCHECKED = "* From one fan source: check your card."


def brief_title(title: str) -> str:
    """“Special” or “Plot”, where a line's whole title would not fit."""
    return title.removesuffix(" rule").removeprefix("Villainous ")


@lru_cache(maxsize=256)
def _flowed(text: str, indent: int, width: int, most: int, _scale: float) -> tuple[str, ...]:
    """At most so many lines, the first of them indented."""
    body, words, count = metrics(), text.split(), 0
    if most == 1:
        return (elided(body, text, width - indent),)
    while count < len(words) and indent + body.horizontalAdvance(" ".join(words[: count + 1])) <= width:
        count += 1
    return (" ".join(words[:count]), *fitted(body, " ".join(words[count:]), width, most - 1).splitlines())


class DashboardLine(Button):
    """A click edits it. Its title stands above the text if it is `stacked`, or else before it."""

    title_role: Role = "heading"
    title_tone = "villain"

    def __init__(self) -> None:
        super().__init__(kind="plain", elide=True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._title, self._text, self._known, self._room, self._stacked = "", "", True, 0, False

    @property
    def words(self) -> tuple[str, str, bool, int, bool]:
        """All that `paint_words` reads."""
        return self._title, self._text, self._known, self._room, self._stacked

    def show_line(self, title: str, text: str, source: str, room: int = 0, *, stacked: bool = False) -> None:
        """`room` is the width that it will have, for its size hint."""
        shown = title, f"{text}*" if source == "unchecked" else text, source != "unknown", room, stacked
        if shown != self.words:
            self._title, self._text, self._known, self._room, self._stacked = shown
            self.set(name=f"{title}: {text}")
            self.updateGeometry()
            self.update()

    def _indent(self, width: int, stacked: bool) -> int:
        return width if stacked else metrics(self.title_role).horizontalAdvance(self._title) + px(8)

    def sizeHint(self) -> QSize:
        lines = _flowed(self._text, self._indent(self._room, self._stacked), self._room, 4, theme.scale)
        return QSize(self._room, len(lines) * metrics().height() + px(20 if self._stacked else 10))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, (1 + self._stacked) * metrics().height() + px(1))

    def enterEvent(self, event: object) -> None:
        tip(self, f"{self.accessibleName()}\nClick to check or change it.")

    def paint_words(self, painter: QPainter, left: int, width: int, *, stacked: bool) -> None:
        pitch, indent = metrics().height(), self._indent(width, stacked)
        lines = _flowed(self._text, indent, width, max(1, self.height() // pitch), theme.scale)
        top = (self.height() - len(lines) * pitch) // 2 + metrics().ascent()
        set_type(painter, self.title_role, self.title_tone)
        painter.drawText(left, top, elided(metrics(self.title_role), self._title, width))
        set_type(painter, "body", "text" if self._known else "quiet")
        for number, words in enumerate(lines):
            painter.drawText(left + (0 if number else indent), top + number * pitch, words)
        if self.hasFocus():
            painter.setPen(QPen(theme.colour("text"), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), px(6), px(6))

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, (self.words, self.hasFocus()), self._paint)

    def _paint(self, painter: QPainter) -> None:
        self.paint_words(painter, 0, self.width(), stacked=self._stacked)
