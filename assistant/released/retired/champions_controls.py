"""The board's smaller buttons, and its keys for amounts."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QSizePolicy

from assistant.games.champions.panels.keys import NUMBERS
from assistant.ui.keys import Key
from assistant.ui.kit import Button

AMOUNTS = dict(enumerate(NUMBERS, 1))
LARGER = Key("0", "Type a larger amount")


def action(text: str, on_click: Callable[[], object] | None = None) -> Button:
    """Only as wide as its words, so that a name beside it has the rest."""
    button = Button(text, on_click, "plain", icon="plus")
    button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return button


def show_statuses(button: Button, name: str, statuses: Sequence[str]) -> None:
    text = ", ".join(statuses).capitalize() or "Status"
    button.set(
        text,
        name=f"{name}: status",
        lit=bool(statuses),
        kind="normal" if statuses else "plain",
        icon="" if statuses else "plus",
    )
