"""The dashboards, drawn as a stack: each beaten villain's BAM! shows beneath the one above."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QSizePolicy

from assistant.games.united.panels import facts
from assistant.games.united.rules.printed import Line
from assistant.games.united.rules.view_parts import BamStepView
from assistant.ui import theme
from assistant.ui.icons import draw_icon
from assistant.ui.kit import Button, Rows, column, tip
from assistant.ui.kit.text import elided
from assistant.ui.page import Panel
from assistant.ui.theme import Role, metrics, px

WIDTH = 344
_TALLEST = 84
_Run = tuple[int, int, str, Role, str]
"""Words at an x on a line, with their role and tone."""


@lru_cache(maxsize=128)
def _runs(title: str, text: str, source: str, title_tone: str, width: int, _scale: float) -> tuple[_Run, ...]:
    """A bold title and its text flowed over two lines, with room kept for the warning."""
    mark = "check card" if source == "unchecked" else ""
    title = elided(metrics("strong"), title, width * 2 // 3)
    runs: list[_Run] = [(0, 0, title, "strong", title_tone)]
    body, tone, words = metrics(), "quiet" if source == "unknown" else "text", text.split()
    x = metrics("strong").horizontalAdvance(title) + px(7)
    count = 0
    while count < len(words) and x + body.horizontalAdvance(" ".join(words[: count + 1])) <= width:
        count += 1
    first, rest = " ".join(words[:count]), " ".join(words[count:])
    runs.append((x, 0, first, "body", tone))
    kept = body.horizontalAdvance(mark) + px(8) if mark else 0
    if rest:
        runs.append((0, 1, elided(body, rest, width - kept), "body", tone))
    if mark:
        beside = not rest and x + body.horizontalAdvance(first) + kept <= width
        runs.append((width - body.horizontalAdvance(mark), 0 if beside else 1, mark, "body", "quiet"))
    return tuple(runs)


class DashboardLine(Button):
    """One line of a dashboard; a click edits it."""

    title_tone = "accent"

    def __init__(self, width: int) -> None:
        super().__init__(kind="plain", elide=True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._room = width
        self._runs: tuple[_Run, ...] = ()
        self._words = ""

    def show_line(self, title: str, text: str, source: str) -> None:
        runs = _runs(title, text, source, self.title_tone, px(self._room), theme.scale)
        if runs != self._runs:
            self._runs, self._words = runs, f"{title}: {text}"
            self.set(name=self._words)
            self.updateGeometry()
            self.update()

    @property
    def _lines(self) -> int:
        return max((run[1] for run in self._runs), default=0) + 1

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() + QSize(0, px(10))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(self._room), self._lines * metrics().height() + px(1))

    def enterEvent(self, event: object) -> None:
        tip(self, f"{self._words}\nClick to check or change it.")

    def paint_words(self, painter: QPainter, left: int) -> None:
        top = (self.height() - self._lines * metrics().height()) // 2 + metrics().ascent()
        for x, line, words, role, tone in self._runs:
            painter.setFont(theme.font(role))
            painter.setPen(theme.colour(tone))
            painter.drawText(left + x, top + line * metrics().height(), words)
        if self.hasFocus():
            painter.setPen(QPen(theme.colour("text"), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), px(6), px(6))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_words(painter, 0)


class BamStrip(DashboardLine):
    """The strip of a dashboard that shows its BAM!."""

    title_tone = "text"

    def __init__(self) -> None:
        super().__init__(WIDTH - 50)
        self.number, self.stage = 1, "waiting"
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def show_step(self, number: int, stage: str) -> None:
        if (number, stage) != (self.number, self.stage):
            self.number, self.stage = number, stage
            self.setAccessibleDescription(f"Step {number}, {stage}")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(WIDTH), px(64))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(WIDTH), px(39))

    def paintEvent(self, event: QPaintEvent) -> None:
        lit, whole = self.stage == "lit", QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("accent"), 2) if lit else QPen(theme.colour("edge"), 1))
            painter.setBrush(theme.blend("accent", "card", 0.16) if lit else theme.colour("raised"))
            # Unless lit, its top edge is hidden under the dashboard above.
            painter.drawRoundedRect(whole if lit else whole.adjusted(0, -px(12), 0, 0), px(10), px(10))
            badge = QRectF(px(8), (self.height() - px(26)) / 2, px(26), px(26))
            if self.stage == "done":
                draw_icon(painter, "check", badge, "accent")
            else:
                painter.setFont(theme.font("large"))
                painter.setPen(theme.colour("accent"))
                painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(self.number))
            self.paint_words(painter, px(40))


class BamStack(Rows[BamStrip, tuple[int, BamStepView]]):
    def __init__(self, panel: Panel[Any, Any]) -> None:
        super().__init__(BamStrip, self._show, column(gap=0))
        self._panel, self._lit, self._alone = panel, 0, True

    def show_steps(self, steps: Sequence[BamStepView], lit: int = 0, *, named: bool = False) -> None:
        self._lit, self._alone = lit, len(steps) == 1 and not named
        self.set(list(enumerate(steps, 1)))
        self.setMaximumHeight(px(_TALLEST) * len(steps))

    def _show(self, strip: BamStrip, numbered: tuple[int, BamStepView]) -> None:
        number, step = numbered
        strip.show_line("BAM!" if self._alone else step.villain, step.text, step.source)
        strip.show_step(number, "lit" if number == self._lit else "done" if number < self._lit else "waiting")
        line = Line(step.key, "BAM!", step.text, step.source)
        strip.on_click = partial(facts.ask_line, self._panel, step.villain, line)
