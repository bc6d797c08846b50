"""What a campaign declares, for one set of screens to draw: its questions, its log and its set-up steps."""

from dataclasses import dataclass
from typing import Any, Literal

from assistant.games.champions.rules.state import GameState, Held

OWN_PAGE = "own-page"


@dataclass(frozen=True)
class SetupStep:
    id: str
    text: str
    detail: str
    rule: str
    change: str = ""
    """The key of the set-up choice or draw that its pencil replaces, or `OWN_PAGE` if it opens the campaign's page."""


@dataclass(frozen=True)
class SetupDraw:
    """Something that a scenario draws as it is set up, which the players can replace with their own draw."""

    key: str
    """The purpose that its scene gives to `drawn`."""
    title: str
    options: dict[str, int]
    """By title, the items that its scene gives to `drawn`."""
    steps: tuple[str, ...]
    """The ids of the steps that can tell its result."""
    count: int = 1
    chosen: bool = False
    """True for a choice that the book leaves to the players. Its scene reads it with `chosen`."""


@dataclass(frozen=True)
class HeldView:
    card: str
    owner: str | None


@dataclass(frozen=True)
class Pick:
    """One of the things that a question or a section of the log lists."""

    value: str | int
    label: str
    points: int = 0
    key: str = ""
    """In a question of points: an argument that is true when this is ticked."""


@dataclass(frozen=True)
class Question:
    """One argument of `win` or `begin`, or with a `value` one section of the log and of `edit_log`.

    Its kind says what the answer is: `tick` true or false; `number`; `picks` some of `options`; `pick` one of them;
    `player` a name or nothing; `cards` titles with their owners; `points` the sum of the ticked `options` and any
    others; `hit_points` a number for each survivor, with the rest under `eliminated`; `players` some
    names; `each` one of `options` by player, or with no options a card's title; `owners` a player by option. To clear
    a `player` section, `edit_log` takes its key after `no_`.
    """

    key: str
    kind: Literal[
        "tick", "number", "picks", "pick", "player", "cards", "points", "hit_points", "players", "each", "owners"
    ]
    title: str
    detail: str = ""
    rule: str = "campaign-log"
    options: tuple[Pick, ...] = ()
    value: Any = None
    noun: str = ""
    """What is counted or held, for the names of its buttons."""
    correct: str = ""
    """For a number in the log: the key by which `correct` changes it."""
    repeats: bool = False
    """For `picks` in the log: whether a title can be there twice."""
    required: bool = False
    """True if the form waits for an answer, where its default could pass unnoticed."""
    when: tuple[str, bool] | None = None
    """The key of a `tick`, and the answer to it with which this question is asked."""
    also_if_lost: bool = False
    """True if `lose` takes this answer too."""
    highest: int | None = None
    """For a `number`: the most that the form offers."""
    count: int | None = None
    """For `picks` that are required: how many the form waits for."""
    likely: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """For `each` with no options: the titles that are offered to a player, in place of their whole deck."""

    @property
    def presumed(self) -> dict[str, str]:
        """An `each` question's answer until the players change it: the title of whoever has only one `likely`."""
        return {name: titles[0] for name, titles in self.likely if len(titles) == 1}

    @property
    def entries(self) -> list[str]:
        """A section's value in words, an entry to a line."""
        labels = {each.value: each.label for each in self.options}
        if self.kind == "picks":
            known = [label for option, label in labels.items() for _ in range(list(self.value).count(option))]
            return known if labels else list(self.value)
        if self.kind == "cards":
            return [f"{each.card} ({each.owner})" if each.owner else each.card for each in self.value]
        if self.kind == "tick":
            return ["Yes" if self.value else "No"]
        return [] if self.value is None else [str(labels.get(self.value, self.value))]

    @property
    def keys(self) -> tuple[str, ...]:
        """Every argument that it answers."""
        if self.kind == "hit_points":
            return (self.key, "eliminated")
        return (self.key, *(each.key for each in self.options if each.key))


@dataclass(frozen=True)
class Cell:
    text: str
    key: str = ""
    """The section of the log whose number it holds."""
    struck: bool = False


@dataclass(frozen=True)
class LogGrid:
    """A table that is printed on the paper log. The sections that its cells hold are shown nowhere else on the log."""

    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    rule: str
    summary: str = ""

    @property
    def keys(self) -> set[str]:
        return {cell.key for cells in self.rows for cell in cells if cell.key}


@dataclass(frozen=True)
class LoggedNumber:
    """A number in a player's column of the log."""

    title: str
    one: str
    """The word after a 1, as `many` is after any other number."""
    many: str
    value: int
    correct: str
    limit: int | None = None


@dataclass(frozen=True)
class Action:
    """A move that a button plays."""

    text: str
    move: dict[str, Any]
    detail: str = ""
    """What follows the text on a wide button; a narrow one has the `cost` below it."""
    cost: str = ""
    typed: str = ""
    """For a tile's action: an argument of the move that the player is first asked to type."""
    listed: str = ""
    """The kind of the game's `choices` that are offered for the `typed` argument."""


@dataclass(frozen=True)
class PlayerLog:
    """A player's column of the log. The first of its amounts is what wins pay, if they pay anything."""

    amounts: tuple[LoggedNumber, ...] = ()
    setup: Action | None = None
    """What this player may do while a game is set up, such as pay to heal."""
    can_shop: bool = False
    entries: tuple[Question, ...] = ()
    """The player's own sections of the log."""
    starts: tuple[int, int] | None = None
    """The hit points that they start a game with and their most, where the campaign's cards can change those."""
    healing: str = ""
    """What healing costs this player for the game in play or the next, in a sentence."""
    rejoins: bool = False
    """True while they are eliminated, and will pay that price at the next set-up."""


@dataclass(frozen=True)
class Reward:
    """A tile of the result page."""

    title: str
    text: str


def held_views(campaign: GameState, cards: tuple[Held, ...]) -> list[HeldView]:
    return [HeldView(each.card, campaign.name_at(each.owner)) for each in cards]
