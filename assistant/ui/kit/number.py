"""Live numbers, which are never cut and show for a moment how they have changed."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from assistant.ui import theme
from assistant.ui.kit import button_face
from assistant.ui.kit.button import Button
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.text import Align, elided, set_type
from assistant.ui.theme import Role, px

_MOMENT = 1200
"""The milliseconds for which a change shows."""


def digits(value: int | None) -> str:
    return "?" if value is None else str(value).replace("-", "−")


class _RecentChange:
    """How much a number has just moved. Quick taps add up, and no timer runs once it has gone."""

    def __init__(self, owner: QWidget) -> None:
        self.by = 0
        self._owner = owner
        self._last: tuple[str, int | None] = ("", None)
        self._timer = QTimer(owner, singleShot=True, interval=_MOMENT)
        self._timer.timeout.connect(self._end)

    def follow(self, name: str, value: int | None) -> None:
        """Under another `name` it is another number in the same place, and has not changed."""
        (before_name, before), self._last = self._last, (name, value)
        if (name, value) == (before_name, before):
            return
        if (
            name == before_name
            and value is not None
            and before is not None
            and theme.motion
            and self._owner.isVisible()
        ):
            self.by += value - before
            self._timer.start()
        else:
            self._end()

    def _end(self) -> None:
        self.by = 0
        self._owner.update()


class _Numeral(NamedTuple):
    text: str
    role: Role
    tone: str
    beside: str
    change: int
    align: Align = "centre"

    def draw(self, painter: QPainter, box: QRect) -> None:
        whole = max(1, theme.text_width(self.text, self.role))
        share = min(1.0, box.width() / whole)  # With too little room it shrinks: half a number is a wrong number.
        width, gap = whole * share, px(5)
        beside = elided(theme.metrics(), self.beside, int(box.width() - width - gap))
        beside = "" if beside != self.beside and any(map(str.isdigit, self.beside)) else beside
        spare = box.width() - width - (theme.text_width(beside) + gap if beside else 0)
        left = box.left() + {"left": 0, "centre": spare / 2, "right": spare}[self.align]
        tall = theme.metrics(self.role).capHeight() * share
        base = box.top() + (box.height() + tall) / 2
        painter.setFont(theme.sized(self.role, int(theme.font(self.role).pixelSize() * share)))
        painter.setPen(theme.colour("accent" if self.change else self.tone))
        painter.drawText(QPointF(left, base), self.text)
        set_type(painter, "body", "quiet")
        painter.drawText(QPointF(left + width + gap, base), beside)
        if self.change:
            self._draw_change(painter, box, left, left + width + gap, bool(beside))

    def _draw_change(self, painter: QPainter, box: QRect, start: float, end: float, crowded: bool) -> None:
        words = f"{self.change:+}".replace("-", "−")
        width, height = theme.text_width(words, "strong"), theme.metrics("strong").height()
        after = end + width <= box.right() + 1 and (not crowded or self.role == "number")
        left = end if after else start - px(4) - width
        if left >= box.left():  # With no room on either side, the digits' colour shows it alone.
            set_type(painter, "strong", "accent")
            painter.drawText(QRectF(left, box.top() + px(2), width + 1, height), Qt.AlignmentFlag.AlignLeft, words)


def _beside_width(beside: str) -> int:
    return theme.text_width(beside) + px(6) if beside else 0


class BigNumber(QLabel):
    """A number to read across the table, with quiet words `beside` it (“of 42”). `role` is `number` or `figure`."""

    def __init__(self, name: str, role: Role = "number", *, align: Align = "left") -> None:
        super().__init__()
        self.name, self.role = name, role
        self.value: int | None = None
        self.change = _RecentChange(self)
        self._numeral = _Numeral("", role, "text", "", 0, align)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set(
        self, value: int | None, *, beside: str = "", tone: str = "text", name: str | None = None, text: str = ""
    ) -> None:
        """`text` replaces the digits (“∞”, “5+”)."""
        self.value, self.name = value, name or self.name
        self.change.follow(self.name, value)
        numeral = self._numeral._replace(text=text or digits(value), beside=beside, tone=tone)
        self.setAccessibleName(f"{self.name}: {numeral.text} {beside}".strip())
        if numeral != self._numeral:
            self._numeral = numeral
            self.setText(f"{numeral.text} {beside}".strip())
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.text_width(self._numeral.text, self.role) + 1, px(46 if self.role == "number" else 34))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() + QSize(_beside_width(self._numeral.beside), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        numeral = self._numeral._replace(change=self.change.by)
        paint_cached(self, numeral, lambda painter: numeral.draw(painter, self.rect()))


class NumberButton(Button):
    """The number in the middle of a stepper."""

    def __init__(self, on_click: Callable[[], object], role: Role) -> None:
        self.beside = ""
        super().__init__("?", on_click, "plain", role=role, height=48 if role == "number" else 40)
        self.change = _RecentChange(self)

    def show_number(self, name: str, value: int | None, text: str, beside: str, marked: bool) -> None:
        self.change.follow(name, value)
        if beside != self.beside:
            self.beside = beside
            self.updateGeometry()
            self.update()
        self.set(text, name=f"{name}: set", lit=marked)
        self.setAccessibleDescription(self.spoken())

    def spoken(self) -> str:
        by_hand = "Set by hand." if self.face.lit else ""
        return " ".join(filter(None, (f"Now {self.face.text} {self.beside}".strip() + ".", by_hand)))

    def minimumSizeHint(self) -> QSize:
        """Room for two digits at least, so that minus and plus stay put from 10 to 9."""
        return super().sizeHint().expandedTo(QSize(theme.text_width("00", self.face.role) + px(8), 0))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() + QSize(_beside_width(self.beside), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        face = self.face
        button_face.paint(self, face._replace(text=""))
        numeral = _Numeral(face.text, face.role, face.tone if face.lit else "text", self.beside, self.change.by)
        paint_cached(self, numeral, lambda painter: numeral.draw(painter, self.rect().adjusted(px(2), 0, -px(2), 0)))
