"""Every hero's hit points after an expert win, on one sheet: a tap each, or typed in one run."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import Qt
from PySide6.QtWidgets import QLayout

from assistant.core.refusal import Refusal
from assistant.games.champions.panels.scenario.answers import VictoryForm
from assistant.ui.kit import STRETCH, Button, Field, Text, boxed, column, even, grid, row
from assistant.ui.page import Offer
from assistant.ui.theme import px

_IN_A_ROW = 15
_MOST_BUTTONS = 30
"""Larger numbers are typed."""


class HitPointsSheet:
    """It closes with the last answer that was open, and `then` follows."""

    def __init__(self, form: VictoryForm, first: str, then: Callable[[], object] | None = None) -> None:
        self.form, self.then, view = form, then, form.view
        self.fields: dict[str, Field] = {}
        self.buttons: dict[tuple[str, int], Button] = {}
        longest = min(max(view.printed_hit_points.values()), _IN_A_ROW)
        lines = [self._line(name, longest) for name in view.heroes]
        advice = "Tap each number, or type it and press Enter."
        if then:
            advice += " The last one records the win."
        content = column(Text(advice, tone="quiet", wrap=True), *lines, gap=12)
        done = Offer("Record the win" if then else "Done", self._done, primary=True)
        self.sheet = form.shell.sheet("Hit points left", content, [done], width=max(420 + 54 * longest, 720))
        self._show(first)

    def _line(self, name: str, longest: int) -> QLayout:
        view = self.form.view
        printed = view.printed_hit_points[name]
        field = Field(f"{name}’s hit points", placeholder="?", on_enter=partial(self._typed, name))
        field.setFixedWidth(px(48))
        self.fields[name] = field
        last = min(printed, _MOST_BUTTONS)
        for left in range(last + 1):
            said = f"{name}: {left} left" if left else f"{name}: eliminated"
            button = Button(str(left or "Eliminated"), partial(self._pick, name, left), "tile", name=said, height=48)
            # The keyboard types the number, so Tab goes straight from one player to the next.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.buttons[name, left] = button
        numbers = (self.buttons.get((name, left)) or Text() for left in range(1, max(last, longest) + 1))
        who = column(
            STRETCH, Text(name, "strong", elide=True), Text(view.heroes[name], tone="quiet", elide=True), STRETCH, gap=0
        )
        strip = grid(map(even, numbers), longest, gap=4)
        return row(boxed(who, width=150), field, self.buttons[name, 0], (strip, 1))

    def _show(self, focused: str) -> None:
        given = self.form.hit_points
        for (name, left), button in self.buttons.items():
            button.set(lit=given.get(name) == left)
        for name, field in self.fields.items():
            if name in given and not field.isModified():
                field.set(str(given[name]))
        self.fields[focused].setFocus()
        self.fields[focused].selectAll()
        QTimer.singleShot(0, self.sheet, partial(self.sheet.bring_into_sight, self.fields[focused]))

    def _keep(self, name: str, left: int) -> None:
        self.fields[name].setModified(False)
        self.form.answer(hit_points={**self.form.hit_points, name: left})

    def _read(self, name: str) -> int:
        text = self.fields[name].text().strip()
        if not (text.isdecimal() and len(text) <= 2):
            self.fields[name].setFocus()
            raise Refusal(f"Give {name}’s hit points as a number up to 99, or 0 if they were eliminated.")
        return int(text)

    def _keep_typed(self) -> None:
        """Numbers that were left with Tab count too."""
        for name, field in self.fields.items():
            if field.isModified() and field.text().strip():
                self._keep(name, self._read(name))

    def _typed(self, name: str, _text: str) -> None:
        self._pick(name, self._read(name))

    def _pick(self, name: str, left: int) -> None:
        self._keep(name, left)
        self._keep_typed()
        if waiting := self.form.without_hit_points():
            self._show(waiting[0])
        else:
            self._done()

    def _done(self) -> None:
        self._keep_typed()
        if self.then and (waiting := self.form.without_hit_points()):
            self._show(waiting[0])
            raise Refusal(f"{waiting[0]}’s hit points are still to come.", "persistent-damage")
        self.sheet.dismiss()
        if self.then:
            self.then()
