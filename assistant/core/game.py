"""What a game declares, so that the shell can run it without knowing it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from assistant.core.model import NUMBER_LIMIT, Instruction, Move, New, State
from assistant.core.play import Play

S = TypeVar("S", bound=State)
V = TypeVar("V")
M = TypeVar("M", bound=Move)

Status = Literal["between", "playing", "won", "lost"]
Result = Literal["won", "lost", "draw"]
Rule = Callable[[S, Any, Play], S]
Plain = dict[str, Any]


class Seated(NamedTuple):
    """One seat of a finished game. A player who ran two heroes has two."""

    player: str = ""
    hero: str = ""
    aspects: tuple[str, ...] = ()
    score: int | None = None
    team: str = ""


class Finished(NamedTuple):
    """One finished game, as History lists it."""

    opponent: str
    result: Result
    players: tuple[str, ...] = ()
    heroes: tuple[str, ...] = ()
    mode: str = ""
    rivals: tuple[str, ...] = ()
    """The players for whom it ended the other way: a beaten team's, or whoever played the villain."""
    rival_heroes: tuple[str, ...] = ()
    """The heroes of a beaten team."""
    seats: tuple[Seated, ...] = ()
    setup: tuple[tuple[str, str], ...] = ()
    """The rest of the set-up, each a kind and a name: `("modular-sets", "Bomb Scare")`."""
    difficulty: str = ""
    """One of `Chronicle.difficulties`."""
    rounds: int = 0
    """0 if nobody counted."""
    winner: str = ""
    """The side that won, where the players were not all on one."""
    solo_score: int | None = None
    options: str = ""
    """The further arguments of a `new` that plays it again. As JSON text, which a long History reads quickly."""
    ending: str = ""
    """What decided it, in a sentence, if the app was told."""

    def named(self, kind: str) -> list[str]:
        return [name for each, name in self.setup if each == kind]


class Summary(NamedTuple):
    """A table in a few words. Home and History read nothing else."""

    title: str
    """The table's name until the players give it one."""
    status: Status
    standing: str
    """Where play stands: “Scenario 3 of 5 · Escape the Museum”."""
    next_step: str = ""
    players: tuple[str, ...] = ()
    """The people, where the table knows them."""
    progress: tuple[int, int] | None = None
    """A campaign's games won and games needed; None for a single game."""
    games: tuple[Finished, ...] = ()
    """Every game finished at this table, oldest first."""


class Chapter(NamedTuple):
    """Where in a table's play a move was made. The Log groups its entries by it."""

    game: str = ""
    """“Game 3: Namor”, “Between games”; empty at a table of one game."""
    round: str = ""
    """“Round 4”, “Set-up”."""


class Seat(NamedTuple):
    """Who has one of the table's colours, which go by the seats' order."""

    name: str
    """As the labels of moves have it: a player, or a hero."""
    player: str = ""
    team: int | None = None
    """Counted from 0, where teams play against each other."""


class Figure(NamedTuple):
    label: str
    value: str
    detail: str = ""
    tone: str = ""
    """Its colour: “villain”, “scheme”, “minion”, “player1” to “player5” or “team1” to “team3”."""


class Display(NamedTuple):
    """The turn and the few numbers that everyone needs to see: six at most, unless there are several villains."""

    headline: str
    figures: tuple[Figure, ...]
    detail: str = ""


@dataclass(frozen=True)
class Value(Generic[S]):
    """A number that the `correct` move can change."""

    label: str
    now: int
    put: Callable[[S, int, Play], S] | None = None
    """Stores an earned total. Without it the value is derived, and read through `State.overridden`."""
    lowest: int = 0
    highest: int = NUMBER_LIMIT


@dataclass(frozen=True)
class Fact(Generic[S]):
    """A printed fact that the players enter from their card, with the `fact` move."""

    label: str
    kind: Any
    """The type that pydantic checks it against, such as `Name`."""
    then: Callable[[S, Play], S] | None = None
    """Brings the rest of the state into line once the fact has changed."""
    in_words: Callable[[Any], str] = lambda _value: ""
    """Says a value that is neither a text nor a number. If that gives nothing, it is shown as JSON."""
    hides: str = ""
    """The key of another fact, which does not count while this one is entered."""


class Migration(NamedTuple):
    """Takes stored states and moves, as plain dicts, to the next version."""

    state: Callable[[Plain], Plain]
    move: Callable[[Plain], Plain]


UNCHANGED = Migration(lambda state: state, lambda move: move)
"""For a version that only gains fields with defaults: it makes an older app ask to be updated."""


def on(kind: type[M], rule: Callable[[S, M, Play], S]) -> tuple[type[Move], Rule[S]]:
    """Pairs a move with its rule. mypy refuses a rule that was written for another move."""
    return kind, rule


def registered(*pairs: tuple[type[Move], Rule[S]]) -> dict[type[Move], Rule[S]]:
    """A game's `rules`, from the pairs that `on` makes."""
    rules = dict(pairs)
    names = [kind.do for kind, _rule in pairs]
    if twice := [name for name in names if names.count(name) > 1]:
        raise TypeError(f"The move {twice[0]} has two rules")
    return rules


@dataclass(frozen=True)
class Game(Generic[S, V]):
    """One kind of table. `id` is its `game` in scripts and in the store."""

    id: str
    state: type[S]
    new: type[New]
    start: Callable[[Any, Play], S]
    """Makes the first state. It passes `move.facts` and `move.content` on to it."""
    rules: Mapping[type[Move], Rule[S]]
    view: Callable[[S], V]
    """All that is derived, as frozen dataclasses or models: what panels show and scripts receive."""
    summary: Callable[[S], Summary]
    display: Callable[[S], Display]
    values: Callable[[S], Mapping[str, Value[S]]] = lambda _state: {}
    fact: Callable[[str], Fact[S] | None] = lambda _key: None
    migrations: tuple[Migration, ...] = ()
    asks: Callable[[S | None, Move], Collection[str] | None] = lambda _state, _move: None
    """The fields of a move that matter in this state (None before the first move), in order; None if all do."""
    to_do: Callable[[S], Sequence[Instruction]] = lambda state: state.to_do
    """The Do now area, oldest first. A game may add what it derives, such as an open question."""
    choices: Callable[[S | None, str], Mapping[str, str]] = lambda _state, _kind: {}
    """What a `Ref` of this kind can name in this state (None before the first move): as shown, and as stored."""
    chapter: Callable[[S], Chapter] = lambda _state: Chapter()
    """The chapter of the moves that are made in this state."""
    told: Callable[[S], Mapping[str, str]] = lambda _state: {}
    """What lies where, as a player would say it (“Sewers”: “Gorgon”), for a mend's preview."""
    seats: Callable[[S], Sequence[Seat]] = lambda _state: ()
    """For the colours in the Log."""
    hidden_draws: tuple[str, ...] = ()
    """The purposes of the draws that turn up a hidden card. No preview makes one, and an undone one is not shown."""

    @property
    def version(self) -> int:
        return len(self.migrations)
