"""The row of filters. What is chosen is a draft, so History reopens as it was left."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.store.history.stats import NAMES, Filter
from assistant.store.shelf import Shelf
from assistant.ui.history.wording import RESULTS
from assistant.ui.kit import Button, Choice, Field, Flow, Rows, column, row, show
from assistant.ui.page import Option
from assistant.ui.shell import Shell

_RESULTS: dict[str, str] = {"": "Any result"} | {str(result): words for result, words in RESULTS.items()}
_PERIODS = {"": "Any time", "7": "Last 7 days", "30": "Last 30 days", "90": "Last 90 days", "365": "Last 12 months"}
_KEYS = ("family", "result", "period", "words", *NAMES)


class Filters(QWidget):
    def __init__(self, shell: Shell, draft: Shelf, changed: Callable[[], None], *, narrow: bool = False) -> None:
        super().__init__()
        self._shell, self._draft, self._changed = shell, draft, changed
        families = {"": "All"} | {listing.id: listing.title for listing in shell.library.listings}
        self._family = Choice(families, partial(self.put, "family"))
        for family, button in self._family.buttons.items():
            button.set(name=f"Show {families[family]} games", tone=family or "accent")
        self._result = Button(on_click=partial(self._ask, "result", "Which results?", _RESULTS), kind="tile")
        self._period = Button(on_click=partial(self._ask, "period", "Since when?", _PERIODS), kind="tile")
        hint = "Find a name or a note"
        self._words = Field("Find in History", placeholder=hint, on_edit=partial(self.put, "words"))
        self._clear = Button("Show everything", self.only, "plain", icon="close")
        self.names: Rows[Button, tuple[str, str]] = Rows(self._chip, self._show_chip, row(gap=4))
        """The names picked in the charts, for the page to place."""
        if narrow:
            choices = Flow(self._family, self._result, self._period, gap=4)
            self.setLayout(column(choices, row((self._words, 1), self._clear, gap=4), gap=4))
        else:
            self.setLayout(row(self._family, 8, self._result, self._period, 8, (self._words, 1), self._clear, gap=4))

    def put(self, key: str, value: str) -> None:
        self._draft.put(key, value or None)
        self._changed()

    def refresh(self) -> Filter:
        """Shows what is chosen, and returns it."""
        chosen = {key: self._draft.get(key, "") for key in _KEYS}
        listing = next((each for each in self._shell.library.listings if each.id == chosen["family"]), None)
        names = {kind: chosen[kind] for kind in NAMES if chosen[kind]}
        self._family.set(listing.id if listing else "")
        self._result.set(_RESULTS[chosen["result"]], icon="down", lit=bool(chosen["result"]))
        self._period.set(_PERIODS[chosen["period"]], icon="down", lit=bool(chosen["period"]))
        self._words.set(chosen["words"])
        self.names.set(list(names.items()))
        show(self._clear, any(chosen.values()))
        since = date.today() - timedelta(int(chosen["period"]) - 1) if chosen["period"] else date.min
        return Filter(listing.kinds if listing else (), chosen["result"], since, chosen["words"], names)

    def _ask(self, key: str, title: str, choices: Mapping[str, str]) -> None:
        options = [Option(words, partial(self.put, key, value)) for value, words in choices.items()]
        self._shell.choose(title, options, columns=1)

    def only(self, **chosen: str) -> None:
        """Takes off every filter but these."""
        self._draft.update(dict.fromkeys(_KEYS) | chosen)
        self._changed()

    @staticmethod
    def _chip() -> Button:
        return Button(kind="pill", elide=True)

    def _show_chip(self, chip: Button, picked: tuple[str, str]) -> None:
        kind, name = picked
        chip.set(name, name=f"Any {kind}, not only {name}", icon="close", lit=True)
        chip.on_click = partial(self.put, kind, "")
