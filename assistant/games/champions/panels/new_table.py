"""The form that starts a campaign or a single scenario."""

from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.refusal import Refusal
from assistant.core.words import find, folded
from assistant.games.champions.rules.facts import Hero, heroes, heroes_called, opponent, scenarios
from assistant.games.champions.rules.players import NewCampaign, Seat, typed_heroes
from assistant.ui.kit import (
    STRETCH,
    Button,
    Card,
    Check,
    Divider,
    Field,
    Picker,
    Text,
    Why,
    boxed,
    column,
    grid,
    row,
    show,
)
from assistant.ui.page import Offer, Page
from assistant.ui.theme import px

SEATS = range(1, 5)
_KINDS = {
    "campaign": ("Campaign", "Five scenarios, with units to spend between them"),
    "expert": ("Expert campaign", "Damage carries over, and decks are frozen"),
    "standalone": ("One scenario", "Without the campaign’s cards"),
}


class NewTable(Page):
    def build(self) -> QLayout:
        self.fields: dict[str, Field] = {}
        self.names: list[Picker] = []
        self.heroes: list[Picker] = []
        self.printed: list[Text] = []
        seats = [self._seat(seat) for seat in SEATS]
        hint = Text(
            "Leave the rows that you do not need empty. A hero that the list lacks can be typed in.",
            tone="quiet",
            wrap=True,
        )
        players = Card(
            *(part for seat in seats for part in (Divider(), (seat, 1))), Divider(), hint, title="Who is playing?"
        )
        self.kinds = {
            kind: Button(text, partial(self.keep, "kind", kind), "tile", detail=detail, align="left", height=68)
            for kind, (text, detail) in _KINDS.items()
        }
        self.scenarios = {
            number: Button(scenario.name, partial(self.keep, "scenario", number), "tile", align="left")
            for number, scenario in scenarios().items()
        }
        self.single = boxed(grid(self.scenarios.values(), 2, gap=6))
        self.icons = Check(
            "Use the per-player icons",
            lambda on: self.keep("flat", not on),
            detail="Three campaign numbers grow with the group",
        )
        self.reading = boxed(row(self.icons, STRETCH, Why("per-player-icons")))
        kinds = column(*self.kinds.values(), gap=6)
        return row(
            (players, 1), Card(kinds, STRETCH, self.single, self.reading, title="What kind of game?", width=460), gap=12
        )

    def _seat(self, seat: int) -> QLayout:
        name = Picker(f"Player {seat}", (), on_edit=partial(self.keep, f"name{seat}"))
        hero = Picker(f"Hero {seat}", (), placeholder="Hero or alter-ego", on_edit=partial(self.keep, f"hero{seat}"))
        hero.on_done = partial(self._complete, seat)
        points = Field(f"Hit points {seat}", placeholder="Hit points", on_edit=partial(self.keep, f"points{seat}"))
        printed = Text(tone="quiet")
        for widget in (points, printed):
            widget.setFixedWidth(px(100))
        self.fields |= {f"name{seat}": name, f"hero{seat}": hero, f"points{seat}": points}
        self.names.append(name)
        self.heroes.append(hero)
        self.printed.append(printed)
        line = row(Text(str(seat), "figure", "accent"), 4, (name, 2), (hero, 3), points, printed)
        return column(STRETCH, line, STRETCH, gap=0)

    def _complete(self, seat: int, typed: str) -> None:
        """Leaving “rocket” in the field means Rocket Raccoon."""
        matches = [hero for hero in self._owned() if folded(typed) in folded(hero.full_name)]
        ours = find(typed, typed_heroes(self.shell.store.facts("champions")))
        known = ours or self.draft.get(f"points{seat}", "") or heroes_called(typed) or not typed.strip()
        self.keep(f"hero{seat}", matches[0].full_name if len(matches) == 1 and not known else typed)

    def _owned(self) -> list[Hero]:
        # This box's own two heroes come first, and whoever plays it has them.
        ours = [hero for hero in heroes().values() if hero.code.startswith("16")]
        others = (hero for hero in heroes().values() if hero not in ours)
        return [*ours, *sorted((hero for hero in others if self.shell.group.owns("champions", hero.box)), key=_title)]

    def refresh(self) -> None:
        typed = typed_heroes(self.shell.store.facts("champions"))
        options = [*map(_title, self._owned()), *typed]
        for key, field in self.fields.items():
            field.set(self.draft.get(key, ""))
        for seat, name, hero, printed in zip(SEATS, self.names, self.heroes, self.printed, strict=True):
            name.offer(self.shell.group.players)
            hero.offer(options)
            found = heroes_called(hero.text())
            points = found[0].hit_points if len(found) == 1 else typed.get(find(hero.text(), typed) or "")
            begun = hero.hasFocus() and any(folded(hero.text()) in folded(option) for option in options)
            unknown = bool(hero.text().strip()) and not (found or points or begun)
            printed.set(f"{points} hit points" if points else "")
            show(self.fields[f"points{seat}"], unknown)
            show(printed, not unknown)
        kind = self.draft.get("kind", "campaign")
        for key, button in self.kinds.items():
            button.set(lit=key == kind)
        for number, button in self.scenarios.items():
            button.set(lit=number == self.draft.get("scenario", 1))
        self.icons.set(lit=not self.draft.get("flat", False))
        show(self.single, kind == "standalone")
        show(self.reading, kind != "standalone")

    def offers(self) -> list[Offer]:
        single = self.draft.get("kind", "campaign") == "standalone"
        start = Offer("Start the game" if single else "Start the campaign", self.start, primary=True)
        return [Offer("Surprise us", self.surprise), start]

    def surprise(self) -> None:
        """A hero for each named player, and an opponent for a single scenario."""
        seats = [seat for seat in SEATS if self.draft.get(f"name{seat}", "").strip()] or [1]
        owned = {hero.short_name: hero for hero in self._owned()}
        for seat, name in zip(seats, self.shell.group.surprise(owned, len(seats)), strict=False):
            self.draft.put(f"hero{seat}", _title(owned[name]))
        if self.draft.get("kind", "campaign") == "standalone":
            opponents = {opponent(number): number for number in scenarios()}
            self.draft.put("scenario", opponents[self.shell.group.surprise(opponents)[0]])
        self.changed()

    def _seated(self, seat: int) -> Seat | None:
        name, hero, points = (self.draft.get(f"{key}{seat}", "").strip() for key in ("name", "hero", "points"))
        if not name and not hero:
            return None
        if not name or not hero:
            self.fields[f"hero{seat}" if name else f"name{seat}"].setFocus()
            raise Refusal(f"Choose a hero for {name[:80]}." if name else f"Player {seat} needs a name.")
        if heroes_called(hero) or not points:
            return Seat(name=name, hero=hero)
        if not (points.isascii() and points.isdigit() and 1 <= int(points[:9]) <= 99):
            raise Refusal(f"The hit points of {hero[:80]} must be a whole number from 1 to 99.")
        return Seat(name=name, hero=hero, hit_points=int(points[:9]))

    def start(self) -> None:
        self.setFocus()
        for seat in SEATS:
            self._complete(seat, self.draft.get(f"hero{seat}", ""))
        players = tuple(filter(None, map(self._seated, SEATS)))
        if not players:
            self.names[0].setFocus()
            raise Refusal("Enter a name and a hero for at least one player.")
        kind = self.draft.get("kind", "campaign")
        move = NewCampaign(
            players=players,
            expert_campaign=kind == "expert",
            per_player_icons=not self.draft.get("flat", False),
            standalone=self.draft.get("scenario", 1) if kind == "standalone" else None,
        )
        self.shell.create("champions", move, then=self.draft.clear)


def _title(hero: Hero) -> str:
    return hero.full_name
