"""The set-up, as things to tick off."""

from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules.checklist import Step
from assistant.ui import keys
from assistant.ui.kit import STRETCH, Card, Check, Rows, Text, Why, column, row, show
from assistant.ui.page import Offer

_COLUMNS = {"Table": 1, "Villain Deck": 2, "Hero Deck": 1, "Last": 2}


class ChecklistPanel(LegendaryPanel):
    def build(self) -> QLayout:
        self.steps = {
            section: Rows[Check, Step](partial(Check, elide=True), self._fill, columns=columns, gap=0)
            for section, columns in _COLUMNS.items()
        }
        self.totals = {section: Text(role="strong", tone="accent") for section in ("Villain Deck", "Hero Deck")}
        self.specials = Why("special-bystanders", "The three Special Bystanders")
        table = Card(self.steps["Table"], STRETCH, self.specials, title="On the table", gap=4)
        villains = Card(
            self.steps["Villain Deck"], STRETCH, title="Villain Deck", beside=self.totals["Villain Deck"], gap=4
        )
        last = Card(self.steps["Last"], title="Last", gap=4, margin=(14, 8))
        why = Why("set-up", "Why these numbers?")
        heroes = Card(self.steps["Hero Deck"], STRETCH, why, title="Hero Deck", beside=self.totals["Hero Deck"], gap=4)
        return row((table, 8), (column((villains, 1), last), 11), (heroes, 5))

    def _fill(self, box: Check, step: Step) -> None:
        key = f"{step.section}/{step.text}/{step.cards}"
        counted = step.section != "Table" or step.text not in (self.view.setup.mastermind, self.view.setup.scheme)
        box.set(
            f"{step.cards}  {step.text}" if counted else step.text, detail=step.detail, lit=self.draft.get(key, False)
        )
        box.on_toggle = partial(self.draft.put, key)

    def refresh(self) -> None:
        checklist = self.view.checklist
        for section, rows in self.steps.items():
            rows.set([step for step in checklist.steps if step.section == section])
        show(self.specials, self.view.setup.special_bystanders)
        self.totals["Villain Deck"].set(f"{checklist.villain_deck} cards")
        self.totals["Hero Deck"].set(f"{checklist.hero_deck} cards")

    def status(self) -> str:
        return "Lay these out. Ticking is optional."

    def offers(self) -> list[Offer]:
        return [Offer("To the table", partial(self.shell.go, "table"), keys.END_TURN, primary=True)]
