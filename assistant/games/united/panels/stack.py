"""The dashboards, drawn as a stack: each beaten villain's BAM! shows beneath the one above."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QSizePolicy

from assistant.core.moved import answer_moved_names
from assistant.games.united.panels import facts
from assistant.games.united.panels.line import DashboardLine
from assistant.games.united.rules.views import BamStepView, Line
from assistant.ui import theme
from assistant.ui.icons import draw_icon
from assistant.ui.kit import Rows, column
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.text import set_type
from assistant.ui.page import Panel
from assistant.ui.theme import Role, metrics, px

WIDTH = 344


class BamStrip(DashboardLine):
    """The strip of a dashboard that shows its BAM!. The only one has no number."""

    title_role: Role = "strong"
    title_tone = "accent"

    def __init__(self) -> None:
        super().__init__()
        self.number, self.stage = 0, "waiting"
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def show_step(self, number: int, stage: str) -> None:
        if (number, stage) != (self.number, self.stage):
            self.number, self.stage = number, stage
            self.setAccessibleDescription(f"Step {number or 1}, {stage}")
            self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(42))

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, (self.words, self.number, self.stage, self.hasFocus()), self._paint)

    def _paint(self, painter: QPainter) -> None:
        lit, whole = self.stage == "lit", QRectF(self.rect()).adjusted(1, 1, -1, -1)
        painter.setPen(QPen(theme.colour("accent"), 2) if lit else QPen(theme.blend("accent", "card", 0.5), 1))
        painter.setBrush(theme.blend("accent", "card", 0.16) if lit else Qt.BrushStyle.NoBrush)
        # Unless lit, its top edge is hidden under the dashboard above.
        painter.drawRoundedRect(whole if lit else whole.adjusted(0, -px(12), 0, 0), px(10), px(10))
        badge = QRectF(px(8), (self.height() - px(26)) / 2, px(26), px(26))
        if self.stage == "done" or not self.number:
            draw_icon(painter, "check" if self.number else "bolt", badge, "accent")
        else:
            set_type(painter, "large", "accent")
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(self.number))
        room = self.width() - px(50)
        stacked = metrics().horizontalAdvance(self._text) <= room or self.height() >= 3 * metrics().height() + px(4)
        self.paint_words(painter, px(42), room, stacked=stacked)


class BamStack(Rows[BamStrip, tuple[int, BamStepView]]):
    def __init__(self, panel: Panel[Any, Any]) -> None:
        super().__init__(BamStrip, self._show, column(gap=0, margin=(4, 0)))
        self._panel, self._lit, self._alone = panel, 0, True

    def show_steps(self, steps: Sequence[BamStepView], lit: int = 0, *, named: bool = False) -> None:
        self._lit, self._alone = lit, len(steps) == 1 and not named
        self.set(list(enumerate(steps, 1)))
        self.setMaximumHeight(px(120 if self._alone else 96) * len(steps))

    def _show(self, strip: BamStrip, numbered: tuple[int, BamStepView]) -> None:
        number, step = numbered
        strip.show_line("BAM!" if self._alone else step.villain, step.text, step.source)
        stage = "lit" if number == self._lit else "done" if number < self._lit else "waiting"
        strip.show_step(0 if self._alone else number, stage)
        line = Line(step.key, "BAM!", step.text, step.source)
        strip.on_click = partial(facts.ask_line, self._panel, step.villain, line)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, None, self._paint)

    def _paint(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.blend("accent", "card", 0.07))
        painter.drawRoundedRect(self.rect().adjusted(px(4) + 1, -px(12), -px(4) - 1, -1), px(10), px(10))


answer_moved_names(__name__)
