"""What a widget asks of the window that it is in."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, cast

from pydantic import ValidationError
from PySide6.QtWidgets import QWidget

from assistant.core.refusal import Refusal, explained
from assistant.ui.kit.option import Option


class Host(Protocol):
    def refuse(self, refusal: Refusal) -> None: ...

    def say(self, text: str) -> None: ...

    def why(self, rule: str) -> None: ...

    def ask_number(self, title: str, now: int, then: Callable[[int], object], lowest: int, highest: int) -> None: ...

    def pad(self, beside: QWidget, title: str, options: Sequence[Option]) -> None: ...

    def ask_amount(
        self, beside: QWidget, title: str, then: Callable[[int], object], amounts: Sequence[int]
    ) -> None: ...


def host(widget: QWidget) -> Host:
    return cast("Host", cast("Any", widget.window()).shell)


def attempt(widget: QWidget, action: Callable[..., object] | None, *arguments: object) -> None:
    """Runs what a player asked for. A refusal, or a move built from bad input, becomes a message."""
    if action is None:
        return
    shell = host(widget)  # Found first: the action may take the widget out of its window.
    try:
        action(*arguments)
    except Refusal as refusal:
        shell.refuse(refusal)
    except ValidationError as error:
        shell.refuse(explained(error))
