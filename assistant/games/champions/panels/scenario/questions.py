"""The victory form's questions about the table, drawn from what the campaign declares."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from assistant.core.words import counted
from assistant.games.champions.panels.collection import owner_buttons
from assistant.games.champions.panels.scenario.answer import Answer, toggled
from assistant.games.champions.panels.scenario.answers import VictoryForm
from assistant.games.champions.panels.scenario.held_cards import HeldCards
from assistant.games.champions.panels.scenario.player_questions import ForEachPlayer, Owners, SomePlayers
from assistant.games.champions.panels.scenario.tick import Tick
from assistant.games.champions.rules.declared import HeldView, Pick, Question
from assistant.games.champions.rules.view import TableView
from assistant.ui import theme
from assistant.ui.kit import (
    STRETCH,
    Button,
    Card,
    Check,
    Choice,
    Divider,
    Rows,
    Stepper,
    Text,
    Why,
    boxed,
    column,
    grid,
    row,
    scroll_unless_stacked,
    show,
)
from assistant.ui.theme import px

_IN_A_ROW = range(7)
_ROOMY_OPTIONS = 6
_ROOMY_NUMBERS = 2


def _crowded(form: VictoryForm) -> bool:
    """With many options or numbers the ticks are set close, so that no question is left out of sight."""
    options = sum(len(each.options) for each in form.questions("pick", "picks", "owners"))
    lines = len(form.questions("number", "each", "players"))
    return options + lines > _ROOMY_OPTIONS or len(form.questions("number")) > _ROOMY_NUMBERS


class _YesOrNo(Answer):
    def build(self) -> QLayout:
        self.tick = Tick(self.question.title, self.put, detail=self.question.detail, low=_crowded(self.form))
        return column(self.tick)

    def refresh(self) -> None:
        self.tick.set(bool(self.value))


class _Picks(Answer):
    def build(self) -> QLayout:
        low, options = _crowded(self.form), self.question.options
        self.ticks = {each.value: Tick(each.label, partial(self._tick, each.value), low=low) for each in options}
        others = (each for each in self.form.questions("pick", "picks") if each != self.question)
        if any(pick in options for each in others for pick in each.options):
            for pick in options:
                self.ticks[pick.value].check.set(name=f"{self.question.title}: {pick.label}")
        if low:
            short = all(len(each.label) <= 12 for each in options)
            return column(self.heading(), grid(self.ticks.values(), (4 if short else 3) - theme.narrow, gap=4), gap=4)
        few = len(options) <= 4 and len(self.form.questions(*_KINDS)) <= 2
        return column(self.heading(), grid(self.ticks.values(), 1 if few else 2, gap=8), gap=8)

    def _tick(self, value: str | int, on: bool) -> None:
        if self.question.kind == "pick":
            self.put(value if on else None)
        else:
            self.put(toggled(self.value or (), value, on))

    def refresh(self) -> None:
        picked = [self.value] if self.question.kind == "pick" else self.value or ()
        for value, tick in self.ticks.items():
            tick.set(value in picked)


class _Number(Answer):
    def build(self) -> QLayout:
        noun = self.question.noun or self.question.title
        self.highest = 99 if self.question.highest is None else self.question.highest
        numbers = {n: str(n) for n in _IN_A_ROW if n <= self.highest}
        self.choice = Choice(numbers, self.put, name=lambda count: counted(count, noun))
        self.more = Button("More", self._ask, "tile", name=f"More {noun}s")
        return column(self.heading(), row((self.choice, 1), self.more, gap=4), gap=4)

    def _ask(self) -> None:
        self.form.shell.ask_number(self.question.title, self.value or len(_IN_A_ROW), self.put, 0, self.highest)

    def refresh(self) -> None:
        many = self.value is not None and self.value not in _IN_A_ROW
        self.choice.set(self.value)
        self.more.set(str(self.value) if many else "More", lit=many)
        show(self.more, self.highest not in _IN_A_ROW)


class _Player(Answer):
    def build(self) -> QLayout:
        self.names: Rows[Button, str] = Rows(lambda: Button(kind="tile", elide=True), self._fill, columns=2, gap=4)
        return column(self.heading(), self.names)

    def _fill(self, button: Button, name: str) -> None:
        has = self.value == name
        said = f"{name} has {self.question.noun}" if self.question.noun else f"{self.question.title} {name}"
        button.set(name, name=said, lit=has, icon="check" if has else "")
        button.on_click = partial(self.put, None if has else name)

    def refresh(self) -> None:
        self.names.set(list(self.form.view.heroes))


class _Cards(Answer):
    def build(self) -> QLayout:
        self.size_text = Text(role="strong", wrap=True)
        self.empty = Check("It is empty", lambda on: self.put([] if on else None))
        self.owners = owner_buttons(self._add)
        # Taking out the last card is not saying that there are none.
        self.collected = HeldCards(self.form, lambda cards: self.put(cards or None), columns=2)
        detail = Text(self.question.detail, tone="quiet", wrap=True)
        return column(row((self.size_text, 1), self.empty), detail, self.owners, (self.collected, 1), gap=6)

    def _add(self, owner: str | None) -> None:
        end = len(self.collected.cards)
        if owner:
            self.collected.ask(end, owner)
        else:
            self.collected.splice(end, HeldView("Encounter card", None))

    def refresh(self) -> None:
        cards = [HeldView(each["card"], each.get("owner")) for each in self.value or ()]
        self.size_text.set(f"{self.question.title}: {counted(len(cards), 'card') if cards else 'add its cards'}")
        self.empty.set(lit=self.value == [])
        show(self.empty, not cards)
        self.owners.set([*self.form.view.heroes, None])
        self.collected.set(cards)


_KINDS: dict[str, type[Answer]] = {
    "tick": _YesOrNo,
    "number": _Number,
    "pick": _Picks,
    "picks": _Picks,
    "player": _Player,
    "cards": _Cards,
    "players": SomePlayers,
    "each": ForEachPlayer,
    "owners": Owners,
}


class Questions(Card):
    """Every question but the victory points and the hit points, which have cards of their own."""

    def __init__(self, form: VictoryForm) -> None:
        self.form, self.why, self.lines = form, Why(), column(gap=12)
        self.asked: list[Question] = []
        self.answers: list[Answer] = []
        self.rest = boxed(column())
        super().__init__(
            (scroll_unless_stacked(column((self.lines, 99), (self.rest, 1), gap=0)), 1),
            title="As the game ended",
            beside=self.why,
            gap=0,
        )

    def ask(self, place: int, owner: str | None, then: Callable[[], object] | None = None, to_go: int = 0) -> None:
        """Asks for the title of one of the listed cards."""
        next(each for each in self.answers if isinstance(each, _Cards)).collected.ask(place, owner, then, to_go)

    def set(self, view: TableView, answers: object = None) -> None:
        """The answers are read from the form."""
        asked = sorted(self.form.questions(*_KINDS), key=lambda question: question.kind != "tick")
        if asked != self.asked:
            self._lay_out(asked)
        for answer in self.answers:
            answer.refresh()
            show(answer, self.form.applies(answer.question))

    def _lay_out(self, asked: list[Question]) -> None:
        while item := self.lines.takeAt(0):
            if widget := item.widget():
                widget.hide()
                widget.deleteLater()
        self.asked, self.answers = asked, [_KINDS[question.kind](self.form, question) for question in asked]
        crowded = _crowded(self.form)
        self.lines.setSpacing(px(6 if crowded else 12))
        paired = [each for each in self.answers if crowded and isinstance(each, _YesOrNo)]
        if paired:
            self.lines.addWidget(boxed(grid(paired, min(len(paired), 2), gap=4)))
        for answer in self.answers[len(paired) :]:
            self.lines.addWidget(answer, 99 if isinstance(answer, _Cards) else 0)
        self.lines.addStretch(1)
        self.why.rule = asked[0].rule if asked else "campaign"


class Points(Card):
    """The victory display: the cards that can be there, and any other points."""

    def __init__(self, form: VictoryForm) -> None:
        self.form = form
        self.cards: Rows[Tick, Pick] = Rows(Tick, self._fill)
        self.other = Stepper("Other victory points", lambda points: self._put(other=points), highest=99)
        other = row((Text("Victory points from other boxes", tone="quiet", wrap=True), 1), self.other)
        hint = Text("Tick the cards that are there.", tone="quiet")
        parts = (hint, self.cards, STRETCH, Divider(), other)
        super().__init__(*parts, title="Victory display", beside=Why("victory"), width=300)

    @property
    def _question(self) -> Question:
        return self.form.questions("points")[0]

    def _put(self, **changes: Any) -> None:
        self.form.answer(**{self._question.key: {**self.form.points(self._question), **changes}})

    def tick(self, value: str | int, on: bool) -> None:
        self._put(ticked=toggled(self.form.points(self._question)["ticked"], value, on))

    def _fill(self, tick: Tick, card: Pick) -> None:
        tick.check.set(card.label, detail=f"Victory {card.points}")
        tick.set(card.value in self.form.points(self._question)["ticked"])
        tick.check.on_toggle = partial(self.tick, card.value)

    def refresh(self) -> None:
        self.cards.set(self._question.options)
        self.other.set(self.form.points(self._question)["other"])
