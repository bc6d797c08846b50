"""Picking heroes and Locations, for a single game and for a campaign's next one. Both cards keep a page's draft."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.games.united.panels.base import ANY_GAME, MIRROR, owned
from assistant.games.united.panels.roster import Entry, Roster
from assistant.games.united.rules import catalogue, night, solo
from assistant.games.united.rules.battle import RING
from assistant.games.united.rules.setup import MOST_HEROES, Lineup
from assistant.ui import theme
from assistant.ui.kit import STRETCH, Button, Card, Check, Picker, Text, boxed, column, row, show
from assistant.ui.kit.layout import Part
from assistant.ui.page import Offer, Page
from assistant.ui.shell import Shell

_OWN_DEAL = "united/own-deal"


def _drawn_from(page: Page) -> tuple[str, ...]:
    """An expansion never asks for the group's boxes. Until it is told, a core box is the one thing sure to be there."""
    return owned(page) or (() if page.context.page == ANY_GAME else catalogue.core_boxes())


def suggestions(part: catalogue.Part, pool: list[str], typed: str) -> list[str]:
    """The pool, and the card that has been typed in full, so that a picker never takes a longer name for it."""
    exact = find(typed, catalogue.names(part)) if typed else None
    return [exact, *pool] if exact and exact not in pool else pool


def refill_lineup(shell: Shell, owner: str, page: str, move: Lineup) -> None:
    """Puts an old line-up into a page's draft, for the Log to change it."""
    draft = shell.draft(owner, page)
    for key in ("heroes", "players", "locations"):
        draft.put(key, list(getattr(move, key)))
    draft.put("villain_start", move.villain_start or "")
    draft.put("old", move.model_dump(mode="json", include={"own_deal", "mirror", "boxes", "hero_start"}))


class Slots:
    """A row of names in a draft, with what stands in until the players change it."""

    def __init__(self, page: Page, key: str, size: int, usual: Callable[[], Sequence[str]]) -> None:
        self._page, self._key, self._size, self._usual = page, key, size, usual

    def get(self) -> list[str]:
        return [*self._page.draft.get(self._key, list(self._usual())), *[""] * self._size][: self._size]

    def put(self, index: int, name: str) -> None:
        names = self.get()
        names[index] = name
        self.put_all(names)

    def put_all(self, names: Sequence[str]) -> None:
        self._page.keep(self._key, names)


class HeroesCard(Card):
    def __init__(self, page: Page, heroes: Slots, players: Slots, roster: str, below: Part = None) -> None:
        """`roster` titles the heroes who can be seated with one tap."""
        self._page, self._heroes, self._players = page, heroes, players
        self._seats, self._alone = 4, False
        self._locked: dict[str, str] = {}
        """Why each hero who cannot be had is locked."""
        self.villain = ""
        """A surprise never seats the villain's own hero."""
        seats = range(MOST_HEROES)
        self.heroes = [Picker(f"Hero {n + 1}", (), on_edit=partial(heroes.put, n)) for n in seats]
        self.players = [
            Picker(f"Player {n + 1}", (), placeholder="Player", on_edit=partial(players.put, n)) for n in seats
        ]
        self.teams = [Text(role="strong", elide=True) for _ in seats]
        self._tags = [boxed(row(team), width=52) for team in self.teams]
        self.rows = [boxed(row(self._tags[n], (self.heroes[n], 3), (self.players[n], 2), gap=4)) for n in seats]
        surprise = Button("Surprise us", self._surprise, icon="dice", name="Surprise us with heroes")
        self.roster = Roster(self._toggle, 2)
        self._quick = boxed(column(6, Text(roster, "heading"), self.roster, gap=6))
        self.doubt = Text(tone="accent", elide=True)
        parts = *self.rows, self.doubt, self._quick, below, STRETCH
        super().__init__(*parts, title="Heroes, in turn order", beside=surprise, gap=4)

    def _toggle(self, hero: str) -> None:
        names = [name.strip() for name in self._heroes.get()[: self._seats]]
        if seated := find(hero, names):
            self._heroes.put(names.index(seated), "")
        elif "" in names:
            self._heroes.put(names.index(""), hero)
        else:
            raise Refusal(f"All {self._seats} seats are taken: empty one first.", "setup")

    def _pool(self) -> list[str]:
        return [name for name in catalogue.names("heroes", owned(self._page)) if name not in self._locked]

    def _surprise(self) -> None:
        named = [name for name in self._players.get()[: self._seats] if name.strip()]
        count = solo.HEROES if self._alone else max(2, len(self.chosen()), len(named))
        pool = [hero for hero in self._pool() if not catalogue.anti_hero(self.villain, hero)]
        self._heroes.put_all(self._page.shell.group.surprise(pool, count))

    def _doubt(self) -> str:
        """Says so before a locked hero is refused, or before a name that no box has becomes a new hero."""
        for _, hero, _ in self.chosen():
            if why_not := self._locked.get(catalogue.spelled("heroes", hero)):
                return why_not
            if catalogue.anti_hero(self.villain, catalogue.spelled("heroes", hero)):
                return f"{hero} is the villain in this game."
            if not find(hero, catalogue.names("heroes")):
                return f"“{hero}” is in no box, and will be a new hero."
        return ""

    def refresh(self, roster: Sequence[Entry], teams: Sequence[str] = (), *, alone: bool = False) -> None:
        """`alone` is for a solo player, who is named once and has three heroes."""
        self._alone, self._seats = alone, MOST_HEROES if teams else 4
        if alone:
            self._seats = solo.HEROES
        self._locked = {each.hero: each.why_not for each in roster if each.why_not}
        self.title.set("Your three heroes" if alone else "Heroes, in turn order")
        self.roster.seated = [catalogue.spelled("heroes", hero) for _, hero, _ in self.chosen()]
        self.roster.set(roster)
        show(self._quick, not teams)
        self.doubt.set(self._doubt())
        show(self.doubt, self.doubt.text())
        pool, people = self._pool(), self._page.shell.group.players
        for seat, (hero, player) in enumerate(zip(self._heroes.get(), self._players.get(), strict=True)):
            self.heroes[seat].set(hero)
            self.heroes[seat].offer(suggestions("heroes", pool, hero), unavailable=self._locked)
            self.players[seat].set(player)
            self.players[seat].offer(people)
            self.teams[seat].set(teams[seat % 2] if teams else "", theme.team_tone(seat % 2))
            show(self.players[seat], not (alone and seat))
            show(self._tags[seat], teams)
            show(self.rows[seat], seat < self._seats)

    def chosen(self) -> list[tuple[int, str, str]]:
        """Each filled seat, with its hero and player."""
        seats = list(enumerate(zip(self._heroes.get(), self._players.get(), strict=True)))[: self._seats]
        if self._alone:
            seats = [(seat, (hero, self._players.get()[0])) for seat, (hero, _) in seats]
        return [(seat, hero.strip(), player.strip()) for seat, (hero, player) in seats if hero.strip()]


class LocationsCard(Card):
    def __init__(self, page: Page, locations: Slots) -> None:
        self._page, self._locations = page, locations
        self.villain = ""
        """A draw begins with the Locations that this villain asks for."""
        self.fields = [
            Picker(f"Location {n + 1}", (), placeholder="Drawn if left empty", on_edit=partial(locations.put, n))
            for n in range(RING)
        ]
        start = partial(page.draft.put, "villain_start")
        self.start = Picker("Where the villain starts", (), placeholder="Villain starts: at random", on_edit=start)
        self.own_deal = Check("We deal the Threats", self._set_own_deal)
        draw = Button("Draw", self._draw, icon="dice", name="Draw Locations")
        self.boxes = Button(on_click=self._ask_boxes, kind="link", role="body", align="left", elide=True)
        super().__init__(
            *self.fields, self.boxes, STRETCH, self.start, self.own_deal, title="Locations", beside=draw, gap=4
        )

    def _ask_boxes(self) -> None:
        from assistant.ui.group.boxes import Boxes

        shell = self._page.shell
        assert shell.listing
        boxes = Boxes(shell, columns=4)
        boxes.set(shell.listing)
        boxes.setFixedHeight(theme.px(452))
        done = Offer("Done", lambda: sheet.dismiss(), primary=True)
        sheet = shell.sheet("Which boxes do you own?", column(boxes), [done], width=1240)
        sheet.dismissed.connect(self._page.changed)

    def _set_own_deal(self, on: bool) -> None:
        if old := self._page.draft.get("old", dict[str, Any]()):
            self._page.draft.put("old", {**old, "own_deal": on})
        else:
            self._page.shell.settings.put(_OWN_DEAL, on)

    def _draw(self) -> None:
        """Fills the empty places, or all six if there is none."""
        names = [name.strip() for name in self._locations.get()]
        self._page.draft.put("villain_start", None)
        self._locations.put_all(
            night.filled([] if all(names) else names, self.villain, _drawn_from(self._page), Random())
        )

    def refresh(self, heroes_choose: bool, first_team: str = "") -> None:
        pool, names = catalogue.names("locations", owned(self._page)), self._locations.get()
        for field, name in zip(self.fields, names, strict=True):
            field.set(name)
            field.offer(suggestions("locations", pool, name))
        source = "our boxes" if owned(self._page) else "the core boxes" if _drawn_from(self._page) else "every box"
        self.boxes.set(f"From {source}…", name="Boxes to draw from")
        self.start.offer(filter(None, names))
        self.start.set(self._page.draft.get("villain_start", ""))
        who = first_team or "Villain"
        self.start.setAccessibleName(f"Where {first_team or 'the villain'} starts")
        self.start.setPlaceholderText(f"{who} starts: {'heroes choose' if heroes_choose else 'at random'}")
        usual = self._page.shell.settings.get(_OWN_DEAL, False)
        self.own_deal.set(lit=self._page.draft.get("old", {"own_deal": usual})["own_deal"])

    def chosen(self) -> tuple[str, ...]:
        return tuple(name.strip() for name in self._locations.get() if name.strip())


def lineup(page: Page, heroes: HeroesCard, locations: LocationsCard) -> dict[str, Any]:
    """The arguments of a `Lineup` move."""
    seats, old = heroes.chosen(), page.draft.get("old", dict[str, Any]())
    start = page.draft.get("villain_start", "").strip() or None
    return {
        "heroes": tuple(hero for _, hero, _ in seats),
        "players": tuple(player for _, _, player in seats) if any(player for _, _, player in seats) else (),
        "locations": locations.chosen(),
        "draw_rest": True,
        "villain_start": start,
        "hero_start": None if start else old.get("hero_start"),
        "boxes": tuple(old.get("boxes", _drawn_from(page))),
        "own_deal": locations.own_deal.checked,
        "mirror": old.get("mirror", page.shell.settings.get(MIRROR, False)),
    }
