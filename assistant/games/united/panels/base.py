"""What every panel of a game in play shares: its view, and the moves that take more than one answer."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, cast

from assistant.core.moved import answer_moved_names
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.united.rules.bam import Overflow
from assistant.games.united.rules.battle import RING, VILLAIN, Kind
from assistant.games.united.rules.catalogue import as_printed, box_names, marked
from assistant.games.united.rules.ending import GAME_OVER
from assistant.games.united.rules.health import Hit
from assistant.games.united.rules.missions import Pair, Token
from assistant.games.united.rules.views import BattleView, HeroView, TeamView
from assistant.ui import theme
from assistant.ui.kit import Person, Turn
from assistant.ui.page import Option, Page, Panel

BOXES = box_names()
"""The box behind each set-up form."""
ANY_GAME = "any-united"
"""The id of the form for all of a group's boxes, which the listing gives to Home."""
MIRROR = "united/mirror"
_LONG_NAME = 11
"""A longer name has the bottom bar's chip to itself, without “turn”."""
TOKEN_ICONS = {"rescued": "person", "defeated": "../united/icons/thug", "cleared": "warning"}


def owned(page: Page) -> tuple[str, ...]:
    """The group's boxes; empty until they have named them."""
    return tuple(page.shell.group.boxes("united") or ())


class BattlePanel(Panel[Any, BattleView]):
    """Serves a single game and a campaign's game alike: their views have the same fields."""

    def correct(self, key: str) -> None:
        if self.view.status != "playing" and not key.startswith("damage/"):
            raise Refusal(GAME_OVER, "undo")
        super().correct(key)

    def called(self, hero: str) -> str:
        return as_printed("heroes", hero, (self.view.villain_id, *self.view.heroes))

    @property
    def turn_hero(self) -> HeroView | None:
        return next((hero for hero in self.view.seats if hero.name == self.view.turn), None)

    @property
    def moment(self) -> str:
        """Names this turn, for a choice in the draft that lapses with it."""
        return f"{self.view.game}/{self.view.round}/{self.view.until_villain}/{self.view.turn}"

    @property
    def team(self) -> TeamView:
        """The team that a tap counts for: the one picked this turn, or else the one whose turn it is."""
        teams, hero = self.view.teams, self.turn_hero
        moment, picked = self.draft.get("team", ["", ""]) if len(teams) > 1 else ("", "")
        name = picked if moment == self.moment else hero.team if hero else ""
        return next((team for team in teams if team.name == name), teams[0])

    def pick_team(self, name: str) -> None:
        self.keep("team", [self.moment, name])

    def place_token(self, kind: str, team: str = "") -> None:
        name = team or self.team.name or None
        self.play(Pair(team=name) if kind == "pair" else Token(kind=cast("Kind", kind), team=name))

    def with_hero(self, title: str, then: Callable[[str], object], heroes: Iterable[str] = ()) -> None:
        names = heroes or self.view.heroes
        options = [Option(self.called(name), partial(then, name), person=self.person(name)) for name in names]
        self.shell.choose(title, options)

    def with_figure(self, title: str, then: Callable[[int | None], object]) -> None:
        """Asks which of the villain's figures is meant, if more than one is standing."""
        figures = [(number, each) for number, each in enumerate(self.view.figures, 1) if each.health != 0]
        if len(figures) < 2:
            then(None)
            return
        details = [each.location if self.view.mirror else f"{each.health or '?'} health" for _, each in figures]
        options = [Option(each.name, partial(then, n), text) for (n, each), text in zip(figures, details, strict=True)]
        self.shell.choose(title, options)

    def hit(self, figure: int | None, amount: int = 1) -> bool:
        return self.play(Hit(amount=amount, figure=figure, team=self.team.name or None))

    def overflow(self) -> None:
        view = self.view
        if not view.overflow_needs_location:
            self.play(Overflow())
            return
        lair = view.locations.index(view.figures[0].location)
        # Tokens are added around the villain, so those Locations come first.
        places = [view.locations[(lair + steps) % RING] for steps in (0, 1, -1, 2, -2, 3)]
        options = [self.option(name, Overflow(location=name)) for name in places]
        self.shell.pad(self.shell.footer, "Which Location overflows?", options, columns=3)

    def person(self, name: str) -> Person:
        """A hero as a disc and a name, in their team's colour if they have one; or the villain."""
        view = self.view
        if name == VILLAIN:
            return Person(view.villain)
        seat = view.heroes.index(name)
        hero = view.seats[seat]
        return Person(
            self.called(name), seat, "" if view.solo else hero.player, self.team_tone(hero.team) if hero.team else ""
        )

    def team_tone(self, name: str) -> str:
        return theme.team_tone([team.name for team in self.view.teams].index(name))

    def whose_turn(self) -> Turn | None:
        view = self.view
        if view.status != "playing":
            return None
        words = "Villain’s turn" if view.turn == VILLAIN and view.villain_id in marked("plural") else ""
        now = self.person(view.turn)
        if len(now.name) > _LONG_NAME:
            words = now.name
        # In solo nobody knows which hero follows.
        coming = () if view.solo and view.hero_turns_left else view.coming
        return Turn(now, [self.person(name) for name in coming], words)

    def status(self) -> str:
        view = self.view
        if view.status != "playing":
            return "Game over" if (view.round, view.turn) == (1, VILLAIN) else f"Game over in round {view.round}"
        if view.solo and view.hero_turns_left:
            return f"Villain after {counted(view.hero_turns_left, 'more card')}"
        return ""


answer_moved_names(__name__)
