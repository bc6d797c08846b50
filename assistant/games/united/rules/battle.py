"""One game of United, as it is stored. A pack adds fields by a subclass, so construct these through `whole`."""

from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field

from assistant.core.model import Model, Name, State, spliced
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import named

Mode = Literal["standard", "super-villain", "team-vs-team", "solo"]
Kind = Literal["rescued", "defeated", "cleared"]
Action = Literal["move", "attack", "heroic", "wild"]
HeroName = Annotated[Name, Ref("hero")]
"""A hero at this table, or joining it."""
LocationName = Annotated[Name, Ref("location")]
PlayerName = Annotated[Name, Ref("player")]
TeamName = Annotated[Name, Ref("team")]
VillainName = Annotated[Name, Ref("villain")]

RING = 6
VILLAIN = "villain"
MODES: dict[Mode, str] = {
    "standard": "Standard",
    "super-villain": "Super Villain",
    "team-vs-team": "Team vs Team",
    "solo": "Solo",
}


def opposite(place: int) -> int:
    """The place across the ring. The heroes start opposite the villain."""
    return (place + RING // 2) % RING


def _lowered(word: Any) -> Any:
    if isinstance(word, list | tuple):
        return tuple(map(_lowered, word))
    return word.lower() if isinstance(word, str) else word


ANY_CASE = BeforeValidator(_lowered)
"""Lets a script write a mode or a kind of token in any letter case."""


class Hero(Model):
    name: str
    player: str = ""
    team: str = ""
    at: int = 0
    down: bool = False
    crisis: int = 0
    tokens: dict[Action, int] = Field(default_factory=dict)


class Figure(Model):
    """One of the villain's pieces. Damage is stored, so that the printed health can be entered or mended later."""

    at: int
    damage: int = 0


class Threat(Model):
    card: int = 0
    """Its number among the villain's Threats, from 1; 0 if nobody has said which it is."""
    cleared: bool = False
    damage: int = 0
    """On a Henchman."""


class Location(Model):
    name: str
    threat: Threat = Field(default_factory=Threat)
    crisis: int = 0


class Team(Model):
    """Heroes who share their missions. Outside Team vs Team there is one, with no name."""

    name: str = ""
    placed: dict[str, int] = Field(default_factory=dict)
    done: tuple[str, ...] = ()
    can_damage: bool = False
    has_drawn: bool = False
    damage: int = 0


class Turn(Model):
    hero: int | None = None
    """The seat whose turn it is; None for the villain."""
    next_seat: int = 0
    round: int = 1
    played: int = 0
    """Hero turns begun since the villain's."""
    delay: int = 0
    getting_up: bool = False
    bam_done: bool = False
    """Whether the players have set off a BAM! in this turn."""
    location_used: bool = False

    @property
    def begun(self) -> bool:
        """Whether any turn has been ended."""
        return self.round > 1 or self.hero is not None


class Bam(Model):
    """A BAM! being walked through."""

    step: int = 0
    figure: int = 0
    by_position: bool = False
    """Whether this step was worked out from the ring. Mirroring can be switched while it is lit."""
    hit: tuple[int, ...] = ()
    """The seats that this step has reached."""
    choices: tuple[tuple[int, ...], ...] = ()
    """Groups of seats, from each of which the players have yet to pick one."""


class Strike(Model):
    """One step of a BAM! reaching one hero."""

    step: int
    seat: int
    gives: str
    amount: int = 1
    proviso: str = ""
    """What the dashboard adds to the effect, which the app leaves to the players."""


class Pick(Model):
    """Heroes of whom one step of a BAM! reaches one, whom the players have yet to name."""

    step: int
    seats: tuple[int, ...]
    part: int = 0
    """Which of the step's effects it is."""


class WholeBam(Model):
    """The latest BAM! of this turn that was resolved all at once."""

    number: int = 1
    """Which of this turn's BAM!s it is."""
    figure: int = 0
    by_position: bool = False
    strikes: tuple[Strike, ...] = ()
    picks: tuple[Pick, ...] = ()
    by_hand: tuple[int, ...] = ()
    """The steps that give Crisis to heroes whom the app cannot place. The players name any number of them."""


class Battle(State):
    villain: str
    heroes: tuple[Hero, ...]
    figures: tuple[Figure, ...]
    locations: tuple[Location, ...]
    start: int
    """The heroes' starting Location."""
    teams: tuple[Team, ...]
    master_plan: int
    mode: Mode = "standard"
    number: int = 1
    """Which game of its campaign this is, so that each shuffles afresh."""
    beneath: tuple[str, ...] = ()
    """The dashboards under the villain's, top first."""
    locked: tuple[str, ...] = ()
    action_tokens: int | None = None
    super_villain: str = ""
    """Who plays the villain."""
    own_deal: bool = False
    outside: tuple[Threat, ...] = ()
    mirror: bool = False
    turn: Turn = Field(default_factory=Turn)
    hero_turns: int = 3
    """Team vs Team only: hero turns per villain turn."""
    accelerated: bool = False
    initiative: int = 0
    under_pressure: bool = False
    pressure_switch: bool | None = None
    vulnerable_switch: bool | None = None
    crisis: int = 0
    """On the villain's dashboard."""
    knockouts: int = 0
    banished: tuple[str, ...] = ()
    bam: Bam | None = None
    whole_bam: WholeBam | None = None
    asked: str = ""
    """The question that the latest move left open: its answer joins that move's undo."""
    result: Literal["won", "lost"] | None = None
    ending: str = ""
    winner: str = ""
    """The team that the players have named as the winner of Team vs Team."""
    solo: bool = False
    """Whether one player runs three heroes from one hand, which a Super Villain may face too."""
    solo_knockouts: int = 0
    """How many KOs a solo player survives."""
    challenges: tuple[str, ...] = ()
    counters: dict[str, int] = Field(default_factory=dict)
    """The villain's counters that have moved from their start."""

    @property
    def versus(self) -> bool:
        return self.mode == "team-vs-team"

    @property
    def winning_team(self) -> str:
        """The team named by the players, or else the one with more damage; empty in a tie, or with no winner."""
        if not self.versus or self.result != "won":
            return ""
        first, second = sorted(self.teams, key=lambda team: -team.damage)
        return self.winner or (first.name if first.damage > second.damage else "")

    def seat(self, hero: str) -> int:
        return self.heroes.index(named(hero, self.heroes, "hero at this table", lambda each: each.name))

    def place(self, location: str) -> int:
        return self.locations.index(named(location, self.locations, "Location in the ring", lambda each: each.name))

    def team_of(self, seat: int) -> int:
        return [team.name for team in self.teams].index(self.heroes[seat].team)

    def team(self, name: str | None) -> int:
        """The team named, or else the one whose turn it is."""
        if not self.versus:
            if name is not None:
                raise Refusal("There are teams only in Team vs Team.", "team-vs-team")
            return 0
        if name is not None:
            return self.teams.index(named(name, self.teams, "team", lambda each: each.name))
        if self.turn.hero is None:
            raise Refusal(f"Say which team: {self.teams[0].name} or {self.teams[1].name}.", "team-vs-team")
        return self.team_of(self.turn.hero)

    def acting(self, name: str | None) -> int:
        """As `team`, but in the villain's turn it is the team with the Initiative unless one is named."""
        return self.initiative if name is None and self.turn.hero is None else self.team(name)

    @property
    def seats_up(self) -> tuple[int, ...]:
        """The seats whose heroes are not KO'd. No effect reaches any other."""
        return tuple(seat for seat, hero in enumerate(self.heroes) if not hero.down)

    def standing_at(self, place: int) -> tuple[int, ...]:
        """The seats that an effect at this Location reaches."""
        return tuple(seat for seat in self.seats_up if self.heroes[seat].at == place % RING)

    def with_hero(self, seat: int, **changes: Any) -> Self:
        return self.but(heroes=_changed(self.heroes, seat, changes))

    def with_figure(self, index: int, **changes: Any) -> Self:
        return self.but(figures=_changed(self.figures, index, changes))

    def with_location(self, place: int, **changes: Any) -> Self:
        return self.but(locations=_changed(self.locations, place, changes))

    def with_team(self, index: int, **changes: Any) -> Self:
        return self.but(teams=_changed(self.teams, index, changes))

    def with_turn(self, **changes: Any) -> Self:
        return self.but(turn=self.turn.but(**changes))


B = TypeVar("B", bound=Battle)
_M = TypeVar("_M", bound=Model)


def _changed(items: tuple[_M, ...], index: int, changes: dict[str, Any]) -> tuple[_M, ...]:
    return spliced(items, index, items[index].but(**changes))
