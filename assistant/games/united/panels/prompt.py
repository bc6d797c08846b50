"""A question that a page asks by itself, and the widget that shows one in the middle of the Set-up panel's ring."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.ui.kit import STRETCH, Button, Text, column, grid, show
from assistant.ui.kit.paragraph import Fitted
from assistant.ui.kit.text import fitted
from assistant.ui.page import Option
from assistant.ui.theme import Role, metrics, px

_MOST = 6


class Question(NamedTuple):
    heading: str
    text: str
    answers: tuple[Option, ...] = ()
    detail: str = ""
    """Shown where there is room."""
    urgent: bool = True


class Answers(QWidget):
    """Numbered buttons, in as many columns as they need."""

    def __init__(self, *, roomy: bool) -> None:
        super().__init__()
        self._roomy, self._columns = roomy, 0
        self._buttons: list[Button] = []
        self._grid = grid((), 1, gap=4)
        self.setLayout(self._grid)

    def set(self, answers: Sequence[Option]) -> None:
        count = min(len(answers), _MOST)
        columns = (count if count <= 3 else 2 if count == 4 else 3) if self._roomy else (count + 1) // 2
        while len(self._buttons) < count:
            self._buttons.append(Button(kind="tile", elide=True, height=48 if self._roomy else 40))
            self._columns = 0
        if columns and columns != self._columns:
            self._columns = columns
            for index, button in enumerate(self._buttons):
                self._grid.removeWidget(button)
                self._grid.addWidget(button, *divmod(index, columns))
            for index in range(3):
                self._grid.setColumnStretch(index, index < columns)
        for index, button in enumerate(self._buttons):
            if index < count:
                answer = answers[index]
                hint = "" if answer.text[0].isdigit() or not (self._roomy or columns == 1) else f"key {index + 1}"
                button.set(
                    answer.text, name=f"Answer: {answer.text}", hint=hint, detail=answer.detail if self._roomy else ""
                )
                button.on_click = answer.run
            show(button, index < count)


class Prompt(QWidget):
    """`roomy` where it has the middle to itself; otherwise it fits inside the ring."""

    def __init__(self, *, roomy: bool) -> None:
        super().__init__()
        self._roomy = roomy
        self._detail = ""
        self.heading = Text(role="heading", elide=True, align="centre")
        self.words = Fitted("figure" if roomy else "title", 2)
        self.detail = Fitted("body", 2, "quiet")
        self.answers = Answers(roomy=roomy)
        parts = self.heading, self.words, self.detail, self.answers
        self.setLayout(column(STRETCH, *parts, STRETCH, gap=8 if roomy else 4, margin=(24 if roomy else 0, 0)))

    def _fit_detail(self) -> None:
        """Inside the ring it takes the lines that the rest leaves."""
        pitch = metrics().lineSpacing()
        words = metrics(self.words.role)
        lines = fitted(words, self.words.text(), self.width(), self.words.lines).count("\n") + 1
        room = self.height() - self.heading.sizeHint().height() - lines * words.lineSpacing() - px(12)
        self.detail.fit(self._detail, 2 if self._roomy else max(1, room // pitch))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_detail()

    def set(self, question: Question) -> None:
        self.heading.set(question.heading, "accent" if question.urgent else "quiet")
        long = len(question.text) > (64 if self._roomy else 34)
        role: Role = ("title" if long else "figure") if self._roomy else ("strong" if long else "title")
        self.words.fit(question.text, 2 if self._roomy else 3 if question.detail or question.answers else 4, role)
        self._detail = question.detail if self._roomy or not question.answers else ""
        self._fit_detail()
        show(self.detail, self._detail)
        if question.answers:
            self.answers.set(question.answers)
        show(self.answers, question.answers)
