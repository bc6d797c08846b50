"""What The Age of Apocalypse adds to a game's state and to its view."""

from dataclasses import dataclass, field

from pydantic import Field

from assistant.core.model import Model
from assistant.games.united.rules.battle import Battle, Kind
from assistant.games.united.rules.composing import released_at
from assistant.games.united.rules.views import BattleView, TeamView

Slot = tuple[int, int]
"""A column of the DNA track, and a row in it."""


class DnaChoice(Model):
    """A token has to leave the track, and the players have a say in which."""

    options: dict[str, Slot]
    taken: Slot | None = None


class Track(Model):
    filled: tuple[Slot, ...] = ()
    """In the order placed."""
    complete: tuple[int, ...] = ()
    """The teams that have finished it."""
    marker_passed: bool = False
    choice: DnaChoice | None = None


class DnaBattle(Battle):
    gene_pool: int = 0
    dna: Track = Field(default_factory=Track)


@dataclass(frozen=True)
class TrackView:
    layout: tuple[tuple[Kind, ...], ...]
    example: bool
    open: tuple[tuple[int, int], ...]
    pressure_column: int | None
    choices: dict[str, str]
    """The answers that `choose_dna` takes now, each with its wording."""
    must_choose: bool


@dataclass(frozen=True, kw_only=True)
class DnaView(BattleView):
    gene_pool: int = field(metadata=released_at(26))
    dna: tuple[tuple[bool, ...], ...] = field(metadata=released_at(35))
    dna_track: TrackView | None = field(metadata=released_at(36))


@dataclass(frozen=True, kw_only=True)
class DnaTeamView(TeamView):
    dna_next: str = field(metadata=released_at(6))
    dna_takes: tuple[Kind, ...] = ()
    """The kinds of token that `dna_next` puts in words."""
