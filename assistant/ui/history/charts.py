"""Wins as pictures. Won is filled and the rest is hollow, so that colour is never the only sign."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QWidget

from assistant.store.history.stats import Score
from assistant.ui import theme
from assistant.ui.history.wording import score_words
from assistant.ui.kit import tip
from assistant.ui.kit.painted_list import write
from assistant.ui.theme import px


def draw_share(painter: QPainter, whole: QRectF, won: QRectF, tone: str = "accent") -> None:
    painter.setPen(QPen(theme.colour("edge"), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(whole, px(3), px(3))
    if not won.isEmpty():
        painter.setPen(QPen(theme.colour(tone), 1.5))
        painter.setBrush(theme.colour(tone))
        painter.drawRoundedRect(won, px(3), px(3))


def draw_bar(painter: QPainter, box: QRect, score: Score, most: int) -> None:
    """A name, a bar as long as its games against `most`, and its wins in words."""
    name, count = int(box.width() * 0.36), theme.metrics().horizontalAdvance(f"{most} of {most} won") + px(12)
    write(painter, QRect(box.left(), box.top(), name - px(8), box.height()), score.name, "strong")
    write(painter, box, f"{score.won} of {score.played} won", tone="quiet", align="right")
    pitch = (box.width() - name - count) / most
    whole = QRectF(box.left() + name, box.center().y() - px(7), pitch * score.played, px(16))
    draw_share(painter, whole, QRectF(whole.left(), whole.top(), pitch * score.won, whole.height()))


class Months(QWidget):
    """A column for each month, as tall as its games."""

    def __init__(self) -> None:
        super().__init__()
        self.scores: Sequence[Score] = ()
        self.setMinimumSize(px(160), px(60))
        self.setAccessibleName("Games by month")

    def set(self, scores: Sequence[Score]) -> None:
        self.scores = scores
        words = "\n".join(score_words(score) for score in scores if score.played)
        self.setAccessibleDescription(f"{scores[0].name} to {scores[-1].name}. {words}" if scores else "")
        tip(self, words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.scores:
            return
        floor = self.height() - theme.metrics().height() - 1
        unit = (floor - 2) / max(1, *(score.played for score in self.scores))
        pitch = self.width() / len(self.scores)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, score in enumerate(self.scores):
                left, across = index * pitch + px(2), pitch - px(5)
                if score.played:
                    whole, won = (QRectF(left, floor - unit * n, across, unit * n) for n in (score.played, score.won))
                    draw_share(painter, whole, won)
                else:
                    painter.fillRect(QRectF(left, floor - 1, across, 2), theme.colour("line"))
            below = self.rect().adjusted(0, floor + 1, 0, 0)
            write(painter, below, self.scores[0].name, tone="quiet")
            write(painter, below, self.scores[-1].name, tone="quiet", align="right")
