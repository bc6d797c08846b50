"""A number that says what it counts, between its minus and plus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.ui import theme
from assistant.ui.kit import Button, button_face, row
from assistant.ui.kit.text import set_type
from assistant.ui.theme import Role, px

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Gauge(Button):
    """With a limit, it has a bar that shows how near the number is to it."""

    def __init__(
        self, on_click: Callable[[], object] | None = None, *, role: Role = "number", height: int = 52, before: str = ""
    ) -> None:
        super().__init__("", on_click, role=role, height=height, elide=True)
        self._before = before
        self._reading: tuple[str, int | None, float, str] = ("", None, 0, "accent")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def show_number(
        self, name: str, value: int | None, caption: str = "", limit: int | None = None, tone: str = "accent"
    ) -> None:
        """A value of None is infinite."""
        self.set("∞" if value is None else str(value), name=name)
        self.setAccessibleDescription(f"{self.text()} of {limit}" if limit else self.text())
        reading = (caption, limit, min((value or 0) / limit, 1) if limit else 0, tone)
        if reading != self._reading:
            self._reading = reading
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(40), self.sizeHint().height())

    def sizeHint(self) -> QSize:
        return QSize(px(60), px(self.face.height))

    def paintEvent(self, event: QPaintEvent) -> None:
        button_face.paint(self, self.face._replace(text=""))
        caption, limit, share, tone = self._reading
        lines = [*[f"/ {limit}"] * bool(limit), *[caption] * bool(caption)]
        beside = max((theme.metrics().horizontalAdvance(line) + px(8) for line in lines), default=0)
        roles: tuple[Role, ...] = (self.face.role, "figure", "strong")
        lead = theme.metrics().horizontalAdvance(self._before) + px(8) if self._before else 0
        room = self.width() - lead - beside - px(2)
        role = next((each for each in roles if theme.metrics(each).horizontalAdvance(self.text()) <= room), roles[-1])
        digits = theme.metrics(role).horizontalAdvance(self.text())
        left, height = (self.width() + lead - digits - beside) // 2, self.height() - px(5) * bool(limit)
        with QPainter(self) as painter:
            set_type(painter, role)
            painter.drawText(QRect(left, 0, digits + 1, height), _LEFT, self.text())
            set_type(painter, "body", "quiet")
            painter.drawText(QRect(left - lead, 0, lead, height), _LEFT, self._before)
            painter.drawText(QRect(left + digits + px(8), 0, beside, height), _LEFT, "\n".join(lines))
            if limit:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                for part, colour in ((1, "line"), (share, tone)):
                    painter.setBrush(theme.colour(colour))
                    painter.drawRoundedRect(QRectF(px(8), height - px(2), (self.width() - px(16)) * part, px(4)), 2, 2)


class Dial(QWidget):
    """Its controls are named “`name`: less”, “`name`: more” and “`name`: change”."""

    def __init__(self, role: Role = "number") -> None:
        super().__init__()
        height = 52 if role == "number" else 40
        self.less, self.more = (Button(icon=icon, repeat=True, height=height) for icon in ("minus", "plus"))
        self.gauge = Gauge(role=role, height=height)
        for button in (self.less, self.gauge, self.more):
            button.set(kind="normal" if role == "number" else "plain")
            # A tall window's spare room goes to the numbers.
            button.setSizePolicy(button.sizePolicy().horizontalPolicy(), QSizePolicy.Policy.Minimum)
        self.setLayout(row(self.less, (self.gauge, 1), self.more, gap=1))

    def set(
        self, name: str, value: int | None, caption: str = "", limit: int | None = None, tone: str = "accent"
    ) -> None:
        self.gauge.show_number(f"{name}: change", value, caption, limit, tone)
        self.less.set(name=f"{name}: less")
        self.more.set(name=f"{name}: more")

    def aim(self, step: Callable[[int], object], tap: Callable[[], object]) -> None:
        """`step` is given −1 or 1."""
        self.less.on_click, self.more.on_click, self.gauge.on_click = partial(step, -1), partial(step, 1), tap
