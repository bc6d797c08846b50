"""The set-up checklist, beside the ring as it was dealt."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.pack_screens import pack_screens
from assistant.games.united.panels.prompt import Prompt, Question
from assistant.games.united.panels.ring import Ring
from assistant.games.united.rules.battle import VILLAIN, opposite
from assistant.games.united.rules.rearranging import VillainStart
from assistant.games.united.rules.views import Step
from assistant.ui.kit import STRETCH, Card, ChecklistRow, Rows, Scroll, column, row
from assistant.ui.page import Offer
from assistant.ui.theme import px


class SetupPanel(BattlePanel):
    def build(self) -> QLayout:
        self.steps = Rows(lambda: ChecklistRow(self._tick), self._show_step, gap=4)
        self.prompt = Prompt(roomy=False)
        self.ring = Ring(self, self.prompt, chip_height=28)  # Leaves room for each Threat's whole name.
        checklist = Card(
            (Scroll(column((self.steps, 99), STRETCH, gap=0)), 1), title="Set up the table", gap=4, margin=(14, 10)
        )
        return row((checklist, 1), Card((self.ring, 1), margin=14, width=584))

    def _key(self, name: str) -> str:
        """Each game of a campaign has its own ticks."""
        return f"{self.view.game}/{self.view.villain}/{name}"

    def _tick(self, step: str, done: bool) -> None:
        self.keep(self._key(step), done or None)

    def _show_step(self, widget: ChecklistRow, step: Step) -> None:
        widget.set(step.text, step.text, step.detail, step.rule, self.draft.get(self._key(step.text), False))

    @property
    def _may_choose_start(self) -> bool:
        view = self.view
        return (view.status, view.round, view.turn) == ("playing", 1, VILLAIN)

    def _tap(self, location: str) -> None:
        if any(each.setup_tap(self, location) for each in pack_screens()):
            return
        if self._may_choose_start and not self.ring.picked:
            # Several figures have no one start, so against them a tap is the heroes'.
            if len(self.view.figures) > 1:
                location = self.view.locations[opposite(self.view.locations.index(location))]
            self.play(VillainStart(location=location))
        else:
            self.ring.move_to(location)

    def refresh(self) -> None:
        self.steps.set(self.view.setup)
        self.steps.setMaximumHeight(px(64) * len(self.view.setup))
        self.ring.on_location = self._tap
        self.ring.refresh(marked=[name for each in pack_screens() for name in each.setup_marks(self)])
        who = "the heroes" if len(self.view.figures) > 1 else "the villain"
        if len(self.view.figures) > 1 and len({hero.location for hero in self.view.seats}) > 1:
            who = next((team.name for team in self.view.teams if team.initiative and team.name), who)
        how = f"Tap a Location to start {who} there instead." if self._may_choose_start else ""
        usual = Question("The ring", "As on your table", (), how, urgent=False)
        self.prompt.set(next(filter(None, (each.setup_question(self) for each in pack_screens())), usual))

    def offers(self) -> Sequence[Offer]:
        return [Offer("To the table", partial(self.shell.go, "table"), primary=True)]
