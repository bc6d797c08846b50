"""The half of every form that asks who is playing."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from assistant.core.refusal import Refusal
from assistant.core.words import find, folded
from assistant.games.champions.rules.facts import Hero, heroes, heroes_called
from assistant.games.champions.rules.players import Seat, typed_heroes
from assistant.ui.kit import (
    STRETCH,
    Card,
    Divider,
    Field,
    Picker,
    Text,
    column,
    row,
    show,
)
from assistant.ui.page import Page
from assistant.ui.theme import px

SEATS = range(1, 5)


class SeatsForm(Page):
    """A form puts `seats_card` in its layout, and reads the players with `seated`."""

    first_box = ""
    """The box whose heroes are offered first, and whether or not the group has listed it."""

    def seats_card(self) -> Card:
        self.fields: dict[str, Field] = {}
        self.names: list[Picker] = []
        self.heroes: list[Picker] = []
        self.printed: list[Text] = []
        seats = [self._seat(seat) for seat in SEATS]
        hint = Text(
            "Leave spare rows as they are. Give your name twice to play two heroes. Any hero can be typed in.",
            tone="quiet",
            wrap=True,
        )
        parts = (part for seat in seats for part in (Divider(), (seat, 1)))
        return Card(*parts, Divider(), hint, title="Who is playing?")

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
        line = row(Text(str(seat), "figure", "accent"), 4, (name, 1), (hero, 2), points, printed)
        for part in self.seat_parts(seat):
            line.addWidget(part)
        return column(STRETCH, line, STRETCH, gap=0)

    def seat_parts(self, seat: int) -> Sequence[QWidget]:
        """What this form adds to the end of a seat's row."""
        return ()

    def _complete(self, seat: int, typed: str) -> None:
        """Part of a name that only one hero has is filled in as the field is left."""
        matches = [hero for hero in self._owned() if folded(typed) in folded(hero.full_name)]
        ours = find(typed, typed_heroes(self.shell.store.facts("champions")))
        known = ours or self.draft.get(f"points{seat}", "") or heroes_called(typed) or not typed.strip()
        self.keep(f"hero{seat}", matches[0].full_name if len(matches) == 1 and not known else typed)

    def _owned(self) -> list[Hero]:
        ours = [hero for hero in heroes().values() if folded(hero.box) == folded(self.first_box)]
        others = (hero for hero in heroes().values() if hero not in ours)
        return [*ours, *sorted((hero for hero in others if self.shell.group.owns("champions", hero.box)), key=_title)]

    def _take_over_seats(self) -> None:
        """Players who were typed into another of these forms come along to this one, if it has none of its own."""
        last, here = self.draft_of("last-seats"), self.context.page
        before = last.get("form", here)
        if before != here and not any(self.draft.get(key, "") for key in self.fields):
            other = self.draft_of(before)
            if typed := {key: text for key in self.fields if (text := other.get(key, ""))}:
                self.draft.update(typed)
                other.update(dict.fromkeys(typed, ""))
        if last.get("form", "") != here:
            last.put("form", here)

    def _regulars(self) -> dict[int, str]:
        """The remembered player who takes each row without a name, should it get a hero."""
        typed = {seat: self.draft.get(f"name{seat}", "").strip() for seat in SEATS}
        free = (name for name in self.shell.group.players if not find(name, typed.values()))
        return dict(zip((seat for seat in SEATS if not typed[seat]), free, strict=False))

    def refresh(self) -> None:
        self._take_over_seats()
        typed = typed_heroes(self.shell.store.facts("champions"))
        options = [*map(_title, self._owned()), *typed]
        regulars = self._regulars()
        for key, field in self.fields.items():
            field.set(self.draft.get(key, ""))
        for seat, name, hero, printed in zip(SEATS, self.names, self.heroes, self.printed, strict=True):
            name.offer(self.shell.group.players)
            name.setPlaceholderText(regulars.get(seat, f"Player {seat}"))
            hero.offer(options)
            found = heroes_called(hero.text())
            points = found[0].hit_points if len(found) == 1 else typed.get(find(hero.text(), typed) or "")
            begun = hero.hasFocus() and any(folded(hero.text()) in folded(option) for option in options)
            unknown = bool(hero.text().strip()) and not (found or points or begun)
            printed.set(f"{points} hit points" if points else "")
            show(self.fields[f"points{seat}"], unknown)
            show(printed, not unknown)

    def draw_heroes(self) -> None:
        """A hero for each row that has a name or a hero."""
        filled = (seat for seat in SEATS if any(self.draft.get(f"{key}{seat}", "").strip() for key in ("name", "hero")))
        seats = list(filled) or [1]
        owned = {hero.short_name: hero for hero in self._owned()}
        for seat, name in zip(seats, self.shell.group.surprise(owned, len(seats)), strict=False):
            self.draft.put(f"hero{seat}", _title(owned[name]))

    def _seated(self, seat: int) -> Seat | None:
        name, hero, points = (self.draft.get(f"{key}{seat}", "").strip() for key in ("name", "hero", "points"))
        if not name and not hero:
            return None
        name = name or self._regulars().get(seat, "")
        if not name or not hero:
            self.fields[f"hero{seat}" if name else f"name{seat}"].setFocus()
            raise Refusal(f"Choose a hero for {name[:80]}." if name else f"Player {seat} needs a name.")
        if heroes_called(hero) or not points:
            return Seat(name=name, hero=hero)
        if not (points.isascii() and points.isdigit() and 1 <= int(points[:9]) <= 99):
            raise Refusal(f"The hit points of {hero[:80]} must be a whole number from 1 to 99.")
        return Seat(name=name, hero=hero, hit_points=int(points[:9]))

    def seated(self) -> tuple[Seat, ...]:
        self.setFocus()
        for seat in SEATS:
            self._complete(seat, self.draft.get(f"hero{seat}", ""))
        players = tuple(filter(None, map(self._seated, SEATS)))
        if not players:
            self.names[0].setFocus()
            raise Refusal("Enter a name and a hero for at least one player.")
        return tuple(_as_second(seat, players[:place]) for place, seat in enumerate(players))


def _as_second(seat: Seat, earlier: Sequence[Seat]) -> Seat:
    """A name that comes again is the same person with another hero, whose seat needs a name of its own."""
    namesakes = [each.name for each in earlier if folded(each.name) == folded(seat.name)]
    if not namesakes:
        return seat
    return seat.but(name=f"{namesakes[0][:70]} {len(namesakes) + 1}", played_by=namesakes[0])


def _title(hero: Hero) -> str:
    return hero.full_name
