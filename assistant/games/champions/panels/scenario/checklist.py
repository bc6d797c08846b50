"""The set-up checklist."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from PySide6.QtGui import QPainter, QPaintEvent

from assistant.games.champions.panels import keys
from assistant.games.champions.panels.panel import MIRROR
from assistant.games.champions.panels.scenario.choices import Choices
from assistant.games.champions.panels.scenario.steps import StepPanel
from assistant.games.champions.rules.declared import OWN_PAGE, SetupStep
from assistant.games.champions.rules.scenario import BeginGame, mode_name
from assistant.games.champions.rules.setup import SetupView
from assistant.ui import theme
from assistant.ui.kit import Button, Card, ChecklistRow, Rows, Scroll, Text, column, row, show
from assistant.ui.page import Offer
from assistant.ui.theme import px

_IN_ONE_COLUMN = 8
_IN_LARGE_TYPE = 5


class _Row(ChecklistRow):
    """Ruled off from the one above."""

    def __init__(self, on_toggle: Callable[[str, bool], object]) -> None:
        change = Button("", kind="plain", icon="edit")
        super().__init__(on_toggle, change)
        self.setContentsMargins(0, px(4), 0, px(3))
        self.change = change

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), 1, theme.colour("line"))


def _split(steps: list[SetupStep]) -> int:
    """How many steps the first column takes, so that two columns hold about as many words."""
    sizes = [max(len(step.text) + len(step.detail), 80) for step in steps]
    if len(steps) <= _IN_ONE_COLUMN:
        return len(steps)
    return min(range(len(steps)), key=lambda at: abs(sum(sizes[:at]) - sum(sizes[at:])))


class Checklist(Card):
    def __init__(self, panel: StepPanel) -> None:
        self.panel = panel
        self.count = Text(tone="quiet")
        self.columns = [Rows(lambda: _Row(self._tick), self._fill, gap=0) for _ in range(2)]
        steps = Scroll(row(*((each, 1) for each in self.columns), gap=12))
        super().__init__((steps, 1), title="", beside=self.count, gap=6, margin=(14, 10))

    @property
    def setup(self) -> SetupView:
        assert self.panel.view.setup
        return self.panel.view.setup

    def _done(self, step: SetupStep) -> bool:
        # Ticks are kept by wording, so a step that a correction or a heal has changed is open again.
        return step.text in self.panel.noted("ticks", list[str]())

    def _fill(self, line: _Row, step: SetupStep) -> None:
        line.title.set_role("title" if len(self.setup.steps) <= _IN_LARGE_TYPE else "strong")
        line.set(step.text, step.text, step.detail, step.rule, self._done(step))
        line.change.set(name=f"Change: {step.text}")
        line.change.on_click = partial(self._ask, step.change)
        show(line.change, step.change)

    def _ask(self, key: str) -> None:
        from assistant.games.champions.panels.scenario.own_choice import ask_choice

        if key == OWN_PAGE:
            self.panel.shell.go(self.panel.rules.shop[0])
        else:
            ask_choice(self.panel, key)

    def _tick(self, text: str, done: bool) -> None:
        others = [each for each in self.panel.noted("ticks", list[str]()) if each != text]
        self.panel.note(ticks=[*others, text] if done else others)
        self.panel.changed()

    def refresh(self) -> None:
        view, steps = self.panel.view, self.setup.steps
        which = view.scenario_name if view.standalone else f"scenario {view.scenario}: {view.scenario_name}"
        self.title.set(f"Set up {which}")
        self.count.set(f"{sum(map(self._done, steps))} of {len(steps)}")
        split = _split(steps)
        self.columns[0].set(steps[:split])
        self.columns[1].set(steps[split:])
        show(self.columns[1], steps[split:])

    def _current(self, **change: Any) -> BeginGame:
        return cast("BeginGame", self.panel.move_called("adjust", **{**self.panel.view.campaign.chosen, **change}))

    def change(self) -> None:
        def adjust(**change: Any) -> None:
            self.panel.play(self._current(**change))
            choices.set(self._current())

        choices = Choices(self.panel, adjust)
        sheet = self.panel.shell.sheet("Change the set-up", column(choices))
        sheet.offer([Offer("Done", sheet.dismiss, primary=True)])
        choices.set(self._current())

    def start(self) -> None:
        self.panel.note(step="result")
        # With no campaign there is no log to keep, so the board is what the table is for.
        on_board = self.panel.shell.settings.get(MIRROR, False) or not self.panel.view.campaign.box
        self.panel.shell.go("board" if on_board else "scenario")

    def offers(self) -> list[Offer]:
        return [
            Offer("Record the result", lambda: self.panel.go_to("result"), keys.RESULT, in_bar=False),
            Offer("Change the set-up", self.change),
            Offer("Start the scenario", self.start, keys.NEXT, primary=True),
        ]

    def status(self) -> str:
        return f"Setting up, in {mode_name(self.setup.expert_mode)}"
