"""The boxes that the group owns of one game."""

from collections.abc import Sequence
from functools import partial

from assistant.core.listing import Listing
from assistant.core.words import folded
from assistant.ui.kit import STRETCH, Button, Card, Check, Field, Rows, Scroll, Text, column, row, show
from assistant.ui.shell import Shell


class Boxes(Card):
    def __init__(self, shell: Shell, columns: int = 2) -> None:
        self._shell, self._family = shell, ""
        self._all: Sequence[str] = ()
        self._owned: list[str] = []
        self._effect = Text(tone="quiet", wrap=True)
        self._find = Field("Find a box", on_edit=lambda _text: self._show())
        self._checks: Rows[Check, str] = Rows(lambda: Check(elide=True), self._fill, columns=columns, gap=0)
        self._none = Text("No box has such a name.", tone="quiet")
        tick = Button("Tick all", lambda: self._own([*self._owned, *self._found()]))
        clear = Button("Clear", lambda: self._own([box for box in self._owned if box not in self._found()]))
        super().__init__(
            self._effect,
            row((self._find, 1), tick, clear, gap=4),
            (Scroll(column(self._checks, self._none, STRETCH, gap=0)), 1),
            title="Our boxes",
        )

    def set(self, listing: Listing) -> None:
        if listing.id != self._family:
            self._find.set("")
        self._family, self._all = listing.id, listing.reference().boxes()
        self._show()

    def _found(self) -> list[str]:
        return [box for box in self._all if folded(self._find.text()) in folded(box)]

    def _show(self) -> None:
        self._owned = [box for box in self._shell.group.boxes(self._family) or () if box in self._all]
        self._effect.set(
            f"{len(self._owned)} of {len(self._all)} ticked. Pickers and draws keep to these."
            if self._owned
            else "Everything is offered until you tick what you own."
        )
        self._checks.set(self._found())
        show(self._none, self._all and not self._checks.widgets)

    def _fill(self, check: Check, box: str) -> None:
        check.set(box, lit=box in self._owned, tone=self._family)
        check.on_toggle = partial(self._toggle, box)

    def _toggle(self, box: str, owned: bool) -> None:
        self._own([*self._owned, box] if owned else [each for each in self._owned if each != box])

    def _own(self, boxes: Sequence[str]) -> None:
        self._shell.group.own(self._family, [box for box in self._all if box in boxes])
        self._show()
