"""The set-up form's players, and the rules that they play by."""

from functools import partial

from assistant.games.legendary.panels.base import habit
from assistant.games.legendary.rules.editions import editions, solo_modes
from assistant.ui.kit import STRETCH, Button, Card, Choice, Picker, show
from assistant.ui.page import Option, Page

MOST_PLAYERS = 5


class SettingsPage(Page):
    """A form whose settings start as the group last left them."""

    def setting(self, key: str, default: object = None) -> object:
        return self.draft.get(key, habit(self.shell, key, default))

    def choose(self, key: str, value: object) -> None:
        self.draft.put(key, value)
        if key == "edition":
            self.draft.update({"other_sidekicks": editions()[str(value)].sidekicks, "solo_mode": ""})
        self.changed()


class Seats(Card):
    def __init__(self, form: SettingsPage) -> None:
        self.form = form
        self.count = Choice(
            {n: str(n) for n in range(1, MOST_PLAYERS + 1)},
            partial(form.choose, "seats"),
            name=lambda number: f"{number} playing",
        )
        self.fields = [
            Picker(f"Player {seat + 1}", form.shell.group.players, on_edit=partial(self._named, seat))
            for seat in range(MOST_PLAYERS)
        ]
        self.edition = Button(
            on_click=self._pick_edition, kind="tile", name="Edition", detail="The rules that you play by", align="left"
        )
        self.solo = Button(on_click=self._pick_solo, kind="tile", name="Solo mode", detail="Solo mode", align="left")
        super().__init__(
            self.count, *self.fields, STRETCH, self.solo, self.edition, title="Players, in turn order", width=246, gap=6
        )

    def _all_names(self) -> list[str]:
        return self.form.draft.get("names", [*self.form.shell.group.players, *[""] * MOST_PLAYERS][:MOST_PLAYERS])

    def names(self) -> list[str]:
        usual = max(2, min(4, len(self.form.shell.group.players)))
        return self._all_names()[: int(str(self.form.setting("seats", usual)))]

    def _named(self, seat: int, name: str) -> None:
        names = self._all_names()
        names[seat] = name
        self.form.draft.put("names", names)

    def _pick_edition(self) -> None:
        options = [Option(each.title, partial(self.form.choose, "edition", each.id)) for each in editions().values()]
        text = "The edition sets how many groups and Bystanders go in. The app knows the First Edition's cards."
        self.form.shell.choose("Which rules do you play by?", options, text=text)

    def _pick_solo(self) -> None:
        options = [
            Option(each.title, partial(self.form.choose, "solo_mode", each.id)) for each in solo_modes().values()
        ]
        self.form.shell.choose("Which solo mode?", options)

    def refresh(self) -> None:
        names, edition = self.names(), editions()[str(self.form.setting("edition", "first"))]
        self.count.set(len(names))
        for seat, field in enumerate(self.fields):
            field.set(names[seat] if seat < len(names) else "")
            show(field, seat < len(names))
        self.edition.set(edition.title)
        self.solo.set(solo_modes()[str(self.form.setting("solo_mode") or edition.solo_mode)].title)
        show(self.solo, len(names) == 1)
