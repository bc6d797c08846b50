"""The set-up, as things to tick off."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from assistant.core.words import counted
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules.checklist import Step
from assistant.ui import keys
from assistant.ui.kit import STRETCH, Button, Card, Check, Rows, Scroll, Text, Why, boxed, column, row, show
from assistant.ui.page import Offer
from assistant.ui.shell import Shell

_COLUMNS = {"Table": 1, "Villain Deck": 2, "Hero Deck": 1, "Last": 2}
_DECKS = ("Villain Deck", "Hero Deck")
_MARGIN = (14, 8)
_LABEL, _ONE_LINE = 240, 40
"""The width of a sheet's left column, and the characters that fit below a step's name."""


def _show_pairs(shell: Shell, title: str, pairs: Iterable[tuple[str, str]], foot: str) -> None:
    lines = [
        row(boxed(column(Text(name, "strong", wrap=True)), _LABEL), (Text(text, wrap=True), 1)) for name, text in pairs
    ]
    shell.sheet(title, column(*lines, Text(foot, tone="quiet", wrap=True), gap=12), width=860)


class _StepRow(QWidget):
    """A tick box, with lines below it for an instruction that would not fit."""

    def __init__(self) -> None:
        super().__init__()
        self.check, self.more = Check(elide=True), Text(tone="quiet", wrap=True)
        self.below = boxed(column(row(39, (self.more, 1), gap=0), 8, gap=0))
        self.setLayout(column(self.check, self.below, STRETCH, gap=0))

    def set(self, text: str, step: Step, done: bool) -> None:
        whole = " · ".join(filter(None, (step.box, step.detail)))
        short = len(whole) <= _ONE_LINE or not step.detail
        self.check.set(text, detail=whole if short else step.box, lit=done)
        self.more.set("" if short else step.detail)
        show(self.below, not short)


class ChecklistPanel(LegendaryPanel):
    def build(self) -> QLayout:
        self.steps = {
            section: Rows[_StepRow, Step](_StepRow, self._fill, columns=columns, gap=0)
            for section, columns in _COLUMNS.items()
        }
        self.totals = {section: Text(role="strong", tone="accent") for section in _DECKS}
        self.specials = Button("What the Special Bystanders do", self._specials, "plain", align="left", elide=True)
        self.notes = Text(role="strong", wrap=True)
        self.sort_back = Button("Afterwards: sort back", self._sort_back, "tile", align="left", elide=True)

        def card(section: str, *foot: Why | Button, title: str = "") -> Card:
            steps = (Scroll(column(self.steps[section], STRETCH, gap=0)), 1)
            return Card(steps, *foot, title=title or section, beside=self.totals.get(section), gap=4, margin=_MARGIN)

        self._decks = {
            "Villain Deck": card("Villain Deck"),
            "Hero Deck": card("Hero Deck", Why("set-up", "Why these numbers?"), self.sort_back),
        }
        last = Card(self.notes, self.steps["Last"], title="Last", gap=4, margin=_MARGIN)
        middle = column((self._decks["Villain Deck"], 1), last)
        return row((card("Table", self.specials, title="On the table"), 8), (middle, 12), (self._decks["Hero Deck"], 6))

    def _sort_back(self) -> None:
        pairs = ((each.box, " · ".join(each.names)) for each in self.view.checklist.sort_back)
        _show_pairs(self.shell, "What goes back where", pairs, "The other cards go back with your base game.")

    def _specials(self) -> None:
        foot = "Each does this when it is rescued."
        _show_pairs(self.shell, "Special Bystanders", self.view.setup.special_bystanders.items(), foot)

    def _fill(self, line: _StepRow, step: Step) -> None:
        setup, key = self.view.setup, f"{step.section}/{step.text}/{step.cards}"
        leader = step.section == "Table" and step.text in (setup.mastermind, setup.scheme)
        single = step.cards == 1 and step.text.endswith(("Strikes", "Twists", "Bystanders"))
        name = step.text.removesuffix("s") if single else step.text
        line.set(name if leader else f"{step.cards}  {name}", step, self.draft.get(key, False))
        line.check.on_toggle = partial(self.draft.put, key)

    def refresh(self) -> None:
        setup, checklist = self.view.setup, self.view.checklist
        for section, rows in self.steps.items():
            rows.set([step for step in checklist.steps if step.section == section])
        show(self.specials, setup.special_bystanders)
        for section, total in zip(_DECKS, (checklist.villain_deck, checklist.hero_deck), strict=True):
            self._decks[section].title.set(setup.word(section))
            self.totals[section].set(f"{total} cards")
        self.notes.set(" ".join(checklist.notes))
        show(self.notes, checklist.notes)
        self.sort_back.set(detail=f"Into {counted(len(checklist.sort_back), 'box', 'boxes')}")

    def status(self) -> str:
        return "Lay these out. Ticking is optional."

    def offers(self) -> list[Offer]:
        return [Offer("To the table", partial(self.shell.go, "table"), keys.END_TURN, primary=True)]
