"""The people whom every set-up offers."""

from collections.abc import Callable
from functools import partial

from pydantic import TypeAdapter, ValidationError

from assistant.core.model import Name
from assistant.core.refusal import Refusal, explained
from assistant.ui.kit import STRETCH, Button, Card, Field, Person, Rows, Scroll, Text, column, row
from assistant.ui.shell import Shell


def _name(typed: str) -> str:
    try:
        return TypeAdapter(Name).validate_python(typed)
    except ValidationError as error:
        raise Refusal(explained(error).message.replace("That", "A player's name", 1)) from error


class EntryRow(Card):
    """Something remembered: a click on its words changes it, and the cross forgets it."""

    def __init__(self, icon: str) -> None:
        self._words = Button(kind="plain", align="left", elide=True)
        self._words.set(icon=icon)  # A button made with an icon alone would never shrink or grow.
        self._forget = Button(kind="plain", icon="close")
        super().__init__(row((self._words, 1), self._forget, gap=0), look="raised", margin=2)

    def show_disc(self, person: Person) -> None:
        self._words.dress(person=person)

    def set(self, text: str, detail: str, change: Callable[[], object], forget: Callable[[], object]) -> None:
        self._words.set(text, detail=detail, name=f"Change {text}")
        self._forget.set(name=f"Forget {text}")
        self._words.on_click, self._forget.on_click = change, forget


class Players(Card):
    def __init__(self, shell: Shell, offer_back: Callable[[Callable[[], object]], None]) -> None:
        self._shell, self._offer_back = shell, offer_back
        self._rows: Rows[EntryRow, str] = Rows(lambda: EntryRow("person"), self._fill, gap=4)
        self._new = Field("New player", on_enter=lambda _text: self.add())
        super().__init__(
            Text("Offered at every set-up. Anyone who plays is remembered.", tone="quiet", wrap=True),
            (Scroll(column(self._rows, STRETCH, gap=0)), 1),
            row((self._new, 1), Button(on_click=self.add, icon="plus", name="Add this player"), gap=4),
            title="Players",
            width=280,
        )

    def refresh(self) -> None:
        self._rows.set(self._shell.group.players)

    def add(self) -> None:
        self._new.setFocus()
        if not self._new.text().strip():
            self._shell.say("Type the new player's name, and press Enter.")
            return
        name = _name(self._new.text())
        self._shell.group.add(name)
        self._new.set("")
        self._shell.refresh()
        self._shell.say(f"{name} is in the group.")

    def _fill(self, entry: EntryRow, player: str) -> None:
        entry.show_disc(Person(player, self._shell.group.players.index(player)))
        entry.set(player, "", partial(self._rename, player), partial(self._forget, player))

    def _rename(self, player: str) -> None:
        def put(typed: str) -> None:
            self._shell.group.rename(player, _name(typed))
            self._shell.refresh()

        self._shell.ask_text("Player's name", player, put, text="Tables and History keep the name that they have.")

    def _forget(self, player: str) -> None:
        self._shell.group.forget(player)
        self._offer_back(partial(self._shell.group.add, player))
        self._shell.say(f"{player} is no longer offered at set-up. Their games stay in History.")
