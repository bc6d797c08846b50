"""Sheets that ask for a text or a number."""

from collections.abc import Callable, Sequence

from assistant.core.corrections import Correct
from assistant.core.library import AnyTable
from assistant.core.refusal import Refusal
from assistant.ui.kit import Field, Text, column
from assistant.ui.page import Offer
from assistant.ui.shell import Shell


def ask_text(
    shell: Shell, title: str, now: str, then: Callable[[str], object], text: str = "", also: Sequence[Offer] = ()
) -> None:
    def answer(run: Callable[[], object]) -> None:
        if run() is not False:
            sheet.dismiss()

    def accept() -> None:
        answer(lambda: then(field.text().strip()))

    field = Field(title, now, placeholder="", on_enter=lambda _text: accept())
    others = [offer._replace(run=lambda run=offer.run: answer(run)) for offer in also]  # type: ignore[misc]
    content = column(Text(text, tone="quiet", wrap=True) if text else None, field)
    sheet = shell.sheet(title, content, [*others, Offer("OK", accept, primary=True)], width=480)
    field.setFocus()
    field.selectAll()


def ask_number(
    shell: Shell,
    title: str,
    now: int,
    then: Callable[[int], object],
    lowest: int,
    highest: int,
    also: Sequence[Offer] = (),
) -> None:
    def accept(typed: str) -> object:
        try:
            number = int(typed.replace("−", "-"))
        except ValueError:
            raise Refusal(f"“{typed[:20]}” is not a whole number." if typed else "Type a number.") from None
        if number < lowest:
            raise Refusal(f"{title} cannot go below {lowest}.")
        if number > highest:
            raise Refusal(f"{title} cannot go above {highest}.")
        return then(number)

    ask_text(shell, title, str(now), accept, also=also)


def ask_correction(shell: Shell, table: AnyTable, key: str) -> None:
    value = table.game.values(table.state)[key]
    reset = Offer("Follow the rules again", lambda: shell.play(table, Correct(key=key, reset=True)))

    def put(number: int) -> bool:
        return number == value.now or shell.play(table, Correct(key=key, to=number))

    ask_number(
        shell, value.label, value.now, put, value.lowest, value.highest, [reset] * (key in table.state.overrides)
    )
