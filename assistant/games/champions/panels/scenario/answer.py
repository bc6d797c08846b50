"""What the controls of every victory question share."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from assistant.games.champions.panels.scenario.answers import VictoryForm
from assistant.games.champions.rules.declared import Question
from assistant.ui.kit import Text, column


def toggled(values: Sequence[Any], value: object, on: bool) -> list[Any]:
    others = [each for each in values if each != value]
    return [*others, value] if on else others


class Answer(QWidget):
    """The controls of one question."""

    def __init__(self, form: VictoryForm, question: Question) -> None:
        super().__init__()
        self.form, self.question = form, question
        self.setLayout(self.build())

    @property
    def value(self) -> Any:
        return self.form.value(self.question)

    def put(self, value: object) -> None:
        self.form.answer(**{self.question.key: value})

    def heading(self) -> QLayout:
        detail = Text(self.question.detail, tone="quiet", wrap=True) if self.question.detail else None
        return column(Text(self.question.title, "strong", wrap=True), detail, gap=4)

    def build(self) -> QLayout:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError
