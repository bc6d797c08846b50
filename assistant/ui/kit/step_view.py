"""One instruction in the Do now area."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QLabel, QWidget

from assistant.ui import theme
from assistant.ui.kit.host import attempt, host
from assistant.ui.kit.person import draw_disc
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.steps import Manner, Place, Step, Words, paragraphs
from assistant.ui.theme import px


class StepView(QLabel):
    """A click on it, or Enter, opens its rule."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.step = Step("")
        self._number, self._words, self._manner = "", Words("", "", 0, 0), Manner(1, 1)
        self._pressed = False
        self.setTextFormat(Qt.TextFormat.PlainText)

    def set(self, step: Step, number: str, place: Place, manner: Manner) -> None:
        self.step, self._number, self._words, self._manner = step, number, place.words, manner
        self.setText(f"{step.headline} {step.detail}".strip())
        whose = f"{step.person.spoken}: " if step.person else ""
        self.setAccessibleName(f"{number}. {whose}{self.text()}" if number else whose + self.text())
        self.setAccessibleDescription("Enter opens its rule." if step.rule else "")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if step.rule else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if step.rule else Qt.CursorShape.ArrowCursor)
        self.setGeometry(place.box)
        self.update()

    def _open_rule(self) -> None:
        if self.step.rule:
            attempt(self, host(self).why, self.step.rule)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.button() == Qt.MouseButton.LeftButton

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click was on an answer that stood here."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, False
        if pressed and self.rect().contains(event.position().toPoint()):
            self._open_rule()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open_rule()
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
