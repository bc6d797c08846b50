"""What such a campaign stores, and reading and writing its log.

Wherever a method takes a `seat`, None is the group's part of the log.
"""

from collections.abc import Sequence
from typing import ClassVar, Self, TypeVar, cast

from pydantic import Field

from assistant.games.champions.rules.logbook.declared import LogEntry, LogValue
from assistant.games.champions.rules.player_cards.catalogue import by_label
from assistant.games.champions.rules.state import GameState, PlayerState

FALLEN = LogEntry("fallen", "tick", "Eliminated in the last win", "elimination", each_player=True, expert=True)


class LogPlayer(PlayerState):
    log: dict[str, LogValue] = Field(default_factory=dict)
    healed: bool = False
    """True once they have paid to heal for the scenario in play."""


class Logbook(GameState):
    """A campaign subclasses this, and sets `campaign_box` and `entries`."""

    entries: ClassVar[tuple[LogEntry, ...]] = ()
    player_type = LogPlayer
    frozen_decks = False

    players: tuple[LogPlayer, ...]
    log: dict[str, LogValue] = Field(default_factory=dict)
    chosen: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """The answers to the set-up choices, by key."""
    latest: tuple[tuple[str, str], ...] = ()
    """What the latest game wrote into the log, each a title and a text."""

    @classmethod
    def entry(cls, key: str) -> LogEntry:
        return next(each for each in (*cls.entries, FALLEN) if each.key == key)

    @property
    def shown_entries(self) -> list[LogEntry]:
        shown = (each for each in (*self.entries, FALLEN) if not each.secret)
        return [each for each in shown if self.expert_campaign or not each.expert]

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def healed(self) -> list[str]:
        """The names of those who have paid to heal for the scenario in play."""
        return [player.name for player in self.players if player.healed]

    @property
    def earned(self) -> Sequence[LogEntry]:
        """The rewards that the players can `keep` by now."""
        return ()

    def seat_key(self, word: str, seat: int) -> str:
        """A key for one player's set-up choice or draw, which is the same whoever sits the game out."""
        return f"{word}-{self.own_seats[seat] + 1}"

    def offered(self, entry: LogEntry, seat: int | None) -> Sequence[str]:
        """Those of an entry's options that a correction offers, which include any that it holds."""
        return entry.options

    def value(self, key: str, seat: int | None = None) -> LogValue:
        return (self.log if seat is None else self.players[seat].log).get(key, self.entry(key).blank)

    def ticked(self, key: str, seat: int | None = None) -> bool:
        return bool(self.value(key, seat))

    def number(self, key: str, seat: int | None = None) -> int:
        return cast("int", self.value(key, seat))

    def pick(self, key: str, seat: int | None = None) -> str:
        return cast("str", self.value(key, seat))

    def picks(self, key: str, seat: int | None = None) -> tuple[str, ...]:
        """The titles of a `picks` entry, or the one of a `pick`."""
        return titles(self.value(key, seat))

    def holders(self, key: str, title: str) -> list[str]:
        """The names of the players who have this title in their entry, also of those who sit the game out."""
        return [player.name for player in self.everyone if title in titles(player.log.get(key, ()))]

    def holder(self, key: str, title: str) -> str:
        """The first of them; empty if nobody has it."""
        return next(iter(self.holders(key, title)), "")

    def written(self, key: str, value: LogValue, seat: int | None = None) -> Self:
        entry = self.entry(key)
        if entry.each_player == (seat is None):
            raise TypeError(f"The entry {key} is {'each player’s' if entry.each_player else 'the group’s'}")
        log = {**(self.log if seat is None else self.players[seat].log), key: value}
        if value == entry.blank:
            del log[key]
        return self.but(log=log) if seat is None else self.with_player(seat, log=log)

    def added(self, key: str, *new: str, seat: int | None = None) -> Self:
        both = (*self.picks(key, seat), *new)
        return self.written(key, both if self.entry(key).repeats else tuple(dict.fromkeys(both)), seat)

    def struck(self, key: str, *gone: str, seat: int | None = None) -> Self:
        """With every copy of these titles crossed out of a `picks` entry."""
        return self.written(key, tuple(title for title in self.picks(key, seat) if title not in gone), seat)

    def taken_back(self, key: str, title: str) -> Self:
        """With this title crossed out of every player's `picks`, also of those who sit the game out."""
        state = self
        for seat in self.seats:
            state = state.struck(key, title, seat=seat)
        away = {}
        for seat, player in self.away.items():
            left = [each for each in player["log"].get(key, ()) if each != title]
            log = {name: value for name, value in player["log"].items() if name != key}
            away[seat] = {**player, "log": {**log, key: left} if left else log}
        return state.but(away=away)

    def choices(self, key: str) -> tuple[str, ...]:
        """What was drawn or chosen for a set-up choice; nothing while it is not settled."""
        return self.chosen.get(key, ())

    def choice(self, key: str) -> str:
        return next(iter(self.choices(key)), "")

    @property
    def campaign_cards(self) -> Sequence[str]:
        return [title for each in self.entries if each.in_deck for title in each.options]

    def copies(self, entry: LogEntry, seat: int) -> int:
        """How many of the card that this player chose join their deck. A card that the app lacks counts once."""
        title = self.pick(entry.key, seat)
        card = by_label().get(title) if title and entry.every_copy else None
        return card.copies if card else 1

    def borrowed(self, seat: int) -> tuple[str, ...]:
        chosen = (each for each in self.entries if each.cards and each.in_deck)
        return tuple(title for each in chosen for title in self.picks(each.key, seat) * self.copies(each, seat))

    def gained(self, seat: int) -> Sequence[str]:
        decked = (each for each in self.entries if each.in_deck)
        return [title for each in decked for title in self.picks(each.key, seat if each.each_player else None)]


def titles(value: LogValue) -> tuple[str, ...]:
    if isinstance(value, tuple):
        return value
    return (value,) if isinstance(value, str) and value else ()


L = TypeVar("L", bound=Logbook)
