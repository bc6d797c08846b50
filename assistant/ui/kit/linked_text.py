"""Running text with links in it. Qt's rich text would do, at ten times the cost, and would read a player's markup."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    Qt,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QLabel

from assistant.ui import theme
from assistant.ui.kit.host import attempt
from assistant.ui.kit.text import isolated, qt_length
from assistant.ui.theme import px


class Run(NamedTuple):
    text: str
    on_click: Callable[[], object] | None = None
    """Makes it a link, whose text must have no space that a line could break at."""


class _Link(NamedTuple):
    start: int
    end: int
    on_click: Callable[[], object]


class LinkedText(QLabel):
    """Tab goes from link to link, and Enter follows one. Its owner gives it its place."""

    def __init__(self) -> None:
        super().__init__()
        self._lines, self._ink = QTextLayout(), "text"
        self._links: list[_Link] = []
        self._current = 0
        self._pressed: _Link | None = None
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setMouseTracking(True)

    def flow(self, runs: Sequence[Run], tone: str, width: int) -> int:
        """Shows the runs, with a space after each, and returns the height that they take."""
        self._links, self._ink, self._current, start = [], tone, 0, 0
        painted = [run._replace(text=isolated(run.text)) for run in runs]
        for text, on_click in painted:
            end = start + qt_length(text)
            if on_click:
                self._links.append(_Link(start, end, on_click))
            start = end + 1
        self.setText(" ".join(run.text for run in runs))
        words = " ".join(run.text for run in painted)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self._links else Qt.FocusPolicy.NoFocus)
        self._lines = lines = QTextLayout(words, theme.font())
        option = QTextOption()
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)  # Even if it starts with a name in Hebrew.
        lines.setTextOption(option)
        lines.setCacheEnabled(True)
        lines.setFormats([_underlined(link) for link in self._links])
        height, pitch = 0, theme.metrics().lineSpacing()
        lines.beginLayout()
        while words and (line := lines.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, height))
            height += pitch
        lines.endLayout()
        self.update()
        return height

    @property
    def widest(self) -> float:
        """More than the width if one word is."""
        return max((self._lines.lineAt(n).naturalTextWidth() for n in range(self._lines.lineCount())), default=0)

    def place_of(self, index: int) -> QRectF:
        link = self._links[index]
        line = self._lines.lineForTextPosition(link.start)
        left, right = sorted(line.cursorToX(at)[0] for at in (link.start, link.end))  # type: ignore[index]
        return QRectF(left, line.y(), right - left, line.height())

    def _link_at(self, point: QPointF) -> _Link | None:
        reach = px(6)
        near = (self.place_of(index).adjusted(-reach, 0, reach, 0) for index in range(len(self._links)))
        return next((link for link, place in zip(self._links, near, strict=True) if place.contains(point)), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over = self._link_at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if over else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._link_at(event.position()) if event.button() == Qt.MouseButton.LeftButton else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has done what there was to do."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and pressed == self._link_at(event.position()):
            attempt(self, pressed.on_click)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._current = 0 if event.reason() == Qt.FocusReason.TabFocusReason else len(self._links) - 1
        self.update()

    def focusNextPrevChild(self, next: bool) -> bool:
        wanted = self._current + (1 if next else -1)
        if not 0 <= wanted < len(self._links):
            return super().focusNextPrevChild(next)
        self._current = wanted
        self.update()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._links and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            attempt(self, self._links[self._current].on_click)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(theme.colour(self._ink))
            self._lines.draw(painter, QPointF())
            if self._links and self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.colour("text"), 2))
                painter.drawRoundedRect(self.place_of(self._current).adjusted(-2, 1, 2, 0), px(4), px(4))


def _underlined(link: _Link) -> QTextLayout.FormatRange:
    marked = QTextLayout.FormatRange()
    marked.start, marked.length = link.start, link.end - link.start
    marked.format.setForeground(theme.colour("accent"))
    marked.format.setFontUnderline(True)
    return marked
