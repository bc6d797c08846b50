"""Legendary's own question box, from before the Do now area asked the questions."""

from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules.answers import QUESTION
from assistant.games.legendary.rules.state import Question
from assistant.ui.kit import DoNow, Step
from assistant.ui.offer import Offer, answer_keys


def _step(panel: LegendaryPanel) -> Step | None:
    return next((panel.to_do_step(each) for each in panel.table.to_do if each.key == QUESTION), None)


def answers(panel: LegendaryPanel) -> list[Offer]:
    step = _step(panel)
    keyed = {offer.text: offer for offer in answer_keys(step)}
    return [keyed.get(each.text, Offer(each.text, each.run, in_bar=False)) for each in (step.answers if step else ())]


class QuestionBox(DoNow):
    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__()
        self._panel = panel

    def set(self, question: Question) -> None:  # type: ignore[override]
        step = _step(self._panel) or Step(question.text)
        super().set([], question=step._replace(text=question.text))
