"""Setting up a single game, against any villain."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from assistant.core.content import NEWEST
from assistant.core.words import counted, find
from assistant.games.united.panels import night
from assistant.games.united.panels.base import ANY_GAME, BOXES, owned
from assistant.games.united.panels.lineup import HeroesCard, LocationsCard, Slots, lineup, suggestions
from assistant.games.united.panels.roster import Entry
from assistant.games.united.rules import catalogue
from assistant.games.united.rules.battle import MODES, RING
from assistant.games.united.rules.challenges import known
from assistant.games.united.rules.composing import whole
from assistant.games.united.rules.night import Night
from assistant.games.united.rules.printed import health_key
from assistant.games.united.rules.setup import MOST_HEROES, NewGame
from assistant.games.united.rules.villains import villain_named
from assistant.ui.group.boxes import Boxes
from assistant.ui.kit import (
    STRETCH,
    Button,
    Card,
    Check,
    Choice,
    Field,
    Picker,
    Rows,
    Stepper,
    Text,
    boxed,
    column,
    row,
    show,
)
from assistant.ui.page import Offer, Page
from assistant.ui.theme import px

TEAMS = ("Blue", "Gold")
_HOW = {
    "standard": "Everyone plays together against the villain's deck.",
    "super-villain": "One player runs the villain against the others.",
    "team-vs-team": "This mode's base rules are in its own box. Set the turns as they say.",
    "solo": "One player, three heroes and one hand of cards.",
}
_ASKED = "united/boxes-asked"
_QUICK_VILLAINS, _QUICK_HEROES = 4, 6


class GameForm(Page):
    def build(self) -> QLayout:
        self._any_box = self.context.page == ANY_GAME
        self.box = self._box()
        self._heroes = heroes = Slots(self, "heroes", MOST_HEROES, self._usual_heroes)
        self._players = players = Slots(self, "players", MOST_HEROES, self._usual_players)
        self._locations = Slots(self, "locations", RING, lambda: self.box["locations"])
        self.teams = Slots(self, "teams", 2, lambda: TEAMS)
        self.team_names = [Field(f"Team {n + 1}", on_edit=partial(self.teams.put, n)) for n in range(2)]
        self._team_row = boxed(row(Text("Teams", "strong"), *self.team_names, gap=6))
        self.heroes = HeroesCard(
            self, heroes, players, "From your boxes" if self._any_box else "In this box", self._team_row
        )
        self.locations = LocationsCard(self, self._locations)
        self._form = boxed(row((self._villain_card(), 10), (self.heroes, 9), (self.locations, 7)))
        self._boxes = Boxes(self.shell, columns=4) if self._any_box else None
        return column(self._form, self._boxes)

    def _box(self) -> dict[catalogue.Part, list[str]]:
        """What can be picked with one tap: the form's box, or else the first few of the group's, a core box first."""
        if not self._any_box:
            return catalogue.boxes()[BOXES[self.context.page]]
        boxes = [box for name, box in catalogue.boxes().items() if name in owned(self)]
        every = list(catalogue.boxes().values())
        villains = [name for box in boxes for name in box["villains"]] or every[0]["villains"]
        heroes = [name for box in boxes for name in box["heroes"]] or every[0]["heroes"]
        return {"villains": villains[:_QUICK_VILLAINS], "heroes": heroes[:_QUICK_HEROES], "locations": []}

    @property
    def _asks_boxes(self) -> bool:
        """The group is asked once. A set-up that the Log is changing has its boxes already."""
        told = owned(self), self.shell.settings.get(_ASKED, False), self.draft.get("old_villain", "")
        return self._any_box and self.draft.get("asking", not any(told))

    def _boxes_told(self) -> None:
        self.shell.settings.put(_ASKED, True)
        self.keep("asking", None)

    def _usual_heroes(self) -> list[str]:
        heroes = [hero for hero in self.box["heroes"] if not catalogue.anti_hero(self._villain, hero)]
        named = len(self._named_players()) if self._any_box else 0
        return heroes[: 3 if self._solo else max(2, min(4, named))]

    def _named_players(self) -> list[str]:
        return [name.strip() for name in self._players.get()[: 1 if self._solo else 4] if name.strip()]

    def _usual_players(self) -> list[str]:
        """The group's regulars, but for whoever plays the villain."""
        rival = self.draft.get("rival", "") if self._mode == "super-villain" else ""
        return [player for player in self.shell.group.players if not find(player, [rival])][:4]

    def _villain_card(self) -> Card:
        self.own = Rows(lambda: Button(kind="tile", elide=True), self._show_villain, row(gap=4))
        self.villain = Picker(
            "Another villain", (), placeholder="Or any other villain", on_edit=partial(self.keep, "other")
        )
        self.health = Stepper("Printed health", lambda n: self.keep(self._health_key, n), lowest=1, highest=99)
        self.source = Text(tone="quiet", elide=True)
        self.mode = Choice(MODES, partial(self.keep, "mode"))
        self.about, self.how = Text(tone="quiet", lines=2), Text(tone="quiet", lines=2)
        self.hero_turns = Stepper("Hero turns per villain turn", partial(self.keep, "hero_turns"), lowest=1, highest=12)
        self.accelerated = Check("Accelerated Villain", partial(self.keep, "accelerated"))
        turns = row((Text("Hero turns per villain turn", "strong"), 1), self.hero_turns)
        self._versus = boxed(column(turns, self.accelerated, gap=0))
        self.rival = Picker("Who plays the villain", (), on_edit=partial(self.keep, "rival"))
        health = row((column(Text("Health", "strong"), self.source, gap=0), 1), self.health)
        surprise = Button("Surprise us", self._surprise, icon="dice", name="Surprise us with a villain")
        self.alone = Check("Against one solo player", partial(self.keep, "solo"))
        self.knockouts = Stepper("KOs that you survive", partial(self.keep, "solo_knockouts"), highest=2)
        self._easier = boxed(row((Text("KOs that you survive", "strong"), 1), self.knockouts))
        extras = boxed(column(self._versus, self.rival, self.alone, self._easier, STRETCH, gap=0))
        extras.setFixedHeight(px(80))
        mode = Text("Mode", "heading"), self.mode, self.how, extras
        parts = self.own, self.villain, self.about, STRETCH, health, STRETCH, *mode
        return Card(*parts, title="Villain", beside=surprise, gap=4)

    def _show_villain(self, button: Button, villain: str) -> None:
        button.set(catalogue.short(villain), lit=villain == self._villain)
        button.on_click = partial(self._pick, villain)

    def _surprise(self) -> None:
        heroes = [hero for _, hero, _ in self.heroes.chosen()]
        owned_villains = catalogue.names("villains", owned(self))
        pool = [name for name in owned_villains if not any(catalogue.anti_hero(name, hero) for hero in heroes)]
        pool = pool or self.box["villains"]
        self.keep("other", self.shell.group.surprise(pool)[0])

    def _pick(self, villain: str) -> None:
        self.draft.put("other", None)
        self.keep("villain", villain)

    @property
    def _villain(self) -> str:
        other = catalogue.spelled("villains", " ".join(self.draft.get("other", "").split()))
        return other or self.draft.get("villain", self.box["villains"][0])

    @property
    def _mode(self) -> Any:
        return self.draft.get("mode", "standard")

    @property
    def _solo(self) -> bool:
        return self._mode == "solo" or (self._mode == "super-villain" and self.draft.get("solo", False))

    @property
    def _challenges(self) -> tuple[str, ...]:
        return night.chosen_challenges(self, self._mode, self._solo)

    @property
    def _hero_turns(self) -> int:
        faster = self.draft.get("accelerated", False) or any(known()[name].accelerates for name in self._challenges)
        return self.draft.get("hero_turns", 2 if faster else 3)

    @property
    def _health_key(self) -> str:
        return health_key(self._villain, len(self.heroes.chosen()))

    def _show_health(self) -> None:
        count, villain = len(self.heroes.chosen()), villain_named(self._villain, NEWEST)
        entered = self.draft.get(self._health_key, self.shell.store.facts("united").get(self._health_key))
        printed = villain.printed_health(count)
        self.health.set(entered or printed)
        even = not any(villain.extra_health(figure, count) for figure in range(len(villain.figure_names)))
        whose = "" if not villain.figure_names else "each, " if even else f"{villain.figure_names[0]}, "
        source = "as you entered it" if entered else "check your card" if printed else "see the dashboard"
        if not villain.has_health:
            self.source.set("this villain has none", "quiet")
            return
        self.source.set(
            f"{whose}for {counted(count, 'hero', 'heroes')}: {source}", "quiet" if entered or printed else "accent"
        )

    def refresh(self) -> None:
        show(self._form, not self._asks_boxes)
        if self._boxes:
            show(self._boxes, self._asks_boxes)
        if self._boxes and self.shell.listing and self._asks_boxes:
            self.draft.put("asking", True)  # The question stays while they tick, until they say that they are done.
            self._boxes.set(self.shell.listing)
            return
        self.box = self._box()
        self.heroes.villain = self.locations.villain = self._villain
        versus, names = self._mode == "team-vs-team", self.teams.get()
        self.heroes.refresh([Entry(hero) for hero in self.box["heroes"]], names if versus else (), alone=self._solo)
        self.locations.refresh(self._mode == "super-villain", names[0] if versus else "")
        self.own.set(self.box["villains"])
        self.villain.set(self.draft.get("other", ""))
        self.villain.offer(
            suggestions("villains", catalogue.names("villains", owned(self)), self.draft.get("other", ""))
        )
        self._show_health()
        self.mode.set(self._mode)
        plot = catalogue.dashboard(self._villain, NEWEST).get("plot", "")
        special = (
            catalogue.special(self._villain, versus=versus, content=NEWEST)
            or (plot and f"Villainous Plot: {plot}")
            or "Plays by the base rules and the dashboard."
        )
        self.about.set(special)
        self.how.set(_HOW[self._mode])
        self.hero_turns.set(self._hero_turns)
        self.accelerated.set(lit=self.draft.get("accelerated", False))
        self.rival.set(self.draft.get("rival", ""))
        self.rival.offer(self.shell.group.players)
        for field, name in zip(self.team_names, names, strict=True):
            field.set(name)
        show(self._versus, versus)
        show(self._team_row, versus)
        show(self.rival, self._mode == "super-villain")
        self.alone.set(lit=self._solo)
        show(self.alone, self._mode == "super-villain")
        self.knockouts.set(self.draft.get("solo_knockouts", 0))
        show(self._easier, self._mode == "solo")

    def _night(self) -> Night:
        heroes = tuple(hero for _, hero, _ in self.heroes.chosen())
        return Night(self._villain, heroes, self.locations.chosen(), self._mode, self._challenges)

    def _ask_night(self) -> None:
        rival = self.draft.get("rival", "").strip() if self._mode == "super-villain" else ""
        people = list(dict.fromkeys(filter(None, (*self._named_players(), rival))))

        def take(drawn: Night) -> None:
            # The last player named runs the villain, if the draw gives that mode.
            against = drawn.mode == "super-villain" and bool(people)
            values = {
                "other": None if drawn.villain in self.box["villains"] else drawn.villain,
                "villain": drawn.villain,
                "heroes": list(drawn.heroes),
                "players": people[:-1] if against else people,
                "rival": people[-1] if against else None,
                "solo": len(drawn.heroes) == 3 and against and self._solo,
                "mode": drawn.mode,
                "challenges": list(drawn.challenges),
            }
            if drawn.locations != self.locations.chosen():
                values |= {"locations": list(drawn.locations), "villain_start": None}
            for key, value in values.items():
                self.draft.put(key, value)
            self.changed()

        night.ask_night(self, self._night, 1 if self._mode == "solo" else len(people), take)

    def _ask_dashboard(self) -> None:
        from assistant.games.united.panels.dashboard_sheet import ask_before_the_game

        ask_before_the_game(self, self._villain, len(self.heroes.chosen()))

    def _begin(self) -> None:
        more = lineup(self, self.heroes, self.locations)
        if self._mode == "team-vs-team":
            names = [name.strip() or usual for name, usual in zip(self.teams.get(), TEAMS, strict=True)]
            seats = self.heroes.chosen()
            teams = {name: tuple(hero for seat, hero, _ in seats if seat % 2 == n) for n, name in enumerate(names)}
            more |= {"teams": teams, "hero_turns": self._hero_turns, "accelerated": self.accelerated.checked}
            more |= {"hero_start": more["villain_start"], "villain_start": None}
        if self._mode == "super-villain":
            more["super_villain"] = self.rival.text().strip() or None
        if self._solo:
            more |= {"solo": True} if self._mode != "solo" else {"solo_knockouts": self.knockouts.value}
        if self._challenges:
            more["challenges"] = self._challenges
        if self._villain == self.draft.get("old_villain", ""):
            more |= self.draft.get("kept", dict[str, Any]())
        move = whole(NewGame)(villain=self._villain, mode=self._mode, villain_health=self.health.value, **more)
        self.shell.create("united", move, then=self.draft.clear)

    def status(self) -> str:
        return "Which boxes do you own?" if self._asks_boxes else night.challenge_status(self, self._mode, self._solo)

    def offers(self) -> Sequence[Offer]:
        if self._asks_boxes:
            return [Offer("These are our boxes", self._boxes_told, primary=True)]
        return [
            *([Offer("Our boxes…", partial(self.keep, "asking", True))] if self._any_box else []),
            Offer("Dashboard…", self._ask_dashboard),
            night.challenge_offer(self, self._mode, self._solo),
            Offer("Draw the night…", self._ask_night),
            Offer("Set up the game", self._begin, primary=True),
        ]
