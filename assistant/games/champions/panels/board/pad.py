"""The sheet that changes a number by more than 1, in one tap."""

from collections.abc import Callable, Sequence
from functools import partial

from assistant.games.champions.panels import keys
from assistant.games.champions.panels.board.counters import Change, Counter
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.ui.kit import Button, Text, column, even, row
from assistant.ui.page import Offer

_AMOUNTS = range(1, 13)


def open_pad(panel: ChampionsPanel, counter: Counter, changes: Sequence[Change] = ()) -> None:
    """A row of amounts for each change. The number keys belong to the first row."""

    def leaving(run: Callable[..., object], *arguments: object) -> Callable[[], None]:
        def leave() -> None:
            sheet.dismiss()
            run(*arguments)

        return leave

    def apply(change: Change, amount: int) -> None:
        panel.play(change.move(amount))

    def keyed(amount: int) -> None:
        panel.shell.window.keyboard.hold_enter()  # Whoever types “12” and Enter does not mean the next phase.
        apply(changes[0], amount)

    def ask(change: Change) -> None:
        panel.shell.ask_number(change.word, len(_AMOUNTS) + 1, partial(apply, change), 1, 999)

    changes, rows = changes or [each for each in (counter.less, counter.piercing, counter.more) if each], []
    for change in changes:
        amounts = (
            Button(str(amount), leaving(apply, change, amount), name=f"{change.word} {amount}", role="large", height=56)
            for amount in _AMOUNTS
        )
        more = Button("More", leaving(ask, change), name=f"{change.word}: more than {len(_AMOUNTS)}", height=56)
        rows.append(column(Text(change.word, "heading"), row(*((even(each), 1) for each in amounts), more, gap=4)))
    first = changes[0]
    offers = [
        *(Offer.by_key(key, leaving(keyed, amount)) for amount, key in keys.AMOUNTS.items()),
        Offer.by_key(keys.LARGER, leaving(ask, first)),
        *[Offer("Correct the number", leaving(panel.correct, counter.key))] * (counter.value is not None),
    ]
    warning = Text(counter.warning, tone="danger", wrap=True) if counter.warning else None
    advice = Text(f"{first.word}: press 1 to 9, or {keys.LARGER.keys} to type a larger amount.", tone="quiet")
    title = f"{counter.name}: {'infinite' if counter.value is None else counter.value}"
    sheet = panel.shell.sheet(title, column(warning, *rows, advice, gap=16), offers, width=860)
