"""What the win would pay, as a sum, and in an expert campaign each hero's hit points."""

from functools import partial
from typing import TYPE_CHECKING

from assistant.games.champions.rules.victory import Win, as_sum, earnings, total
from assistant.games.champions.rules.view import View
from assistant.ui.kit import STRETCH, Button, Card, Rows, Stepper, Text, Why, boxed, column, row, show

if TYPE_CHECKING:
    from assistant.games.champions.panels.scenario.result import Result


class _Share(Card):
    def __init__(self) -> None:
        self.name, self.units = Text(role="strong", elide=True), Text(tone="quiet", elide=True)
        self.hit_points = Stepper("Hit points", lambda _left: None)
        self.full, self.out = Button("Full", kind="tile"), Button("Out", kind="tile")
        self.health = boxed(row(self.full, self.hit_points, self.out, gap=4))
        words = column(STRETCH, self.name, self.units, STRETCH, gap=0)
        super().__init__(row((words, 1), self.health), margin=(10, 6))


class Payout(Card):
    def __init__(self, form: "Result") -> None:
        self.form, self.earned = form, 0
        self.total, self.sum = Text(role="number", tone="accent"), Text(wrap=True)
        self.ask = Text("Hit points left (Out: eliminated)", tone="quiet", align="right")
        self.shares = Rows(_Share, self._fill, gap=6)
        parts = (row(self.total, (self.sum, 1), gap=12), self.ask, self.shares, STRETCH)
        super().__init__(*parts, title="Units for each player", beside=Why("units"), width=460)

    def _set_hit_points(self, name: str, left: int | None) -> None:
        others = {each: number for each, number in self.form.answers.hit_points.items() if each != name}
        self.form.answer(hit_points=others if left is None else {**others, name: left})

    def _fill(self, share: _Share, name: str) -> None:
        view, left = self.form.panel.view, self.form.answers.hit_points.get(name)
        had, printed, out = view.units[name], view.printed_hit_points[name], left == 0
        share.name.set(name)
        share.units.set(f"Stays at {had}" if out else f"{had} + {self.earned} = {had + self.earned} units")
        share.hit_points.set(left, name=f"{name}’s hit points")
        share.hit_points.on_change = partial(self._set_hit_points, name)
        # Counting down starts from full health while nothing has been entered.
        share.hit_points.less.on_click = partial(self._set_hit_points, name, (left or printed) - 1)
        share.full.set(name=f"{name} is at full health", lit=left == printed)
        share.full.on_click = partial(self._set_hit_points, name, printed)
        share.out.set(name=f"{name} was eliminated", lit=out)
        share.out.on_click = partial(self._set_hit_points, name, None if out else 0)
        show(share.health, view.expert_campaign)

    def set(self, view: View, move: Win) -> None:
        earned = earnings(self.form.panel.table.state, move)
        self.earned = total(earned)
        self.total.set(f"+{self.earned}")
        self.sum.set(as_sum(earned))
        show(self.ask, view.expert_campaign)
        self.shares.set(list(view.heroes))
