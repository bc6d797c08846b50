"""The tiny game's screens: the smallest whole use of the shell and the kit."""

from functools import partial

from assistant.core.corrections import Correct
from assistant.core.model import New
from assistant.ui import keys
from assistant.ui.kit import STRETCH, Button, Card, Field, Pips, Rows, Stepper, Text, column, row
from assistant.ui.page import Offer, Option, Page, PageSpec, Panel, Screens
from tests.support.tally import Add, Roll


class TallyForm(Page):
    def build(self):
        self.title = Field("Title", self.draft.get("title", ""), on_edit=partial(self.draft.put, "title"))
        return column(Card(self.title, STRETCH, title="New tally"))

    def refresh(self):
        self.title.set(self.draft.get("title", ""))

    def offers(self):
        return [Offer("Begin", self.begin, primary=True)]

    def begin(self):
        self.shell.create("tally", New(title=self.title.text() or None), then=self.draft.clear)


class TallyPanel(Panel):
    def build(self):
        self.total = Stepper("Total", lambda number: self.play(Correct(key="total", to=number)), role="number")
        self.goal = Button(on_click=partial(self.correct, "goal"), name="Goal")
        self.pips = Pips()
        self.rolls = Rows(Text, lambda text, roll: text.set(f"Rolled {roll}"))
        score = Card(self.total, self.pips, self.goal, STRETCH, title="Score", width=320)
        return row(score, (Card(self.rolls, STRETCH, title="Rolls"), 1))

    def refresh(self):
        self.total.set(self.view.total)
        self.goal.set(f"Goal {self.view.goal}")
        self.pips.set(self.view.total, self.view.goal)
        self.rolls.set(self.view.rolls)

    def status(self):
        return f"{self.view.total} of {self.view.goal}"

    def offers(self):
        return [
            Offer("Roll", partial(self.play, Roll()), keys.VILLAIN),
            Offer("Add several", self.add_several, keys.ATTACK),
            Offer("Add one", partial(self.play, Add()), keys.END_TURN, primary=True),
        ]

    def add_several(self):
        options = [Option(f"Add {amount}", partial(self.play, Add(amount=amount))) for amount in range(2, 8)]
        self.shell.choose("How many?", options)


SCREENS = Screens(
    forms=(PageSpec("tally", "Tally", TallyForm),),
    panels=(PageSpec("count", "Count", TallyPanel),),
    landing=lambda _table: "count",
)
