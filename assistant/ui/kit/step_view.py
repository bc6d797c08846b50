"""One instruction in the Do now area."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QLabel, QWidget

from assistant.ui import theme
from assistant.ui.kit.host import attempt, host
from assistant.ui.kit.person import draw_disc
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.steps import Manner, Step, StepPlace, StepWords, paragraphs
from assistant.ui.kit.tap import Tappable
from assistant.ui.theme import px


class StepView(Tappable, QLabel):
    """A click on it, or Enter, opens its rule."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.step = Step("")
        self._number, self._words, self._manner = "", StepWords("", "", 0, 0), Manner(1, 1)
        self.setTextFormat(Qt.TextFormat.PlainText)

    def set(self, step: Step, number: str, place: StepPlace, manner: Manner) -> None:
        self.step, self._number, self._words, self._manner = step, number, place.words, manner
        self.setText(f"{step.headline} {step.detail}".strip())
        whose = f"{step.person.spoken}: " if step.person else ""
        self.setAccessibleName(f"{number}. {whose}{self.text()}" if number else whose + self.text())
        self.setAccessibleDescription("Enter opens its rule." if step.rule else "")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if step.rule else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if step.rule else Qt.CursorShape.ArrowCursor)
        self.setGeometry(place.box)
        self.update()

    def tapped(self) -> None:
        if self.step.rule:
            attempt(self, host(self).why, self.step.rule)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.tapped()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, (self._number, self._words, self._manner, self.step.person, self.hasFocus()), self._paint)

    def _paint(self, painter: QPainter) -> None:
        words, manner = self._words, self._manner
        painter.setPen(theme.colour("text"))
        for paragraph in paragraphs(words, manner, self.width(), (theme.dark, theme.scale))[0]:
            paragraph.draw(painter, QPointF())
        painter.setFont(theme.sized("large", manner.size))
        painter.setPen(theme.colour("accent"))
        painter.drawText(QRectF(0, 0, self.width(), manner.line), Qt.AlignmentFlag.AlignVCenter, self._number)
        if self.step.person:
            draw_disc(painter, QRectF(words.left - manner.line - px(6), 0, manner.line, manner.line), self.step.person)
        if words.right:
            mark = QRectF(self.width() - px(16) - 1, max(0.5, (manner.line - px(16)) / 2), px(16), px(16))
            painter.setPen(QPen(theme.colour("quiet"), 1))
            painter.drawEllipse(mark)
            painter.setFont(theme.sized("strong", px(11)))
            painter.drawText(mark, Qt.AlignmentFlag.AlignCenter, "?")
        if self.hasFocus():
            painter.setPen(QPen(theme.colour("text"), 2))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(4), px(4))
