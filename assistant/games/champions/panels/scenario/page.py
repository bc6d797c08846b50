"""Shows whichever part of a scenario has come: before it, its set-up, its victory form, or its result."""

from typing import Protocol

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QLayout, QWidget

from assistant.games.champions.panels.scenario.roster import Roster
from assistant.games.champions.panels.scenario.steps import StepPanel
from assistant.games.champions.panels.scenario.trail import Trail
from assistant.ui import theme
from assistant.ui.kit import Text, Why, column, row, show, side_by_side
from assistant.ui.page import Offer


class Part(Protocol):
    def refresh(self) -> None: ...

    def offers(self) -> list[Offer]: ...

    def status(self) -> str: ...


class ScenarioPanel(StepPanel):
    stacks = True

    def build(self) -> QLayout:
        self.trail, self.roster, self.middle = Trail(self._open), Roster(self), column()
        self.parts: dict[str, tuple[QWidget, Part]] = {}
        if theme.narrow:
            return side_by_side(self.middle, self.roster, self.trail, gap=12)
        return row(self.trail, (self.middle, 1), self.roster, gap=12)

    def _open(self, number: int) -> None:
        """A scenario that is won opens its result, and any other a preview."""
        won = [index for index, game in enumerate(self.view.games) if game.won and game.scenario == number]
        if won:
            self.open_game(won[-1])
            return
        scenario = self.view.campaign.scenarios[number - 1]
        sets = ", ".join(filter(None, (*scenario.sets, scenario.modular_set)))
        blocks = {"Villain": scenario.stages, "Main schemes": scenario.schemes, "Encounter sets": (sets,)}
        parts = (
            column(Text(title, "heading"), Text("\n".join(lines), wrap=True), gap=2) for title, lines in blocks.items()
        )
        goal = row((Text(scenario.goal, "strong", wrap=True), 1), Why(scenario.rule))
        self.shell.sheet(f"Scenario {number}: {scenario.name}", column(goal, *parts, gap=12))

    def _make(self, step: str) -> tuple[QWidget, Part]:
        if step == "outcome":
            from assistant.games.champions.panels.scenario.outcome import ResultPage

            page = ResultPage(self)
            return page, page
        if step == "between":
            from assistant.games.champions.panels.scenario.between import Between

            between = Between(self)
            return between, between
        if step == "checklist":
            from assistant.games.champions.panels.scenario.checklist import Checklist

            checklist = Checklist(self)
            return checklist, checklist
        from assistant.games.champions.panels.scenario.result import Result

        result = Result(self)
        return result, result

    def refresh(self) -> None:
        step, view = self.step, self.view
        if step not in self.parts:
            self.parts[step] = self._make(step)
            self.middle.addWidget(self.parts[step][0])
        for name, (widget, _) in self.parts.items():
            if name != step:
                widget.hide()
        if self.parts[step][0].isHidden():
            self.shell.window.stage.scroll_to(QRect(0, 0, 1, 1))
        widget, self.part = self.parts[step]
        self.part.refresh()
        form = step == "outcome" or (step == "result" and bool(view.asks))
        crowded = step == "checklist" and view.setup is not None and len(view.setup.steps) > Trail.ROOM_FOR_STEPS
        self.trail.set(view, step == "checklist")
        self.roster.setting_up = step == "checklist"
        self.roster.set(list(view.heroes))
        show(self.trail, not (view.standalone or form or crowded))
        show(self.roster, not form)
        widget.show()

    def offers(self) -> list[Offer]:
        return self.part.offers()

    def status(self) -> str:
        return self.part.status()
