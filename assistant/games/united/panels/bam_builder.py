"""Building a BAM! from the effects that the ring understands."""

from collections.abc import Sequence
from typing import Any

from assistant.core.refusal import Refusal
from assistant.games.united.rules.effects import TO_HEROES, Effect, Reach, all_said
from assistant.ui.kit import STRETCH, Button, Card, Choice, Field, Stepper, Text, boxed, row

_KINDS = {"damage": "Damage", "crisis": "Crisis", "counter": "Counter", "health": "Heals", "facedown": "Facedown"}
_REACHES: dict[Reach, str] = {"nobody": "Nobody", "one": "One", "each": "Each"}
_PLACES = {"here": "Here", "adjacent": "Each side", "opposite": "Opposite", "anywhere": "Anywhere"}


class BamBuilder(Card):
    """The effect that is being put together counts as soon as it is whole; “Add another” starts the next."""

    def __init__(self, known: str, effects: Sequence[Effect], words: str, counter: Field) -> None:
        """`known` is what holds if nothing is built. `counter` holds the name of the counter that an effect moves."""
        self._known, self._counter = known, counter
        self._done = [each for each in effects if each.gives != "words"]
        self.kind = Choice(_KINDS, self._show, "damage", name=lambda kind: f"BAM! gives: {_KINDS[kind]}")
        self.amount = Stepper("BAM! amount", self._set_amount, lowest=1, highest=9)
        self.reaches = {place: self._reach(title) for place, title in _PLACES.items()}
        words = words or " ".join(each.text for each in effects if each.gives == "words")
        self.words = Field("BAM! in words", words, placeholder="Anything else, in words", on_edit=self._show)
        self.result = Text(role="strong", tone="accent", lines=2)
        lines = [row(boxed(row(Text(_PLACES[place])), 84), (each, 1), gap=4) for place, each in self.reaches.items()]
        more = row(
            (self.amount, 1),
            Button("Add another", self._add),
            Button("Clear", self._clear, name="Clear the BAM!"),
            gap=4,
        )
        super().__init__(self.kind, *lines, more, self.words, self.result, STRETCH, title="BAM!", gap=4, margin=10)
        self._reset()

    def _reach(self, title: str) -> Choice[Reach]:
        return Choice(_REACHES, self._show, "nobody", name=lambda reach: f"{title}: {_REACHES[reach]}")

    def _set_amount(self, amount: int) -> None:
        self.amount.set(amount)
        self._show()

    def _pending(self) -> list[Effect]:
        kind, amount = self.kind.value or "damage", self.amount.value or 1
        if kind not in TO_HEROES:
            counter = self._counter.text().strip() if kind == "counter" else ""
            return [Effect(kind, amount=1 if kind == "facedown" else amount, counter=counter)]
        reaches: dict[str, Any] = {place: each.value for place, each in self.reaches.items() if each.value != "nobody"}
        return [Effect(kind, amount=amount, **reaches)] if reaches else []

    def built(self) -> list[Effect]:
        """The effects, followed by the words. Words alone are not a built BAM!, and give an empty list."""
        effects, words = [*self._done, *self._pending()], self.words.text().strip()
        return [*effects, Effect("words", text=words)] if effects and words else effects

    def _add(self) -> None:
        if not self._pending():
            raise Refusal("First say whom this effect reaches.")
        self._done += self._pending()
        self._reset()

    def _clear(self) -> None:
        self._done = []
        self.words.set("")
        self._reset()

    def _reset(self) -> None:
        self.kind.set("damage")
        self.amount.set(1)
        for each in self.reaches.values():
            each.set("nobody")
        self._show()

    def _show(self, _changed: object = None) -> None:
        for each in self.reaches.values():
            each.setEnabled(self.kind.value in TO_HEROES)
        self.result.set(all_said(self.built()) or self.words.text().strip() or self._known)
