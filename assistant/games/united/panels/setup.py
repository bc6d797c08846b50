"""The set-up checklist, beside the ring as it was dealt."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.words import counted
from assistant.games.united.packs.phoenix_five.phoenix_force import SWAP_RULE, PlacePhoenixForce
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.prompt import Prompt
from assistant.games.united.panels.questions import Question
from assistant.games.united.panels.ring import Ring
from assistant.games.united.rules.battle import RING, VILLAIN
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
        """Each game of a campaign has its own ticks and marks."""
        return f"{self.view.game}/{self.view.villain}/{name}"

    def _tick(self, step: str, done: bool) -> None:
        self.keep(self._key(step), done or None)

    def _show_step(self, widget: ChecklistRow, step: Step) -> None:
        widget.set(step.text, step.text, step.detail, step.rule, self.draft.get(self._key(step.text), False))

    @property
    def _forces_to_mark(self) -> int:
        placed = any(threat.phoenix_force for threat in self.view.threats)
        return 0 if placed or not self.view.own_deal else len(self.view.bam_order) - 1

    def _mark(self, location: str) -> None:
        key = self._key("marked")
        marked = sorted({*self.draft.get(key, [])} ^ {location})
        complete = len(marked) == self._forces_to_mark
        self.draft.put(key, None if complete else marked)
        if complete:
            self.play(PlacePhoenixForce(locations=tuple(marked)))
        else:
            self.changed()

    @property
    def _may_choose_start(self) -> bool:
        view = self.view
        return (view.status, view.round, view.turn) == ("playing", 1, VILLAIN)

    def _tap(self, location: str) -> None:
        if self._may_choose_start and not self.ring.picked:
            # The Skrulls have no one start, so against them a tap is the heroes'.
            places, across = self.view.locations, 3 * (len(self.view.figures) > 1)
            self.play(VillainStart(location=places[(places.index(location) + across) % RING]))
        else:
            self.ring.move_to(location)

    def refresh(self) -> None:
        due = self._forces_to_mark
        self.steps.set(self.view.setup)
        self.steps.setMaximumHeight(px(64) * len(self.view.setup))
        self.ring.on_location = self._mark if due else self._tap
        self.ring.refresh(marked=[name for name in self.draft.get(self._key("marked"), list[str]()) if due])
        if due:
            detail = "The app then says whether one has to swap. You may skip this."
            self.prompt.set(
                Question("Your deal", f"Tap where the {counted(due, 'Phoenix Force Threat')} fell", (), detail)
            )
        elif swap := next((note.text for note in self.table.notes if note.rule == SWAP_RULE), ""):
            self.prompt.set(Question("Phoenix Force", "One Threat swaps", (), swap))
        else:
            who = "heroes" if len(self.view.figures) > 1 else "villain"
            how = f"Tap a Location to start the {who} there instead." * self._may_choose_start
            self.prompt.set(Question("The ring", "As on your table", (), how, urgent=False))

    def offers(self) -> Sequence[Offer]:
        return [Offer("To the table", partial(self.shell.go, "table"), primary=True)]
