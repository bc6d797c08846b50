"""The shape of a game's view. A pack adds fields by a subclass, so construct these through `whole`."""

from dataclasses import dataclass

from assistant.core.game import Status
from assistant.games.united.rules.battle import Action, Mode


@dataclass(frozen=True)
class HeroView:
    name: str
    player: str
    team: str
    location: str
    down: bool
    banished: bool
    crisis: int
    tokens: dict[Action, int]
    reminder: str
    holds: tuple[str, ...] = ()
    """What lies in front of the hero, such as “1 Crisis”."""


@dataclass(frozen=True)
class FigureView:
    name: str
    health: int | None
    location: str
    extra_health: int = 0
    """How much more health it began with than the villain's first figure."""


@dataclass(frozen=True)
class ThreatView:
    name: str
    cleared: bool
    card: int
    text: str
    location: str
    crisis: int
    """On the Location."""
    guest: bool = False
    """Whether it is a Threat from elsewhere, and not one of the villain's own."""
    facts: tuple[str, ...] = ()
    """The keys under which the players can enter its effect, and then its name."""
    henchman: bool = False
    health: int | None = None
    """What a Henchman has left, where its printed health is known."""
    slots: int = 0
    """This and what follows are the Location's own; 0 where the app does not know its card."""
    civilians: int = 0
    thugs: int = 0
    effect: str = ""
    about_location: str = ""


@dataclass(frozen=True)
class MissionView:
    title: str
    placed: int
    size: int
    takes: str
    cost: str
    rule: str
    wants: str = ""
    """The tokens that it takes next, for a mission that fills in an order."""


@dataclass(frozen=True)
class TeamView:
    name: str
    missions: tuple[MissionView, ...]
    vulnerable: bool
    needs: str
    """What stands between this team and damaging the villain."""
    damage: int
    initiative: bool


@dataclass(frozen=True)
class BamStepView:
    villain: str
    text: str
    source: str
    key: str
    gives_armour: bool


@dataclass(frozen=True)
class BamView:
    step: int
    """From 1."""
    title: str
    text: str
    hit: tuple[str, ...]
    choose_from: tuple[str, ...]


@dataclass(frozen=True)
class Step:
    """One line of the set-up checklist."""

    text: str
    detail: str
    rule: str


@dataclass(frozen=True)
class Line:
    """One line of a dashboard. `source` is one that `catalogue.source` gives, "entered" or "unknown"."""

    key: str
    title: str
    text: str
    source: str


@dataclass(frozen=True)
class TrackedNumber:
    """A number that the villain's dashboard keeps, such as the KOs that count toward a plot."""

    title: str
    key: str
    """Its key for the `correct` move."""
    now: int
    limit: int = 0
    """The number at which the heroes lose; 0 if there is none."""
    rule: str = "losing"
    counter: str = ""
    """Its name for the `count` move, if it is one of the villain's counters."""


@dataclass(frozen=True)
class BattleView:
    status: Status
    ending: str
    mode: Mode
    villain: str
    villain_id: str
    game: int
    locked_heroes: tuple[str, ...]
    round: int
    turn: str
    coming: tuple[str, ...]
    hero_turns: int
    master_plan: int
    heroes: tuple[str, ...]
    seats: tuple[HeroView, ...]
    getting_up: bool
    knockouts: int
    banished: tuple[str, ...]
    under_pressure: bool
    vulnerable: bool | dict[str, bool]
    villain_health: int | None
    health_sum: str
    figures: tuple[FigureView, ...]
    villain_crisis: int
    dashboard: tuple[Line, ...]
    bam_order: tuple[str, ...]
    bam_steps: tuple[BamStepView, ...]
    bam: BamView | None
    missions: dict[str, int]
    missions_done: int
    card_draws: int
    teams: tuple[TeamView, ...]
    mirror: bool
    own_deal: bool
    locations: tuple[str, ...]
    threats: tuple[ThreatView, ...]
    outside_threats: tuple[ThreatView, ...]
    threat_names: tuple[str, ...]
    setup: tuple[Step, ...]
    question: str
    until_villain: int
    winners: tuple[str, ...] = ()
    """The players who won, or their heroes where no player is named."""
    winning_team: str = ""
    winner_confirmed: bool = False
    super_villain: str = ""
    bam_done: bool = False
    bam_reached: tuple[str, ...] = ()
    """The heroes whom this turn's latest BAM! has reached, or may reach."""
    numbers: tuple[TrackedNumber, ...] = ()
    conditions: tuple[str, ...] = ()
    """What protects or marks the villain for now, each in a word or two."""
    printed_health: int | None = None
    master_plan_size: int = 12
    overflow_needs_location: bool = False
    entered: tuple[tuple[str, str], ...] = ()
    """Each text that the players have entered from their cards, with its key."""
    solo: bool = False
    solo_knockouts: int = 0
    challenges: tuple[str, ...] = ()
    has_health: bool = True
    bam_figures: tuple[int, ...] = ()
    """The figures, from 1, that can BAM! now, for a villain whose figures each have their own."""
    hero_turns_left: int = 0
    """The hero turns that come after this turn and before the villain's next."""
    shielded_by: str = ""
    """What on the mirrored board keeps the villain from damage, whatever the missions allow."""
