"""One card on The Market's shelves."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QSizePolicy

from assistant.core.words import counted
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import MarketCard
from assistant.ui import theme
from assistant.ui.kit import Button, button_face
from assistant.ui.kit.text import elided, set_type, show_tip, tip
from assistant.ui.theme import px


class Ware(Button):
    def __init__(self, card: MarketCard) -> None:
        super().__init__(card.name, kind="tile", elide=True, tries=True, height=50)
        self.card, self.owner = card, ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def set_owner(self, owner: str) -> None:
        self.set(lit=bool(owner), tone="good")
        card, held = self.card, f"{owner} has it." if owner else self.card.tag
        self.setAccessibleDescription(
            f"{counted(card.units, 'unit')}. {card.gist}. {held} {card.reminder} {self.why_not}"
        )
        if owner != self.owner:
            self.owner = owner
            self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.enterEvent(event)
        show_tip(self)

    def enterEvent(self, event: object) -> None:
        card = self.card
        what = f"{card.name}: {card.kind}, {counted(card.resources, 'resource')} to play."
        tip(self, "\n".join(filter(None, (what, card.reminder, self.why_not))))

    def paintEvent(self, event: QPaintEvent) -> None:
        button_face.paint(self, self.face._replace(text=""))
        strong, body, flags = theme.metrics("strong"), theme.metrics(), Qt.AlignmentFlag
        inner = QRect(px(10), (self.height() - px(40)) // 2, self.width() - px(20), px(40))
        spare = inner.width() - strong.horizontalAdvance(self.card.name) - px(8)
        with QPainter(self) as painter:
            set_type(painter, "strong", "quiet" if self.why_not else "text")
            painter.drawText(inner, flags.AlignTop, elided(strong, self.card.name, inner.width()))
            painter.setPen(theme.colour("good"))
            painter.drawText(
                inner,
                flags.AlignTop | flags.AlignRight,
                elided(strong, f"{self.owner} has it", spare) if self.owner else "",
            )
            set_type(painter, "body", "quiet")
            painter.drawText(inner, flags.AlignBottom, elided(body, self.card.gist, inner.width()))
            if not self.owner and theme.text_width(self.card.tag) <= spare + px(4):
                painter.setPen(theme.colour("quiet" if self.why_not else "accent"))
                painter.drawText(inner, flags.AlignTop | flags.AlignRight, self.card.tag)
