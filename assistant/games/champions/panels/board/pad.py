"""The pad that opens at a dial, and changes its number by more than 1 in one tap."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from assistant.games.champions.panels.board.counters import Change, Counter
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.ui.frame.pad import Pad
from assistant.ui.kit import Button, Text, column, even, grid, row
from assistant.ui.page import Offer

_IN_A_ROW = 6


def open_pad(
    panel: ChampionsPanel, counter: Counter, changes: Sequence[Change] = (), beside: QWidget | None = None
) -> None:
    """A block of amounts for each change. The first is the largest, and takes a typed number."""

    def leaving(run: Callable[..., object], *arguments: object) -> Callable[[], None]:
        def leave() -> None:
            pad.dismiss()
            run(*arguments)

        return leave

    def apply(change: Change, amount: int) -> None:
        panel.play(change.move(amount))

    def typed(amount: int) -> None:
        move = changes[0].move(amount)
        pad.dismiss()
        panel.play(move)

    def ask(change: Change) -> None:
        panel.shell.ask_number(change.word, 2 * _IN_A_ROW, partial(apply, change), 1, 999)

    def block(change: Change, rows: int) -> QLayout:
        last = rows * _IN_A_ROW - 1
        buttons = [
            Button(str(amount), leaving(apply, change, amount), "tile", name=f"{change.word} {amount}", role="title")
            for amount in range(1, last + 1)
        ]
        more = Button("…", leaving(ask, change), "tile", name=f"{change.word}: more than {last}", role="title")
        return column(Text(change.word, "heading"), grid(map(even, (*buttons, more)), _IN_A_ROW, gap=4), gap=2)

    changes = changes or [each for each in (counter.less, counter.piercing, counter.more) if each]
    blocks = [block(change, 1 if place else 2) for place, change in enumerate(changes)]
    fixes = [Button("Correct the number", leaving(panel.correct, counter.key))] if counter.value is not None else []
    if counter.maximum:
        fixes.append(Button("Change the maximum", leaving(panel.correct, counter.maximum)))
    warning = Text(counter.warning, tone="danger", wrap=True) if counter.warning else None
    content = column(warning, *blocks, row(*fixes, gap=4), gap=6)
    pad = Pad(panel.shell.window, beside or panel, counter.name, content, 400)
    pad.offer([Offer.by_number(typed)])
    panel.shell.window.sheets.add(pad)
