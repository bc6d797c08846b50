"""What to do now: the latest move's steps in order, and its open question."""

from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.core.play import Note
from assistant.games.legendary.panels import keys
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules import moves
from assistant.ui.kit import STRETCH, Button, Card, Flow, Rows, Scroll, Stepper, Text, column, row, show
from assistant.ui.page import Offer
from assistant.ui.shell import Option
from assistant.ui.theme import px

_ROOMY, _MOST_IN_PLACE = 3, 5
"""Answers in words: up to the first leave room for all else, and more than the second go in a sheet."""


class StepLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.number = Text(role="strong", tone="accent")
        self.number.setFixedWidth(px(20))
        self.words = Text(wrap=True)
        self.setLayout(row(column(self.number, STRETCH, gap=0), (self.words, 1), gap=2))

    def set(self, numbered: tuple[int, str]) -> None:
        self.number.set(str(numbered[0]))
        self.words.set(numbered[1])


def step_list(gap: int = 6) -> Rows[StepLine, tuple[int, str]]:
    return Rows(StepLine, StepLine.set, gap=gap)


class NowCard(Card):
    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel = panel
        self._group: tuple[int, tuple[Note, ...]] = (0, ())
        self.steps = step_list()
        self.question = Text(role="strong", wrap=True)
        self.answers = Rows[Button, Offer](partial(Button, elide=True), self._fill, Flow(gap=4))
        self.counts = Button("Enter counts", self._ask_counts, "link", role="body")
        self.asking = Card(self.question, self.answers, self.counts, look="lit", gap=6, margin=(10, 8))
        self.claim = Button(on_click=partial(panel.play, moves.Claim()), kind="tile", name="Pay for the set-aside card")
        self.list = Scroll(column(self.steps, STRETCH))
        self._answered = False
        self.list.verticalScrollBar().rangeChanged.connect(self._scroll)
        super().__init__((self.list, 1), self.asking, self.claim, title="Now, in order", gap=6, margin=(12, 8))

    @property
    def crowded(self) -> bool:
        question = self._panel.view.question
        return question is not None and len(question.options) > _ROOMY

    def _fill(self, button: Button, offer: Offer) -> None:
        question = self._panel.view.question
        two_across = self.crowded and question is not None and question.kind.startswith("prey")
        button.setMaximumWidth(px(134 if two_across else 272))
        hint = offer.key.keys if offer.key and not offer.text.isdigit() else ""
        button.set(offer.text, name=f"Answer {offer.text}", hint=hint)
        button.on_click = offer.run

    def offers(self) -> list[Offer]:
        """The answers. A number is its own key; other answers are numbered."""
        question, offers = self._panel.view.question, []
        numeric = question is not None and question.kind in ("cost", "tally") and question.options[0].isdigit()
        for place, option in enumerate(question.options if question else (), 1):
            digit = int(option) if numeric else place
            key = keys.DIGITS[digit] if digit < len(keys.DIGITS) else None
            offers.append(
                Offer(self._worded(option), partial(self._panel.play, moves.Answer(choice=option)), key, in_bar=False)
            )
        return offers

    def _worded(self, option: str) -> str:
        view = self._panel.view
        enemy = next(
            (each for each in (*view.city, *view.hunters, *view.masterminds) if each and each.id == option), None
        )
        return f"{enemy.name}{f', {enemy.space}' if enemy.space else ''}" if enemy else option

    def _ask_counts(self) -> None:
        panel, question = self._panel, self._panel.view.question
        if question is None:
            return
        steppers = {player: Stepper(player, lambda _count: None, highest=99) for player in question.options}
        for stepper in steppers.values():
            stepper.on_change = stepper.set
            stepper.set(0)

        def compare() -> None:
            counts = {player: stepper.value or 0 for player, stepper in steppers.items()}
            panel.play(moves.Prey(enemy=question.subject, counts=counts), sheet.dismiss)

        rows = (row((Text(player, "title", elide=True), 1), stepper) for player, stepper in steppers.items())
        content = column(Text(question.text, tone="quiet", wrap=True), *rows)
        sheet = panel.shell.sheet("Count the cards in each hand", content, [Offer("Compare", compare, primary=True)])

    def _scroll(self) -> None:
        """A long list starts at its top, and follows the steps that an answer adds."""
        bar = self.list.verticalScrollBar()
        bar.setValue(bar.maximum() if self._answered else 0)

    def _notes(self) -> tuple[Note, ...]:
        """Those of the latest move and of the answers that followed it."""
        table = self._panel.table
        if self._group[0] != table.head.number:
            entry, notes = table.head, table.head.notes
            while entry.number != entry.group and entry.parent is not None:
                entry = table.journal.entry(table.id, entry.parent)
                notes = entry.notes + notes
            self._group = (table.head.number, notes)
            self._answered = entry.number != table.head.number
            self._scroll()
        return self._group[1]

    def refresh(self) -> None:
        view = self._panel.view
        self.steps.set(list(enumerate((note.text for note in self._notes()), 1)))
        show(self.asking, view.question)
        if view.question:
            self.question.set(view.question.text)
            offers = self.offers()
            if len(offers) > _MOST_IN_PLACE and not offers[0].text.isdigit():
                options = [Option(offer.text, offer.run) for offer in offers]
                offers = [Offer("Choose…", partial(self._panel.shell.choose, view.question.text, options))]
            self.answers.set(offers)
            show(self.counts, view.question.countable)
        show(self.claim, view.scheme.set_aside and not view.closed and not self.crowded)
        if view.scheme.veiled:
            self.claim.set("Free a Kidnapped Mutant", detail=f"{view.scheme.set_aside} left · 3 Recruit or 3 Attack")
        elif view.scheme.set_aside:
            self.claim.set("Buy the Messiah card", detail=f"Its cost + {view.scheme.stacked}, or it falls this turn")
