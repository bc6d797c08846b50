"""The parts of the board's view."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from assistant.games.champions.rules.declared import HeldView


@dataclass(frozen=True)
class VillainView:
    name: str
    stage: str
    hit_points: int | None
    full: int | None
    attack: int
    scheme: int
    statuses: tuple[str, ...]
    reminder: str
    attack_now: int = 0
    """With all that cards in play add to it, as `scheme_now` is."""
    scheme_now: int = 0
    traits: tuple[str, ...] = ()
    stages: tuple[str, ...] = ()


@dataclass(frozen=True)
class SchemeView:
    name: str
    stage: int
    threat: int
    target: int
    reminder: str
    coming: int = 0
    """The threat that the next villain phase will place."""
    danger: str = ""
    """What that threat would bring about: nothing, `advances`, `triggers` or `loses`."""
    to_clear: bool = False
    """True where the players advance by emptying it."""
    stages: tuple[str, ...] = ()
    side: str = ""
    """Its stage as printed, such as “2B”."""
    locked: bool = False
    """True while no threat can come off it."""


@dataclass(frozen=True)
class HeroView:
    hit_points: int
    statuses: tuple[str, ...]
    growth: int | None
    counter: int
    maximum: int = 0
    form: str = "alter_ego"


@dataclass(frozen=True)
class CardView:
    id: str
    name: str
    kind: str
    left: int
    engaged: str | None
    statuses: tuple[str, ...]
    traits: tuple[str, ...]
    victory: int | None
    attack: int | None = None
    scheme: int | None = None
    maximum: int | None = None
    host: str | None = None
    """The name of the enemy that it is attached to."""
    reminder: str = ""
    printed_kind: str = ""
    """Its type on the card, such as “environment”, which `kind` does not tell apart."""


@dataclass(frozen=True)
class Caution:
    text: str
    rule: str


@dataclass(frozen=True)
class Offer:
    """A card that can be added now."""

    name: str
    kind: str
    start: int
    attaches: str = ""


@dataclass(frozen=True)
class Tracked:
    """A scenario's own counter, card that changes hands, or area. It declares these, and the view fills them in."""

    key: str
    kind: Literal["counter", "holder", "area", "sheet"]
    """A `sheet` is a button that opens what the pack lists under this key among its screens."""
    title: str
    rule: str = "board"
    limit: int | None = None
    nobody: str = "Set aside"
    """For a holder: where the card is while no player has it."""
    exhausts: int = 0
    """For a holder: the threat that exhausting it takes off the main scheme now."""
    count: int = 0
    holder: str | None = None
    cards: tuple[HeldView, ...] = ()
    taxed: str = ""
    """For an area: what follows if a card comes to it from play."""
    among_cards: bool = False
    """For a counter that is one of several alike: none of them takes the strip's one dial."""


@dataclass(frozen=True)
class LastDrawView:
    title: str
    options: tuple[str, ...]
    drawn: str


@dataclass(frozen=True)
class SceneView:
    """The board of any scenario."""

    used: bool
    villain: VillainView
    scheme: SchemeView
    heroes: dict[str, HeroView]
    round: int
    phase: str
    first_player: str
    phase_threat: int
    phase_sum: str
    acceleration: int
    acceleration_icons: int
    amplify: int
    hazard: int
    warnings: list[Caution]
    cards: list[CardView]
    victory_display: list[CardView]
    has: tuple[str, ...]
    outcome: str | None
    reason: str
    answers: dict[str, Any]
    _: KW_ONLY
    tracked: tuple[Tracked, ...] = ()
    allies: tuple[CardView, ...] = ()
    attachments: tuple[CardView, ...] = ()
    offers: tuple[Offer, ...] = ()
    titles: tuple[str, ...] = ()
    """Those of all this game's encounter cards."""
    activations: int = 0
    """How many are still to come in this villain phase."""
    actions: dict[str, str] = field(default_factory=dict)
    """What the `act` move can do now: each id, with the words of its button."""
    last_draw: LastDrawView | None = None
    """What the latest move drew, which `redraw` replaces."""
