"""Sheets that ask for a text or a number."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtWidgets import QApplication

from assistant.core.corrections import Correct
from assistant.core.library import AnyTable
from assistant.core.model import Move
from assistant.core.refusal import Refusal
from assistant.ui.frame.pad import whole_number
from assistant.ui.frame.sheet import SheetOpener
from assistant.ui.kit import Field, Text, column
from assistant.ui.offer import Offer


class _Player(SheetOpener, Protocol):
    def play(self, table: AnyTable, move: Move) -> bool: ...


def ask_text(
    shell: SheetOpener, title: str, now: str, then: Callable[[str], object], text: str = "", also: Sequence[Offer] = ()
) -> None:
    def answer(run: Callable[[], object]) -> None:
        if run() is not False:
            sheet.dismiss()

    def accept() -> None:
        answer(lambda: then(field.text().strip()))

    def ask_again(typed: str, begun: bool) -> None:
        ask_text(shell, title, typed, then, text, also)
        if begun and isinstance(new := QApplication.focusWidget(), Field):
            new.end(False)  # The next key goes on with what was typed, and does not replace it.
            new.setModified(True)

    field = Field(title, now, placeholder="", on_enter=lambda _text: accept())
    others = [offer._replace(run=lambda run=offer.run: answer(run)) for offer in also]  # type: ignore[misc]
    content = column(Text(text, tone="quiet", wrap=True) if text else None, field)
    sheet = shell.sheet(title, content, [*others, Offer("OK", accept, primary=True)], width=480)
    sheet.again = lambda: partial(ask_again, field.text(), field.isModified())
    field.setFocus()
    field.selectAll()


def ask_number(
    shell: SheetOpener,
    title: str,
    now: int,
    then: Callable[[int], object],
    lowest: int,
    highest: int,
    also: Sequence[Offer] = (),
) -> None:
    def accept(typed: str) -> object:
        number = whole_number(typed)
        if number < lowest:
            raise Refusal(f"{title} cannot go below {lowest}.")
        if number > highest:
            raise Refusal(f"{title} cannot go above {highest}.")
        return then(number)

    ask_text(shell, title, str(now), accept, also=also)


def ask_correction(shell: _Player, table: AnyTable, key: str) -> None:
    value = table.game.values(table.state)[key]
    reset = Offer("Follow the rules again", lambda: shell.play(table, Correct(key=key, reset=True)))

    def put(number: int) -> bool:
        return number == value.now or shell.play(table, Correct(key=key, to=number))

    also = [reset] if key in table.state.overrides else []
    ask_number(shell, value.label, value.now, put, value.lowest, value.highest, also)
