"""Text that is always shown as typed."""

import re
from collections.abc import Hashable
from html import escape
from typing import Literal

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip, QWidget

from assistant.ui import theme
from assistant.ui.kit.picture import paint_cached
from assistant.ui.theme import Role

Align = Literal["left", "centre", "right"]
ALIGN = {
    "left": Qt.AlignmentFlag.AlignLeft,
    "centre": Qt.AlignmentFlag.AlignHCenter,
    "right": Qt.AlignmentFlag.AlignRight,
}
_MOST_HEIGHTS = 8
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_NAME = re.compile(f"\u200e?({_RIGHT_TO_LEFT}+(?:[ '\"’.\u200c\u200d-]{{1,2}}{_RIGHT_TO_LEFT}+)*)\u200e?")

_TIP_DELAY = 700
"""In milliseconds: long enough that tabbing past shows nothing."""


def isolated(text: str) -> str:
    """`text` for painting: a name in Hebrew or Arabic reads its own way, and leaves the sentence around it in order."""
    return text if text.isascii() else _NAME.sub("\u200e\\1\u200e", text)


def qt_length(text: str) -> int:
    """The length of `text` as Qt counts it, in UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def tip(widget: QWidget, text: str) -> None:
    """Sets a tooltip. Qt would take a player's `<b>` in one for markup."""
    widget.setToolTip(f"<qt>{escape(isolated(text))}</qt>".replace("\n", "<br>") if text else "")


def show_tip(widget: QWidget) -> None:
    """Shows its tooltip under it, for a player who has come by Tab and has no pointer to rest on it."""

    def show() -> None:
        if widget.hasFocus():
            QToolTip.showText(widget.mapToGlobal(widget.rect().bottomLeft()), widget.toolTip(), widget)

    QTimer.singleShot(_TIP_DELAY, widget, show)


def set_type(painter: QPainter, role: Role = "body", tone: str = "text") -> None:
    """The font and colour of the text that is painted next."""
    painter.setFont(theme.font(role))
    painter.setPen(theme.colour(tone))


def elided(metrics: QFontMetrics, text: str, width: int) -> str:
    # Measured in whole pixels first, as size hints are: elidedText() would cut text that is a fraction wider.
    fits = metrics.horizontalAdvance(text) <= width
    if fits:
        return isolated(text)
    cut = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    if text[len(cut) - 1 : len(cut)].isdecimal():  # “2…” for 25 would be a wrong number.
        cut = re.sub(r"\d+…$", "…", cut)
    return isolated(cut)


def fitted(metrics: QFontMetrics, text: str, width: int, lines: int) -> str:
    """`text` broken into at most so many lines, the last one elided."""
    words, done = text.split(), list[str]()
    while words and len(done) < lines - 1:
        count = 1
        while count < len(words) and metrics.horizontalAdvance(" ".join(words[: count + 1])) <= width:
            count += 1
        done.append(elided(metrics, " ".join(words[:count]), width))
        words = words[count:]
    return "\n".join([*done, elided(metrics, " ".join(words), width)] if words else done)


class Text(QLabel):
    """One line that always fits, unless it may `elide` (names), `wrap` freely, or fill so many `lines` and elide."""

    def __init__(
        self,
        text: str = "",
        role: Role = "body",
        tone: str | None = None,
        *,
        elide: bool = False,
        wrap: bool = False,
        lines: int = 1,
        align: Align = "left",
    ) -> None:
        super().__init__()
        self.role = role
        self.tone = tone or ("quiet" if role == "heading" else "text")
        self.may_elide = elide or lines > 1
        self.lines = lines
        self._manner: Hashable = None
        """Read at the first paint: give a Text its own font size or margins before that."""
        self._heights: dict[tuple[str, Role, int], int] = {}
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(theme.font(role))
        self.setWordWrap(wrap)
        down = Qt.AlignmentFlag.AlignTop if lines > 1 else Qt.AlignmentFlag.AlignVCenter
        self.setAlignment(ALIGN[align] | down)
        if self.may_elide:
            self.setMinimumWidth(theme.px(24))
        if lines > 1:
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.setFixedHeight(theme.metrics(role).lineSpacing() * lines + 1)
        elif role == "number":
            # Digits have no descenders, and the room is wanted.
            self.setFixedHeight(theme.px(46))
        self.setText(text)

    def set(self, text: str, tone: str | None = None) -> None:
        self.setText(text)
        if tone and tone != self.tone:
            self.tone = tone
            self.update()

    def set_role(self, role: Role) -> None:
        if role != self.role:
            self.role, self._manner = role, None
            self.setFont(theme.font(role))

    def heightForWidth(self, width: int) -> int:
        """A layout asks many times over, and QLabel would break the lines anew each time."""
        key = (self.text(), self.role, width)
        if key not in self._heights:
            if len(self._heights) >= _MOST_HEIGHTS:
                self._heights.clear()
            self._heights[key] = super().heightForWidth(width)
        return self._heights[key]

    def shown(self) -> str:
        """The text as it is painted."""
        if not self.may_elide:
            return isolated(self.text())
        return fitted(theme.metrics(self.role), self.text(), self.width(), self.lines)

    def enterEvent(self, event: QEvent) -> None:
        if self.may_elide and "…" in self.shown():
            tip(self, self.text())
        elif self.may_elide:
            tip(self, "")

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._manner is None:
            margins = self.contentsMargins()
            edges = margins.left(), margins.top(), margins.right(), margins.bottom()
            self._manner = self.role, self.font().pixelSize(), edges, self.alignment().value, self.wordWrap()
        paint_cached(self, (self.text(), self.tone, self.lines, self.may_elide, self._manner), self._paint)

    def _paint(self, painter: QPainter) -> None:
        painter.setFont(self.font())
        painter.setPen(theme.colour(self.tone))
        wrap = Qt.TextFlag.TextWordWrap.value if self.wordWrap() else 0
        painter.drawText(self.contentsRect(), self.alignment().value | wrap, self.shown())
