"""Heroes to take with one tap, and the locked ones with their reason."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from assistant.ui.kit import Button, Rows


class Entry(NamedTuple):
    hero: str
    detail: str = ""
    icon: str = ""
    why_not: str = ""


class Roster(Rows[Button, Entry]):
    def __init__(self, on_pick: Callable[[str], object], columns: int, height: int = 48) -> None:
        def make() -> Button:
            return Button(kind="tile", align="left", elide=True, height=height)

        super().__init__(make, self._show, columns=columns, gap=6)
        self._on_pick = on_pick
        self.seated: Collection[str] = ()

    def _show(self, button: Button, entry: Entry) -> None:
        seated = entry.hero in self.seated
        button.set(entry.hero, name=f"Roster: {entry.hero}", detail=entry.detail, why_not=entry.why_not, lit=seated)
        button.set(icon="check" if seated else entry.icon)
        button.on_click = partial(self._on_pick, entry.hero)
