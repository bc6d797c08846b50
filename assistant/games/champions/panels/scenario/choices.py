"""What is chosen for each game: the mode, the modular set, the campaign's own choices, and the use of the board."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from assistant.games.champions.panels.panel import MIRROR, ChampionsPanel
from assistant.games.champions.panels.scenario.sets import Sets
from assistant.games.champions.rules.declared import Question
from assistant.games.champions.rules.scenario import BeginGame
from assistant.games.champions.rules.view import ScenarioView
from assistant.ui.kit import Check, Rows, Why, boxed, column, row, show


class _Own(QWidget):
    """One of the campaign's own ticks."""

    def __init__(self) -> None:
        super().__init__()
        self.check, self.why = Check(""), Why()
        self.setLayout(row((self.check, 1), self.why))


class Choices(QWidget):
    """`change` is given arguments of `begin`, by name."""

    def __init__(self, panel: ChampionsPanel, change: Callable[..., Any]) -> None:
        super().__init__()
        self.panel, self.change = panel, change
        self.expert = Check("Expert mode", lambda on: change(expert_mode=on), detail="Later stages and the Expert set")
        self.own: Rows[_Own, tuple[Question, bool]] = Rows(_Own, self._fill, gap=2)
        self.mirror = Check("Track the game on the board", self._mirror, detail="It fills in the victory form for you")
        self.tracking = boxed(row((self.mirror, 1), Why("board")))
        self.sets = Sets(panel.shell, change)
        self.setLayout(
            column(
                row((self.expert, 1), Why("expert-mode")),
                self.own,
                self.tracking,
                self.sets,
                gap=2,
            )
        )

    @property
    def _scenario(self) -> ScenarioView:
        view = self.panel.view
        return view.campaign.scenarios[view.scenario - 1]

    def set(self, chosen: BeginGame) -> None:
        questions = self.panel.view.campaign.begin_questions
        self.expert.set(lit=chosen.expert_mode)
        self.own.set([(question, getattr(chosen, question.key)) for question in questions])
        self.mirror.set(lit=self.panel.shell.settings.get(MIRROR, False))
        self.sets.set(chosen, self._scenario.modular_sets, self._scenario.sets, self.panel.view.campaign.modular_sets)
        show(self.own, questions)
        show(self.tracking, self.panel.view.campaign.box)

    def _fill(self, line: _Own, asked: tuple[Question, bool]) -> None:
        question, on = asked
        line.check.set(question.title, detail=question.detail, lit=on)
        line.check.on_toggle = lambda now: self.change(**{question.key: now})
        line.why.rule = question.rule

    def _mirror(self, on: bool) -> None:
        self.panel.shell.settings.put(MIRROR, on)
        self.panel.changed()
