"""The open question, and its answers."""

from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.games.legendary.panels import keys
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.state import Question
from assistant.ui.kit import Button, Divider, Flow, Rows, Stepper, Text, column, row, show
from assistant.ui.page import Offer, Option
from assistant.ui.theme import px

_MOST_IN_PLACE = 5
"""More answers in words than this go in a sheet."""
_WIDTH = 274


def answers(panel: LegendaryPanel) -> list[Offer]:
    """A number is its own key; other answers are numbered."""
    view, offers = panel.view, []
    question = view.question
    enemies = {each.id: each for each in (*view.city, *view.hunters, *view.masterminds) if each}
    numeric = question is not None and question.kind in ("cost", "tally", "rescue") and question.options[0].isdigit()
    for place, option in enumerate(question.options if question else (), 1):
        digit, enemy = int(option) if numeric else place, enemies.get(option)
        words = f"{cards.short(enemy.name)}{f', {enemy.space}' if enemy.space else ''}" if enemy else option
        if question and question.labels:
            words = question.labels[place - 1]
        key = keys.DIGITS[digit] if digit < len(keys.DIGITS) else None
        offers.append(Offer(words, partial(panel.play, moves.Answer(choice=option)), key, in_bar=False))
    return offers


class QuestionBox(QWidget):
    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__()
        self._panel, self._across = panel, 0
        self.question = Text(role="strong", tone="accent", wrap=True)
        self.answers = Rows[Button, Offer](partial(Button, elide=True), self._fill, Flow(gap=4))
        self.counts = Button("Enter each player's count", self._ask_counts, "link", role="body")
        self.setLayout(column(Divider(), self.question, self.answers, self.counts, gap=6))

    def _fill(self, button: Button, offer: Offer) -> None:
        button.setFixedWidth(px((_WIDTH + 4) // self._across - 4))
        hint = offer.key.keys if offer.key and not offer.text.isdigit() else ""
        button.set(offer.text, name=f"Answer {offer.text}", hint=hint)
        button.on_click = offer.run

    def set(self, question: Question) -> None:
        self.question.set(question.text)
        offers = answers(self._panel)
        players = question.kind.startswith("prey")
        numeric = not players and offers[0].text.isdigit()
        if len(offers) > _MOST_IN_PLACE and not numeric:
            options = [Option(offer.text, offer.run) for offer in offers]
            offers = [Offer("Choose…", partial(self._panel.shell.choose, question.text, options))]
        self._across = 6 if numeric else 2 if players or question.kind == "clone" or len(offers) == 2 else 1
        self.answers.set(offers)
        show(self.counts, question.countable)

    def _ask_counts(self) -> None:
        panel, question = self._panel, self._panel.view.question
        if question is None:
            return
        steppers = {player: Stepper(player, highest=99) for player in question.options}
        for stepper in steppers.values():
            stepper.set(0)

        def compare() -> None:
            counts = {player: stepper.value or 0 for player, stepper in steppers.items()}
            panel.play(moves.Prey(enemy=question.subject, counts=counts), sheet.dismiss)

        rows = (row((Text(player, "title", elide=True), 1), stepper) for player, stepper in steppers.items())
        content = column(Text(question.text, tone="quiet", wrap=True), *rows)
        sheet = panel.shell.sheet("Count the cards in each hand", content, [Offer("Compare", compare, primary=True)])
