"""Collected cards as a list that can be changed: on the board, in the victory form and in the campaign log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtWidgets import QWidget

from assistant.games.champions.rules.decks import starter_for
from assistant.games.champions.rules.declared import HeldView
from assistant.games.champions.rules.view import TableView
from assistant.ui import theme
from assistant.ui.kit import STRETCH, Button, Rows, Scroll, column, even, row
from assistant.ui.page import Option
from assistant.ui.shell import Shell


class Asker(Protocol):
    """A panel, or a form that is not on one."""

    @property
    def shell(self) -> Shell: ...

    @property
    def view(self) -> TableView: ...


def _titles(view: TableView, owner: str) -> list[str]:
    """Until a deck is known, the hero's starter deck is the best guess."""
    deck = view.decks[owner] or starter_for(view.player(owner))
    return [*(deck.cards if deck else ()), *view.gained[owner]]


def ask_title(panel: Asker, owner: str | None, then: Callable[[str], object], to_go: int = 0) -> None:
    """Offers the titles in the owner's deck, or with no owner this game's encounter cards."""
    view = panel.view
    titles = _titles(view, owner) if owner else view.board.titles if view.board else ()
    text = "" if titles else "Type its title. With a deck on the Decks panel, its cards are offered here."
    options = [Option(title, partial(then, title)) for title in titles]
    question = f"Which card of {owner}’s?" if owner else "Which encounter card?"
    panel.shell.choose(f"{question} {to_go} to name" if to_go else question, options, text=text, typed=then)


class _Entry(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = Button(kind="tile", align="left", elide=True)
        self.remove = Button(kind="plain", icon="close")
        self.setLayout(row((self.title, 1), self.remove, gap=0))


class CollectionList(Scroll):
    """Its callbacks take a card's place in the list."""

    def __init__(self, rename: Callable[[int], object], remove: Callable[[int], object], columns: int) -> None:
        def fill(entry: _Entry, placed: tuple[int, HeldView]) -> None:
            place, held = placed
            text = " · ".join(filter(None, (held.card or "Name it", held.owner)))
            entry.title.set(text, lit=not held.card, name=f"{place + 1}. {text}")
            entry.remove.set(name=f"Take out {place + 1}. {text}")
            entry.title.on_click, entry.remove.on_click = partial(rename, place), partial(remove, place)

        entries: Rows[_Entry, tuple[int, HeldView]] = Rows(_Entry, fill, columns=columns, gap=2)
        super().__init__(column(entries, STRETCH, gap=0))
        self._entries = entries

    def set(self, cards: Sequence[HeldView]) -> None:
        self._entries.set(list(enumerate(cards)))
        if theme.narrow:  # The page scrolls, and would otherwise leave the list one line.
            self.setMinimumHeight(self._entries.sizeHint().height())


def owner_buttons(add: Callable[[str | None], object]) -> Rows[Button, str | None]:
    """A button for each owner, which adds one of their cards. None is the encounter deck."""

    def fill(button: Button, owner: str | None) -> None:
        button.set(owner or "Encounter", name=f"Add a card of {owner}’s" if owner else "Add an encounter card")
        button.on_click = partial(add, owner)

    return Rows(lambda: even(Button(icon="plus", elide=True)), fill, columns=3, gap=4)
