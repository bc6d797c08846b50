"""The number in the middle of a dial of 1.0.0."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QSizePolicy

from assistant.ui import theme
from assistant.ui.kit import Button, button_face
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
        lines = [line for line in (f"/ {limit}" if limit else "", caption) if line]
        beside = max((theme.metrics().horizontalAdvance(line) + px(8) for line in lines), default=0)
        roles: tuple[Role, ...] = (self.face.role, "figure", "strong")
        lead = theme.metrics().horizontalAdvance(self._before) + px(8) if self._before else 0
        room = self.width() - lead - beside - px(2)
        role = next((each for each in roles if theme.metrics(each).horizontalAdvance(self.text()) <= room), roles[-1])
        digits = theme.metrics(role).horizontalAdvance(self.text())
        left, height = (self.width() + lead - digits - beside) // 2, self.height() - (px(5) if limit else 0)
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
