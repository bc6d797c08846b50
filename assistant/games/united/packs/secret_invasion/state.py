"""What Secret Invasion adds to a game's state and to its view."""

from dataclasses import dataclass, field

from pydantic import Field

from assistant.core.model import Model
from assistant.games.united.rules.battle import Battle, Hero
from assistant.games.united.rules.composing import released_at
from assistant.games.united.rules.views import BattleView


class Training(Model):
    """The Advanced Training cards that are not in front of a hero."""

    deck: tuple[int, ...] = ()
    discard: tuple[int, ...] = ()
    offered: tuple[int, ...] = ()
    offered_to: int = 0
    shuffles: int = 0


class Blow(Model):
    """Damage that would defeat a Skrull, held while the villain's player decides."""

    figure: int
    amount: int
    team: int


class Trainee(Hero):
    training: tuple[int, ...] = ()


class InvasionBattle(Battle):
    heroes: tuple[Trainee, ...]
    training: Training | None = None
    trained: tuple[int, ...] = ()
    """The seats that have trained in this turn."""
    blow: Blow | None = None
    hurt: dict[str, int] = Field(default_factory=dict)
    """The health that each Skrull has lost in this turn, which a Crisis token would give back."""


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


@dataclass(frozen=True, kw_only=True)
class InvasionView(BattleView):
    about_to_fall: str | None = field(metadata=released_at(25))
    training: TrainingView = field(metadata=released_at(37))
    crisis_for_health: bool = False
    """Whether a Super Villain card that gives health gives a Crisis token instead."""
