"""The printed facts that the players entered for one game."""

import json
import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from assistant.core.corrections import EnterFact, checked
from assistant.core.game import Fact
from assistant.core.listing import Listing
from assistant.core.refusal import Refusal, StoreError
from assistant.core.words import folded
from assistant.store.facts_file import described
from assistant.ui.group.players import EntryRow
from assistant.ui.group.sharing import as_text, in_words, open_facts, save_facts
from assistant.ui.kit import STRETCH, Button, Card, Field, Rows, Scroll, Text, column, row, show
from assistant.ui.shell import Shell

_FIND_FROM = 6


class Entered(NamedTuple):
    family: str
    key: str
    value: Any
    fact: Fact[Any] | None
    """None if this version of the game has no such fact."""

    @property
    def label(self) -> str:
        return self.fact.label if self.fact else self.key

    @property
    def text(self) -> str:
        return as_text(self.value)

    def read(self, typed: str) -> Any:
        """What was typed, as a value that this fact can have."""
        assert self.fact
        if not typed:
            raise Refusal("Type what the card says. To forget this fact, use the cross beside it.")
        try:
            value = typed if isinstance(self.value, str | int) else json.loads(typed)
        except ValueError:
            raise Refusal("Keep the brackets, commas and quotes as they were.") from None
        return checked(self.fact, value)


def _entered(shell: Shell, listing: Listing) -> list[Entered]:
    facts = [
        Entered(listing.id, key, value, described(listing, key)) for key, value in shell.store.facts(listing.id).items()
    ]
    # Card 2 comes before card 10.
    return sorted(facts, key=lambda each: re.sub(r"\d+", lambda digits: digits[0].zfill(5), folded(each.label)))


def _enter(shell: Shell, entered: Entered, value: Any) -> str:
    """Remembers a value (None forgets it), gives it to the table open in its game's tab, and says who has it."""
    family, key, reach = entered.family, entered.key, "for new tables"
    if table_id := shell.place.table_of(family):
        try:
            table = shell.library.open(table_id)
            if not table.row.example and table.game.fact(key) and table.state.facts.get(key) != value:
                table.play(EnterFact(key=key, value=value))
                reach += f" and in “{table.row.name}”"
        except StoreError:
            raise
        except Refusal as refusal:
            reach += f". The open table keeps what it had: {refusal.message.rstrip('.')}"
    shell.store.remember(family, {key: value})
    shell.catch_up()
    return reach


class Facts(Card):
    def __init__(self, shell: Shell, offer_back: Callable[[Callable[[], object]], None]) -> None:
        self._shell, self._offer_back = shell, offer_back
        self._all: list[Entered] = []
        self._advice = Text(tone="quiet", wrap=True)
        self._find = Field("Find a fact", on_edit=lambda _text: self._show())
        self._rows: Rows[EntryRow, Entered] = Rows(lambda: EntryRow("edit"), self._fill, gap=4)
        listed = Scroll(column(self._rows, STRETCH, gap=0))
        self._save = Button("Save to a file…")
        files = row(self._save, Button("Read a file…", partial(open_facts, shell, offer_back)), gap=4)
        super().__init__(self._advice, self._find, (listed, 1), files, title="Facts from our cards", width=410)

    def set(self, listing: Listing) -> None:
        self._save.on_click = partial(save_facts, self._shell, listing)
        before, self._all = self._all, _entered(self._shell, listing)
        if len(self._all) < _FIND_FROM or not before or before[0].family != listing.id:
            self._find.set("")
        self._advice.set(
            "A change goes to new tables and the open one."
            if self._all
            else "None yet. Where the app does not know a printed name or number, it asks you at the table. "
            "Your answers are listed here, to change or to forget."
        )
        show(self._find, len(self._all) >= _FIND_FROM)
        self._show()

    def _show(self) -> None:
        words = folded(self._find.text()).split()
        self._rows.set([each for each in self._all if all(w in folded(f"{each.label} {each.text}") for w in words)])

    def _fill(self, entry: EntryRow, entered: Entered) -> None:
        value = " ".join(in_words(entered.fact, entered.value).split())
        entry.set(entered.label, value, partial(self._ask, entered), partial(self._forget, entered))

    def _ask(self, entered: Entered) -> None:
        def put(typed: str) -> None:
            self._shell.say(f"{entered.label}: changed {_enter(self._shell, entered, entered.read(typed))}.")

        if not entered.fact:
            raise Refusal(f"This version does not use “{entered.key[:80]}”. It can only be forgotten.")
        if entered.fact.in_words(entered.value):
            raise Refusal("Change this where you entered it, or forget it with the cross beside it.")
        self._shell.ask_text("What does the card say?", entered.text, put, text=entered.label)

    def _forget(self, entered: Entered) -> None:
        reach = _enter(self._shell, entered, None)
        self._offer_back(partial(_enter, self._shell, entered, entered.value))
        self._shell.say(f"{entered.label}: forgotten {reach}.")
