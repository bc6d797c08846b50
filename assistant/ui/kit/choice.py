"""Yes or no, and one of a few."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from assistant.ui.kit.button import Button
from assistant.ui.kit.layout import row

T = TypeVar("T")


class Check(Button):
    """A tick box. A click flips it and then calls `on_toggle`; `set(lit=...)` does not."""

    def __init__(
        self,
        text: str = "",
        on_toggle: Callable[[bool], object] | None = None,
        *,
        checked: bool = False,
        name: str = "",
        detail: str = "",
        elide: bool = False,
    ) -> None:
        super().__init__(text, self._flip, "check", name=name, detail=detail, elide=elide, repeat=True)
        self.on_toggle = on_toggle
        self.set(lit=checked)

    @property
    def checked(self) -> bool:
        return self.face.lit

    def _flip(self) -> None:
        self.set(lit=not self.checked)
        if self.on_toggle:
            self.on_toggle(self.checked)


class Toggle(Button):
    """A state that one tap gives or takes away, such as Stunned. It shows only what `set(lit=...)` gives it."""

    def __init__(self, text: str, on_toggle: Callable[[bool], object], *, tone: str = "accent", name: str = "") -> None:
        super().__init__(text, self._ask, "toggle", name=name, tone=tone, elide=True, tries=True)
        self.on_toggle = on_toggle

    @property
    def checked(self) -> bool:
        return self.face.lit

    def _ask(self) -> None:
        self.on_toggle(not self.checked)


class Choice(QWidget, Generic[T]):
    """A row of buttons, one of them lit. A click lights it and then calls `on_pick`; `set` does not.

    `name` words an option for a screen reader, where its text alone is not enough.
    """

    def __init__(
        self,
        options: Mapping[T, str],
        on_pick: Callable[[T], object] | None = None,
        value: T | None = None,
        *,
        name: Callable[[T], str] = lambda _key: "",
    ) -> None:
        super().__init__()
        self.on_pick = on_pick
        self.buttons = {
            key: Button(text, partial(self._pick, key), "tile", name=name(key)) for key, text in options.items()
        }
        self.setLayout(row(*self.buttons.values(), gap=4))
        self.set(value)

    def set(self, value: T | None) -> None:
        self.value = value
        for key, button in self.buttons.items():
            button.set(lit=key == value)

    def _pick(self, value: T) -> None:
        self.set(value)
        if self.on_pick:
            self.on_pick(value)
