"""The set-up checklist."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter, QPaintEvent

from assistant.games.champions.panels import keys
from assistant.games.champions.panels.panel import MIRROR
from assistant.games.champions.panels.scenario.choices import Choices
from assistant.games.champions.panels.scenario.step_pages import StepPages
from assistant.games.champions.panels.scenario.steps import StepPanel
from assistant.games.champions.rules.declared import OWN_PAGE, SetupStep
from assistant.games.champions.rules.scenario import BeginGame, mode_name
from assistant.games.champions.rules.setup import SetupView
from assistant.ui import theme
from assistant.ui.kit import Button, Card, ChecklistRow, Text, column, show
from assistant.ui.page import Offer
from assistant.ui.theme import px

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


class Checklist(Card):
    def __init__(self, panel: StepPanel) -> None:
        self.panel = panel
        self.count = Text(tone="quiet")
        self._pages = StepPages(lambda: _Row(self._tick), self._pages_changed)
        self._next_open: tuple[int, int] | None = None
        super().__init__((self._pages, 1), title="", beside=self.count, gap=6, margin=(14, 10))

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
        for line, step in zip(self._pages.take(len(steps)), steps, strict=True):
            self._fill(line, step)
        self._follow(next((place for place, step in enumerate(steps) if not self._done(step)), len(steps) - 1))
        ticked, pages = f"{sum(map(self._done, steps))} of {len(steps)}", len(self._pages.pages)
        self.count.set(f"{ticked} · page {self._pages.page + 1} of {pages}" if pages > 1 else ticked)

    def _follow(self, next_open: int) -> None:
        """Turns to the first open step whenever that is a new one, and takes the keyboard along."""
        pages, now = self._pages, (len(self.panel.view.games), next_open)
        focused = next((line for line in pages.rows if line.box.hasFocus()), None)
        if now != self._next_open:
            self._next_open, pages.place = now, next_open
        pages.arrange()
        if focused and focused.isHidden():
            pages.rows[pages.place].box.setFocus()

    def _pages_changed(self) -> None:
        # The bottom bar has to follow, but not while Qt is laying the window out.
        QTimer.singleShot(0, self, self.panel.changed)

    def _turn(self) -> None:
        pages = self._pages.pages
        self._pages.place = pages[(self._pages.page + 1) % len(pages)][0]
        self.panel.changed()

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
        offers = [
            Offer("Record the result", lambda: self.panel.go_to("result"), keys.RESULT, in_bar=False),
            Offer("Change the set-up", self.change),
        ]
        if self._pages.page + 1 < len(self._pages.pages):
            more = Offer("More steps", self._turn, keys.NEXT, primary=True)
            return [*offers, more, Offer("Start the scenario", self.start)]
        back = [Offer("First steps", self._turn)] if self._pages.page else []
        return [*offers, *back, Offer("Start the scenario", self.start, keys.NEXT, primary=True)]

    def status(self) -> str:
        return f"Setting up, in {mode_name(self.setup.expert_mode)}"
