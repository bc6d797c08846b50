"""A Location on the ring, with its Threat."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from assistant.games.united.rules.view_parts import ThreatView
from assistant.ui import theme
from assistant.ui.kit import Button, tip
from assistant.ui.kit.text import elided, fitted
from assistant.ui.theme import metrics, px


def _name_lines(location: str, room: int, beside_menu: int, most: int) -> list[str]:
    name = location.partition(" (")[0] or location
    if most == 1 or metrics("strong").horizontalAdvance(name) <= room:
        return [elided(metrics("strong"), name, room)]
    return fitted(metrics("strong"), name, beside_menu, most).splitlines()


class Tile(Button):
    def __init__(self, ring: QWidget) -> None:
        super().__init__(kind="tile", elide=True)
        self.setParent(ring)
        self.threat: ThreatView | None = None
        self._marked = self._crowded = False
        self.menu_button = Button(kind="plain", icon="more")
        self.menu_button.setParent(ring)

    def show_place(self, threat: ThreatView, lit: bool, marked: bool) -> None:
        self.set(name=f"Location: {threat.location}", lit=lit or marked)
        if (threat, marked) != (self.threat, self._marked):
            self.threat, self._marked = threat, marked
            self.menu_button.set(name=f"Threat at {threat.location}")
            self.update()

    def show_crowded(self, crowded: bool) -> None:
        """Two rows of figures leave the words a line less."""
        if crowded != self._crowded:
            self._crowded = crowded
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
        room, top, pitch = self.width() - px(20), px(6) + metrics().ascent(), metrics().height()
        beside_menu, lines = room - px(24), 2 if self._crowded else 3
        name = _name_lines(threat.location, room, beside_menu, lines - 1)
        about = fitted(metrics(), crisis + words, beside_menu, lines - len(name)).splitlines()
        with QPainter(self) as painter:
            painter.setFont(theme.font("strong"))
            painter.setPen(theme.colour("text"))
            for number, line in enumerate(name):
                painter.drawText(px(10), top + number * pitch, line)
            painter.setFont(theme.font())
            painter.setPen(theme.colour("accent" if force else "good" if threat.cleared else "quiet"))
            for number, line in enumerate(about, len(name)):
                painter.drawText(px(10), top + number * pitch, line)
