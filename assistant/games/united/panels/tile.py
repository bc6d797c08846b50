"""A Location on the ring, with its Threat."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QContextMenuEvent, QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QWidget

from assistant.games.united.panels.base import TOKEN_ICONS
from assistant.games.united.rules.catalogue import unbracketed
from assistant.games.united.rules.views import ThreatView
from assistant.ui import theme
from assistant.ui.icons import draw_icon
from assistant.ui.kit import Button, attempt, tip
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.text import elided, fitted, set_type
from assistant.ui.theme import metrics, px


def _name_lines(location: str, room: int, most: int) -> list[str]:
    name = unbracketed(location)
    if most == 1 or metrics("strong").horizontalAdvance(name) <= room:
        return [elided(metrics("strong"), name, room)]
    return fitted(metrics("strong"), name, room, most).splitlines()


def state_of(threat: ThreatView) -> str:
    """The Threat with any health that it has left, or once it is gone, the effect that it covered."""
    if threat.cleared:
        return threat.effect or "Cleared"
    return f"{threat.health} health · {threat.name}" if threat.health else threat.name


class Tile(Button):
    def __init__(self, ring: QWidget, *, slots: bool = False) -> None:
        """With `slots` it shows the Location's slots and starting tokens, for setting up."""
        self._slots = slots
        self.threat: ThreatView | None = None
        self._marked, self._taken = False, 0
        super().__init__(kind="tile", elide=True)
        self.setParent(ring)
        self.on_menu: Callable[[], object] | None = None

    def show_place(self, threat: ThreatView, lit: bool, marked: bool) -> None:
        self.set(name=f"Location: {threat.location}", lit=lit or marked)
        if (threat, marked) != (self.threat, self._marked):
            self.threat, self._marked = threat, marked
            self.update()
        self.setAccessibleDescription(self.spoken())

    def _words(self) -> str:
        if (threat := self.threat) is None:
            return ""
        words = "Marked" if self._marked else state_of(threat)
        return f"{threat.crisis} Crisis · {words}" if threat.crisis else words

    def spoken(self) -> str:
        card = self.threat.about_location if self.threat else ""
        return " ".join(filter(None, (self._words(), card, super().spoken())))

    def leave_room(self, height: int) -> None:
        """The words have what the figures do not take."""
        if height != self._taken:
            self._taken = height
            self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        attempt(self, self.on_menu)

    def enterEvent(self, event: object) -> None:
        if self.threat:
            tip(
                self,
                f"{self.threat.location}\n{self.threat.name}\n{self.threat.text}\n{self.threat.about_location}".strip(),
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_cached(self, (self.threat, self._marked, self._taken), self._paint)

    def _paint(self, painter: QPainter) -> None:
        if (threat := self.threat) is None:
            return
        guest = self._marked or (threat.guest and not threat.cleared)
        room, top, pitch = self.width() - px(16), px(6) + metrics().ascent(), metrics().height()
        slots = bool(self._slots and threat.slots)
        lines = max(2, (self.height() - self._taken - px(6)) // pitch - slots)
        about = fitted(metrics(), self._words(), room, lines - 1).splitlines()
        name = _name_lines(threat.location, room, lines - len(about))
        set_type(painter, "strong")
        for number, line in enumerate(name):
            painter.drawText(px(10), top + number * pitch, line)
        set_type(painter, "body", "accent" if guest else "good" if threat.cleared else "quiet")
        for number, line in enumerate(about, len(name)):
            painter.drawText(px(10), top + number * pitch, line)
        if slots:
            self._paint_slots(painter, threat, px(7) + (len(name) + len(about)) * pitch, pitch - px(2))

    def _paint_slots(self, painter: QPainter, threat: ThreatView, top: int, size: int) -> None:
        tokens = [("rescued", "scheme")] * threat.civilians + [("defeated", "villain")] * threat.thugs
        for index in range(threat.slots):
            box = QRectF(px(10) + index * (size + px(5)), top, size, size)
            if index < len(tokens):
                draw_icon(painter, TOKEN_ICONS[tokens[index][0]], box, tokens[index][1])
            else:
                painter.setPen(theme.colour("edge"))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), px(3), px(3))
