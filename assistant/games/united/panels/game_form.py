"""Setting up a single game, against any villain."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

from PySide6.QtWidgets import QLayout

from assistant.core.content import NEWEST
from assistant.core.words import counted, find, folded
from assistant.games.united.panels.base import BOXES
from assistant.games.united.panels.lineup import (
    HeroesCard,
    LocationsCard,
    Slots,
    lineup,
    owned,
    refill_lineup,
    suggestions,
)
from assistant.games.united.panels.roster import Entry
from assistant.games.united.rules import catalogue
from assistant.games.united.rules.battle import MODES, RING
from assistant.games.united.rules.composing import whole
from assistant.games.united.rules.printed import health_key
from assistant.games.united.rules.setup import MOST_HEROES, NewGame
from assistant.games.united.rules.villains import villain_named
from assistant.ui.kit import (
    STRETCH,
    Button,
    Card,
    Check,
    Choice,
    Field,
    Picker,
    Stepper,
    Text,
    boxed,
    column,
    row,
    show,
)
from assistant.ui.page import Offer, Page
from assistant.ui.shell import Shell
from assistant.ui.theme import px

_TEAMS = ("Blue", "Gold")
_HOW = {
    "standard": "Everyone plays together against the villain's deck.",
    "super-villain": "One player runs the villain against the others.",
    "team-vs-team": "This mode's base rules are in its own box. Set the turns as they say.",
}


class GameForm(Page):
    def build(self) -> QLayout:
        self.box = catalogue.boxes()[BOXES[self.context.page]]
        heroes = Slots(self, "heroes", MOST_HEROES, lambda: self.box["heroes"][:2])
        players = Slots(self, "players", MOST_HEROES, self._usual_players)
        self.teams = Slots(self, "teams", 2, lambda: _TEAMS)
        self.team_names = [Field(f"Team {n + 1}", on_edit=partial(self.teams.put, n)) for n in range(2)]
        self._team_row = boxed(row(Text("Teams", "strong"), *self.team_names, gap=6))
        self.heroes = HeroesCard(self, heroes, players, "In this box", self._team_row)
        self.locations = LocationsCard(self, Slots(self, "locations", RING, lambda: self.box["locations"]))
        return row((self._villain_card(), 9), (self.heroes, 9), (self.locations, 7))

    def _usual_players(self) -> list[str]:
        """The group's regulars, but for whoever plays the villain."""
        rival = self.draft.get("rival", "") if self._mode == "super-villain" else ""
        return [player for player in self.shell.group.players if not find(player, [rival])][:4]

    def _villain_card(self) -> Card:
        self.own = Choice({name: catalogue.short(name) for name in self.box["villains"]}, self._pick)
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
        extras = boxed(column(self._versus, self.rival, STRETCH, gap=0))
        extras.setFixedHeight(px(80))
        mode = Text("Mode", "heading"), self.mode, self.how, extras
        parts = self.own, self.villain, self.about, STRETCH, health, STRETCH, *mode
        return Card(*parts, title="Villain", beside=surprise, gap=4)

    def _surprise(self) -> None:
        pool = catalogue.names("villains", owned(self)) or self.box["villains"]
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
    def _hero_turns(self) -> int:
        return self.draft.get("hero_turns", 2 if self.draft.get("accelerated", False) else 3)

    @property
    def _health_key(self) -> str:
        return health_key(self._villain, len(self.heroes.chosen()))

    def _show_health(self) -> None:
        count, villain = len(self.heroes.chosen()), villain_named(self._villain, NEWEST)
        entered = self.draft.get(self._health_key, self.shell.store.facts("united").get(self._health_key))
        known = villain.printed_health(count)
        self.health.set(entered or known)
        whose = "each, " if villain.figure_names else ""
        source = "as you entered it" if entered else "check your card" if known else "see the dashboard"
        self.source.set(
            f"{whose}for {counted(count, 'hero', 'heroes')}: {source}", "quiet" if entered or known else "accent"
        )

    def refresh(self) -> None:
        versus, names = self._mode == "team-vs-team", self.teams.get()
        self.heroes.refresh([Entry(hero) for hero in self.box["heroes"]], names if versus else ())
        self.locations.refresh(self._mode == "super-villain", names[0] if versus else "")
        self.own.set(self._villain)
        self.villain.set(self.draft.get("other", ""))
        self.villain.offer(
            suggestions("villains", catalogue.names("villains", owned(self)), self.draft.get("other", ""))
        )
        self._show_health()
        self.mode.set(self._mode)
        special = (
            catalogue.special(self._villain, versus=versus, content=NEWEST)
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

    def _begin(self) -> None:
        more = lineup(self, self.heroes, self.locations)
        if self._mode == "team-vs-team":
            names = [name.strip() or usual for name, usual in zip(self.teams.get(), _TEAMS, strict=True)]
            seats = self.heroes.chosen()
            teams = {name: tuple(hero for seat, hero, _ in seats if seat % 2 == n) for n, name in enumerate(names)}
            more |= {"teams": teams, "hero_turns": self._hero_turns, "accelerated": self.accelerated.checked}
            more |= {"hero_start": more["villain_start"], "villain_start": None}
        if self._mode == "super-villain":
            more["super_villain"] = self.rival.text().strip() or None
        if self._villain == self.draft.get("old_villain", ""):
            more |= self.draft.get("kept", dict[str, Any]())
        move = whole(NewGame)(villain=self._villain, mode=self._mode, villain_health=self.health.value, **more)
        self.shell.create("united", move, then=self.draft.clear)

    def offers(self) -> Sequence[Offer]:
        return [Offer("Set up the game", self._begin, primary=True)]


def refill(shell: Shell, move: NewGame, forms: Sequence[str]) -> str:
    """Puts an old set-up into the form of its villain's box, or else into the first, and gives that form's id."""
    villain = catalogue.spelled("villains", move.villain)
    form = next((each for each in forms if villain in catalogue.boxes()[BOXES[each]]["villains"]), forms[0])
    if move.mode == "team-vs-team":
        # The form seats the teams in turn, and asks where the first of them starts.
        teams = move.teams or dict(zip(_TEAMS, (move.heroes[::2], move.heroes[1::2]), strict=True))
        seats = [hero for pair in zip_longest(*teams.values(), fillvalue="") for hero in pair]
        players = dict(zip(map(folded, move.heroes or filter(None, seats)), move.players, strict=False))
        seated = tuple(players.get(folded(hero), "") for hero in seats)
        start = move.hero_start
        if move.villain_start and len(move.locations) == RING and (lair := find(move.villain_start, move.locations)):
            start = move.locations[(move.locations.index(lair) + 3) % RING]
        move = move.but(teams=teams, heroes=tuple(seats), players=seated, villain_start=start, hero_start=None)
    refill_lineup(shell, "united", form, move)
    own = villain in catalogue.boxes()[BOXES[form]]["villains"]
    values = {
        "villain" if own else "other": villain,
        "old_villain": villain,
        "mode": move.mode,
        "teams": list(move.teams or _TEAMS),
        "hero_turns": move.hero_turns,
        "accelerated": move.accelerated,
        "rival": move.super_villain,
        health_key(villain, len([*filter(None, move.heroes)])): move.villain_health,
        "kept": move.model_dump(
            mode="json",
            include={"title", *type(move).model_fields.keys() - NewGame.model_fields.keys()},
            exclude_none=True,
        ),
    }
    for key, value in values.items():
        shell.draft("united", form).put(key, value)
    return form
