"""The pieces that a game's view is made of."""

from dataclasses import dataclass

from assistant.games.united.rules.state import Action, Kind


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


@dataclass(frozen=True)
class FigureView:
    name: str
    health: int | None
    location: str


@dataclass(frozen=True)
class ThreatView:
    name: str
    phoenix_force: bool
    cleared: bool
    card: int
    text: str
    location: str
    crisis: int
    """On the Location."""


@dataclass(frozen=True)
class MissionView:
    title: str
    placed: int
    size: int
    takes: str
    cost: str
    rule: str


@dataclass(frozen=True)
class TeamView:
    name: str
    missions: tuple[MissionView, ...]
    vulnerable: bool
    needs: str
    """What stands between this team and damaging the villain."""
    damage: int
    initiative: bool
    dna_next: str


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
class TrainingView:
    in_play: bool
    deck: int
    discard: int
    offered: tuple[int, ...]
    offered_to: str | None
    held: dict[str, tuple[int, ...]]
    deck_cards: tuple[int, ...]
    """Rising, so that the order stays secret."""
    discard_cards: tuple[int, ...]
    drawable: tuple[int, ...]
    names: tuple[str, ...]
    effects: tuple[str, ...]
    unavailable: str


@dataclass(frozen=True)
class TrackView:
    layout: tuple[tuple[Kind, ...], ...]
    example: bool
    open: tuple[tuple[int, int], ...]
    pressure_column: int | None
    choices: dict[str, str]
    """The answers that `choose_dna` takes now, each with its wording."""
    must_choose: bool


@dataclass(frozen=True)
class Step:
    """One line of the set-up checklist."""

    text: str
    detail: str
    rule: str
