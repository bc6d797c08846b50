"""What the win would pay, as a sum, and in an expert campaign each hero's hit points."""

from functools import partial
from typing import TYPE_CHECKING

from assistant.core.words import counted
from assistant.games.champions.rules.victory import Win, as_sum, earnings, total
from assistant.games.champions.rules.view import View
from assistant.ui.kit import STRETCH, Button, Card, Rows, Text, Why, boxed, column, row, show
from assistant.ui.theme import px

if TYPE_CHECKING:
    from assistant.games.champions.panels.scenario.result import Result


class _Share(Card):
    def __init__(self) -> None:
        self.name, self.units = Text(role="strong", elide=True), Text(tone="quiet", elide=True)
        self.total = Text(role="figure", tone="accent")
        self.hit_points, self.full = Button(kind="tile", role="title"), Button("Full", kind="tile")
        self.hit_points.setFixedWidth(px(124))
        self.health = boxed(row(self.hit_points, self.full, gap=4))
        words = column(STRETCH, self.name, self.units, STRETCH, gap=0)
        super().__init__(row((words, 1), self.health, self.total), margin=(12, 8))


class Payout(Card):
    def __init__(self, form: "Result") -> None:
        self.form, self.earned = form, 0
        self.total, self.sum = Text(role="number", tone="accent"), Text(wrap=True)
        self.ask = Text("Hit points left", tone="quiet", align="right")
        self.shares = Rows(_Share, self._fill, gap=6)
        parts = (row(self.total, (self.sum, 1), gap=12), self.ask, self.shares, STRETCH)
        super().__init__(*parts, title="Units for each player", beside=Why("units"), width=460)

    def _set_hit_points(self, name: str, left: int) -> None:
        self.form.answer(hit_points={**self.form.answers.hit_points, name: left})

    def _fill(self, share: _Share, name: str) -> None:
        view, left = self.form.panel.view, self.form.answers.hit_points.get(name)
        had, printed, out = view.units[name], view.printed_hit_points[name], left == 0
        share.name.set(name)
        share.units.set(f"Stays at {had}" if out else f"{had} + {self.earned} = {counted(had + self.earned, 'unit')}")
        share.total.set(str(had + self.earned))
        text = "Eliminated" if out else f"{'?' if left is None else left} / {printed}"
        share.hit_points.set(text, name=f"{name}’s hit points", lit=left is None)
        share.hit_points.on_click = partial(self.form.ask_hit_points, name)
        share.full.set(name=f"{name} is at full health")
        share.full.on_click = partial(self._set_hit_points, name, printed)
        show(share.health, view.expert_campaign)
        show(share.total, not view.expert_campaign)

    def set(self, view: View, move: Win) -> None:
        earned = earnings(self.form.panel.table.state, move)
        self.earned = total(earned)
        self.total.set(f"+{self.earned}")
        self.sum.set(as_sum(earned))
        show(self.ask, view.expert_campaign)
        self.shares.set(list(view.heroes))
