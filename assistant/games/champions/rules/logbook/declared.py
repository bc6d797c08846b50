"""What such a campaign declares: the entries of its log, its set-up choices, and the tiles of its own page."""

from dataclasses import dataclass
from typing import Literal

from assistant.core.model import Move
from assistant.games.champions.rules.declared import Action

LogValue = bool | int | str | tuple[str, ...]


@dataclass(frozen=True)
class LogEntry:
    """One field of the paper log: a `tick`, a `number`, one of the `options` (`pick`) or some of them (`picks`)."""

    key: str
    kind: Literal["tick", "number", "pick", "picks"]
    title: str
    rule: str = "campaign-log"
    options: tuple[str, ...] = ()
    """With none, any title can be typed."""
    each_player: bool = False
    in_deck: bool = False
    """True if its titles are cards that join a deck: the player's own, or for a group's entry everyone's."""
    unique: bool = False
    """True if no two players can have the same title here."""
    repeats: bool = False
    """True if one list can hold a title twice."""
    expert: bool = False
    """True if only an expert campaign has it."""
    secret: bool = False
    """True if no view, note or screen shows it."""
    highest: int = 99
    cards: Literal["", "aspect", "upgrade", "support", "own"] = ""
    """For a player's `pick` with no options: any aspect card, one of that type, or one of their `own` deck."""
    every_copy: bool = False
    """True if such a card joins the deck as many times as a deck may hold it."""

    @property
    def blank(self) -> LogValue:
        blanks: dict[str, LogValue] = {"tick": False, "number": 0, "pick": "", "picks": ()}
        return blanks[self.kind]


@dataclass(frozen=True)
class SetupChoice:
    """Something that is settled as a game is set up. The step whose `change` is its key has a button to change it."""

    key: str
    title: str
    options: tuple[str, ...]
    rule: str
    count: int = 1
    default: tuple[str, ...] | None = None
    """None has the app draw at random."""
    up_to: bool = False
    """True if fewer than `count` will do."""
    kept: Literal["game", "scenario", "campaign"] = "game"
    """How long the answer stands: a retry settles it afresh only if it is kept for one game."""


def reading(key: str, title: str, rule: str, *readings: str) -> SetupChoice:
    """A step that the sources do not settle. The first reading stands until the players pick another."""
    return SetupChoice(key, f"Check your book: {title}", readings, rule, default=readings[:1], kept="campaign")


@dataclass(frozen=True)
class Tile:
    """A card, or a space of a track. A tap plays its only action, or offers its several."""

    title: str
    text: str = ""
    tag: str = ""
    """A word or two in its corner."""
    lit: bool = False
    tone: str = "good"
    """Its colour when lit: good, villain, scheme, minion, keyword or accent."""
    player: str = ""
    """Whose it is. It is then lit in their colour."""
    actions: tuple[Action, ...] = ()
    why_not: str = ""
    """Dims it, and is what a tap says while it has no action."""
    asks: bool = False
    """True if even a single action is offered first, and not played at once."""
    about: str = ""
    """What a tap says while it has no action, in place of its title and text."""


@dataclass(frozen=True)
class Shelf:
    title: str
    tiles: tuple[Tile, ...]
    rule: str
    hint: str = ""
    columns: int = 4


def action(text: str, move: Move, detail: str = "") -> Action:
    return Action(text, move.stored(), detail)
