"""A Location on the ring, with its Threat."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from assistant.games.united.rules.view_parts import ThreatView
from assistant.ui import theme
from assistant.ui.kit import Button, tip
from assistant.ui.kit.text import elided
from assistant.ui.theme import metrics, px


class Tile(Button):
    def __init__(self, ring: QWidget) -> None:
        super().__init__(kind="tile", elide=True)
        self.setParent(ring)
        self.threat: ThreatView | None = None
        self._marked = False
        self.menu_button = Button(kind="plain", icon="more")
        self.menu_button.setParent(ring)

    def show_place(self, threat: ThreatView, lit: bool, marked: bool) -> None:
        self.set(name=f"Location: {threat.location}", lit=lit or marked)
        if (threat, marked) != (self.threat, self._marked):
            self.threat, self._marked = threat, marked
            self.menu_button.set(name=f"Threat at {threat.location}")
            self.update()

    def enterEvent(self, event: object) -> None:
        if self.threat:
            tip(self, f"{self.threat.location}\n{self.threat.name}\n{self.threat.text}".strip())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if (threat := self.threat) is None:
            return
        force = self._marked or (threat.phoenix_force and not threat.cleared)
        words = "Phoenix Force" if force else "Cleared" if threat.cleared else threat.name
        crisis = f"{threat.crisis} Crisis · " if threat.crisis else ""
        room, top = self.width() - px(20), px(7) + metrics().ascent()
        with QPainter(self) as painter:
            painter.setFont(theme.font("strong"))
            painter.setPen(theme.colour("text"))
            painter.drawText(px(10), top, elided(metrics("strong"), threat.location, room))
            painter.setFont(theme.font())
            painter.setPen(theme.colour("accent" if force else "good" if threat.cleared else "quiet"))
            painter.drawText(px(10), top + metrics().height(), elided(metrics(), crisis + words, room - px(24)))
