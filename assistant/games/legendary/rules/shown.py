"""The records that a view is made of. `view.py` derives them."""

from dataclasses import dataclass, field

from assistant.core.game import Result, Status
from assistant.games.legendary.rules import cards, deck
from assistant.games.legendary.rules.checklist import Checklist
from assistant.games.legendary.rules.lineup import Lineup
from assistant.games.legendary.rules.pack import SetAside, Way
from assistant.games.legendary.rules.score import Score, SoloScore
from assistant.games.legendary.rules.state import Ending, Question, Turn
from assistant.games.legendary.rules.tools import Tools


@dataclass(frozen=True)
class EnemyView:
    id: str
    name: str
    kind: str
    attack: int
    known: bool
    sum: str
    shattered: bool
    bystanders: int
    space: str | None
    preying_on: str | None
    duel: bool
    payers: tuple[str, ...]
    guarded: bool
    reminders: dict[str, str]
    brief: str
    tactics_left: int = 0
    vp: int | None = None
    henchman: bool = False
    varies: bool = False
    """Its Attack depends on something that the app does not follow, so the players set it."""
    by_hand: bool = False
    bodyguard: int = 0
    finish: str = ""
    """While it Preys: what its Finish will do, and to whom."""
    to_read: tuple[str, ...] = ()
    """Its abilities that the app has no words for."""
    role: str = ""
    """What a card that takes no city space is: “Trap”."""
    face: str = ""
    """The name on the Mastermind's side that shows, where that is not its own."""


@dataclass(frozen=True)
class Loss:
    label: str
    key: str
    count: int
    limit: int


@dataclass(frozen=True)
class SchemeView:
    name: str
    veiled: bool
    unveiled: bool
    twists: int
    twists_in_deck: int
    stacked: int
    stack: str
    unveils_at: int | None
    unveils_next: bool
    loss: Loss | None
    decks: tuple[str, ...]
    twist: str
    next_twist: str
    special: str
    extra: str | None
    set_aside: int
    claim: SetAside | None = None
    adds: str = ""
    """`hero` or `group`, where the Scheme brings in an extra one."""
    extras: tuple[str, ...] = ()
    """What it could bring in instead."""
    evil: str = ""
    """The ways for Evil to win that the app does not count."""
    doubt: str = ""


@dataclass(frozen=True)
class DeckCard:
    name: str
    group: str
    attack: int | None
    unseen: int | None
    """Copies that have not come up yet, where that is known."""
    preys: bool
    typed: bool = False
    left: int | None = None
    """Copies in the Villain Deck now, where that is known."""
    henchman: bool = False
    varies: bool = False
    bonus: int = 0
    """What the Mastermind and the Scheme add to its Attack, wherever it stands."""

    @property
    def boosted(self) -> int | None:
        return None if self.attack is None else self.attack + self.bonus


@dataclass(frozen=True)
class Counter:
    """A number that the `correct` move can set."""

    label: str
    now: int


@dataclass(frozen=True)
class SidekickView:
    name: str
    hero_class: str
    ways: tuple[Way, ...]


@dataclass(frozen=True)
class View:
    status: Status
    result: Result | None
    reason: str
    closed: bool
    turn: str
    next_turn: str
    round: int
    warm_up: bool
    last_turn: bool
    city: tuple[EnemyView | None, ...]
    escaped: int
    carried_off: int
    preying: dict[str, list[str]]
    hunters: tuple[EnemyView, ...]
    mastermind: EnemyView
    masterminds: tuple[EnemyView, ...]
    tactics: tuple[str, ...]
    strikes: int
    scheme: SchemeView
    sidekicks: int
    sidekick_recruited: bool
    question: Question | None
    heroes: tuple[str, ...]
    tools: Tools
    villains: tuple[DeckCard, ...]
    scores: dict[str, Score]
    winners: tuple[str, ...]
    solo_score: SoloScore | None
    setup: Lineup
    checklist: Checklist
    villain_deck: deck.VillainDeck | None = None
    mirrored: bool | None = None
    ending: Ending | None = None
    spaces: tuple[str, ...] = cards.SPACES
    counters: dict[str, Counter] = field(default_factory=dict)
    sidekick_cards: tuple[SidekickView, ...] = ()
    has_sidekicks: bool = True
    scoring_cards: dict[str, int | None] = field(default_factory=dict)
    typed: dict[str, int] = field(default_factory=dict)
    """The printed facts that the players have entered."""
    aside: tuple[EnemyView, ...] = ()
    tactics_in_all: int = cards.TACTICS
    asks_tactic: bool = False
    """It matters which Tactic a fight takes."""
    transforms: bool = False
    may_ascend: tuple[str, ...] = ()
    shatters: bool = True
    """A card of this game has Shatter."""
    piles_counted: bool = False
    this_turn: Turn = field(default_factory=Turn)
    """The cards and sums that the players have entered this turn, for the keyword tools."""
    gained_as_heroes: tuple[str, ...] = ()
    """The Villains of this game that become Heroes when they are defeated."""
    tactics_won: int | None = None
    """None where the Tactics left do not tell: the Mastermind keeps them, or they began in the Villain Deck."""
