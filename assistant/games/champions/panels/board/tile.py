"""One card's tile on the board, and how its words are fitted into little room."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QSizePolicy

from assistant.games.champions.panels.dial import Dial
from assistant.ui import theme
from assistant.ui.kit import Button, Card, button_face, row
from assistant.ui.kit.person import draw_disc
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.text import elided, fitted, set_type
from assistant.ui.theme import Role, px

TILE_HEIGHT = 46


def title_lines(title: str, width: int) -> tuple[Role, list[str]]:
    """A title that would be cut takes smaller type, and then a second line."""
    if theme.text_width(title, "strong") <= width:
        return "strong", [elided(theme.metrics("strong"), title, width)]
    return "tag", fitted(theme.metrics("tag"), title, width, 2).splitlines()


def whole_words(detail: str, keywords: Sequence[str], width: int) -> str:
    """What fits of a tile's detail: all of it, or its `keywords`, or the first few of those."""
    words = keywords or detail.split(" · ")
    shorter = (f"{' · '.join(words[:kept])}, …" for kept in range(len(words) - 1, 0, -1))
    lines = (detail, " · ".join(words), *shorter)
    return next((line for line in lines if theme.text_width(line, "tag") <= width), words[0])


class _Label(Button):
    """A card's name over what it does."""

    def __init__(self) -> None:
        super().__init__(kind="plain", elide=True, align="left", height=TILE_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.keywords: Sequence[str] = ()

    def sizeHint(self) -> QSize:
        return QSize(px(56), px(40))

    minimumSizeHint = sizeHint

    @property
    def room(self) -> int:
        """The width that is left for words."""
        return self.width() - px(28 if self.face.person else 7)

    def paintEvent(self, event: QPaintEvent) -> None:
        face = self.face
        button_face.paint(self, face._replace(text="", detail="", person=None))
        paint_cached(self, face, self._paint)

    def _paint(self, painter: QPainter) -> None:
        face, width = self.face, self.room
        if face.person:
            draw_disc(painter, QRectF(px(4), self.height() // 2 - px(10), px(20), px(20)), face.person)
        role, title = title_lines(face.text, width)
        detail = elided(theme.metrics("tag"), whole_words(face.detail, self.keywords, width), width)
        pitch = px(18 if len(title) == 1 else 14)
        line = QRect(self.width() - width, (self.height() - pitch * (len(title) + 1)) // 2, width, pitch)
        flags = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextDontClip.value
        set_type(painter, role)
        for text in title:
            painter.drawText(line, flags, text)
            line.translate(0, pitch)
        set_type(painter, "tag", face.tone)
        painter.drawText(line, flags, detail)


class Tile(Card):
    def __init__(self) -> None:
        self.name, self.dial = _Label(), Dial("figure")
        super().__init__(row((self.name, 1), self.dial, gap=0), look="tinted", margin=(2, 2))
