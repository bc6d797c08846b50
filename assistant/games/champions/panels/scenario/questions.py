"""The victory form's questions about the table."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from assistant.core.model import spliced
from assistant.core.words import counted
from assistant.games.champions.panels.collection import CollectionList, ask_title, owner_buttons
from assistant.games.champions.panels.scenario.answers import Answers
from assistant.games.champions.panels.scenario.tick import Tick
from assistant.games.champions.rules.board.view import HeldView
from assistant.games.champions.rules.facts import artifacts
from assistant.games.champions.rules.victory import Collected
from assistant.games.champions.rules.view import View
from assistant.ui.kit import STRETCH, Button, Card, Check, Choice, Rows, Text, Why, boxed, column, row, show

if TYPE_CHECKING:
    from assistant.games.champions.panels.scenario.result import Result

_EVASION = range(7)
_YES_OR_NO = {
    "no_minions": "No minions are in play",
    "stage_1b": "The main scheme is on stage 1B",
    "no_threat": "The main scheme has no threat",
}


class Questions(Card):
    def __init__(self, form: "Result") -> None:
        self.form = form
        self.checks = {key: Tick(text, partial(form.tick, key), detail="1 unit") for key, text in _YES_OR_NO.items()}
        self.artifacts = {card.name: Tick(card.name, partial(form.tick, card.name)) for card in artifacts()}
        self.evasion = Choice(
            {count: str(count) for count in _EVASION},
            lambda count: form.answer(evasion=count),
            name=lambda count: counted(count, "evasion counter"),
        )
        self.more_evasion = Button("More", self._ask_evasion, "tile", name="More evasion counters")
        self.holders: Rows[Button, str] = Rows(lambda: Button(kind="tile", elide=True), self._holder, columns=2, gap=4)
        self.size_text, self.bonus = Text(role="strong", wrap=True), Text(tone="quiet", wrap=True)
        self.empty = Check("It is empty", lambda on: form.answer(collection=() if on else None))
        self.owners = owner_buttons(self._add)
        self.collected = CollectionList(self._rename, self._remove, columns=2)
        evasion = column(
            Text("Evasion counters on Nebula’s Ship", "strong"),
            Text("1 unit for 0 or 1.", tone="quiet"),
            row((self.evasion, 1), self.more_evasion, gap=4),
            gap=4,
        )
        pairs = Text("Artifacts in the victory display: 1 unit for each pair", "strong", wrap=True)
        self.sections = {
            "artifacts": boxed(column(pairs, *self.artifacts.values(), gap=8)),
            "evasion": boxed(evasion),
            "power_stone": boxed(column(Text("Does a hero have the Power Stone?", "strong"), self.holders)),
        }
        self.collection = boxed(
            column(row((self.size_text, 1), self.empty), self.bonus, self.owners, (self.collected, 1), gap=6)
        )
        self.why = Why()
        parts = (*self.checks.values(), *self.sections.values())
        super().__init__(*parts, (self.collection, 99), STRETCH, title="As the game ended", beside=self.why, gap=12)

    def _ask_evasion(self) -> None:
        now = self.form.answers.evasion or len(_EVASION)
        self.form.panel.shell.ask_number("Evasion counters", now, lambda count: self.form.answer(evasion=count), 0, 99)

    def _holder(self, button: Button, name: str) -> None:
        has = self.form.answers.power_stone == name
        button.set(name, name=f"{name} has the Power Stone", lit=has, icon="check" if has else "")
        button.on_click = partial(self.form.answer, power_stone=None if has else name)

    def _splice(self, place: int, *cards: HeldView) -> None:
        for card in cards:
            Collected(card=card.card)  # A typed title is checked before it is kept.
        now = self.form.answers.collection or ()
        # Taking out the last card is not saying that The Collection is empty.
        self.form.answer(collection=spliced(now, place, *cards) or None)

    def ask(self, place: int, owner: str | None, then: Callable[[], object] | None = None, to_go: int = 0) -> None:
        def named(title: str) -> None:
            self._splice(place, HeldView(title, owner))
            if then:
                then()

        ask_title(self.form.panel, owner, named, to_go)

    def _add(self, owner: str | None) -> None:
        end = len(self.form.answers.collection or ())
        if owner:
            self.ask(end, owner)
        else:
            self._splice(end, HeldView("Encounter card", None))

    def _rename(self, place: int) -> None:
        self.ask(place, (self.form.answers.collection or ())[place].owner)

    def _remove(self, place: int) -> None:
        self._splice(place)

    def set(self, view: View, answers: Answers) -> None:
        self.why.rule = f"scenario-{view.scenario}"
        for key, check in (self.checks | self.artifacts).items():
            check.set(key in answers.ticked)
        for key, part in {**self.checks, **self.sections, "collection": self.collection}.items():
            show(part, key in view.asks)
        self.evasion.set(answers.evasion)
        many = answers.evasion is not None and answers.evasion not in _EVASION
        self.more_evasion.set(str(answers.evasion) if many else "More", lit=many)
        self.holders.set(list(view.heroes))
        cards, most = answers.collection, self.form.panel.table.state.scale
        self.size_text.set(f"The Collection: {counted(len(cards), 'card') if cards else 'add its cards'}")
        self.bonus.set(f"1 unit if it holds {counted(most, 'card')} or fewer, encounter cards included.")
        self.empty.set(lit=cards == ())
        show(self.empty, not cards)
        self.owners.set([*view.heroes, None])
        self.collected.set(cards or ())
