"""A panel with a Do now area: every panel on which a turn can be played has one."""

from collections.abc import Sequence
from functools import partial

from assistant.core.model import Answer, Instruction
from assistant.games.united.panels import hero_menu
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.pack_screens import pack_screens
from assistant.games.united.panels.prompt import Question
from assistant.ui.kit import DoNow, Option, Step

_ROOM_IN_A_COLUMN = 14
"""The lines of instructions that a narrow Do now area holds."""


class InstructedPanel(BattlePanel):
    def to_do_step(self, instruction: Instruction) -> Step:
        view, step = self.view, super().to_do_step(instruction)
        kind, _, seat = instruction.key.rpartition("/")
        if instruction.key == "question/banishment":
            banished = next(hero.name for hero in view.seats if hero.banished)
            return step._replace(answers=[Option("New hero…", partial(hero_menu.replace, self, banished))])
        if kind.endswith("/hero"):
            return step._replace(person=self.person(view.heroes[int(seat)]))
        if instruction.key == "turn" and self.turn_hero:
            return step._replace(person=self.person(view.turn))
        answers = [
            self._with_person(option, answer) for option, answer in zip(step.answers, instruction.answers, strict=True)
        ]
        amount = next(filter(None, (each.amount(self, instruction.key) for each in pack_screens())), None)
        return step._replace(answers=answers, amount=amount)

    def _with_person(self, option: Option, answer: Answer) -> Option:
        """An answer that is only a hero's name shows that hero's disc."""
        hero = answer.move.get("hero", answer.move.get("next"))
        if hero in self.view.heroes and option.text == self.called(hero):
            return option._replace(person=self.person(hero))
        return option


def crowded(steps: Sequence[Step]) -> bool:
    """True when a side page must fold something of its own away, for a narrow column cannot hold these."""
    lines = (1 + len(step.text + step.detail) // 40 + (2 if step.counts else 2 * len(step.answers)) for step in steps)
    return sum(lines) > _ROOM_IN_A_COLUMN


def fill_do_now(panel: BattlePanel, area: DoNow, question: Question) -> list[Step]:
    """Fills the area, and returns its steps. A question of the rules comes before the table's own."""
    steps, asked = panel.to_do_steps(), None
    if steps and panel.table.to_do[-1].key.startswith("question/"):
        asked = steps.pop()
    elif question.answers:
        asked = Step(question.text, question.detail, "printed-facts", question.answers)
    area.set(steps, question=asked, topic=question.heading)
    return [asked, *steps] if asked else steps
