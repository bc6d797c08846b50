"""What a table stores: the campaign log, the game in play and its board. Players are referred to by seat."""

from typing import Any, Literal

from pydantic import Field

from assistant.core.game import Status
from assistant.core.model import Model, State, spliced
from assistant.core.refusal import Refusal
from assistant.core.words import named
from assistant.games.champions.rules.facts import LAST_SCENARIO, Scenario, scenarios

Condition = Literal["stunned", "confused", "tough", "stalwart"]
CardKind = Literal["minion", "side_scheme", "other"]
Icon = Literal["acceleration", "amplify", "crisis", "hazard"]


class Player(Model):
    name: str
    hero: str
    hero_code: str | None
    """None for a hero that the players typed in."""
    printed_hit_points: int
    carried: int | None = None
    """The hit points in an expert campaign's log; None is full health."""
    units: int = 0
    market: tuple[str, ...] = ()
    deck: str | None = None

    @property
    def hit_points(self) -> int:
        return min(self.carried or self.printed_hit_points, self.printed_hit_points)


class Deck(Model):
    title: str
    cards: dict[str, int]
    """The copies of each title, with any permanent cards."""
    codes: dict[str, int] = Field(default_factory=dict)
    """The copies known to be a certain one of several cards with the same title."""
    unread: tuple[str, ...] = ()
    """Lines of the list that the player has neither kept nor left out."""

    @property
    def size(self) -> int:
        from assistant.games.champions.rules.player_cards.matching import matched, size_of

        return size_of(matched(self.cards, self.codes))


class Held(Model):
    """A card in The Collection."""

    card: str
    """Empty on the board until the players name it."""
    owner: int | None = None


class Attempt(Model):
    """One game of a scenario."""

    scenario: int
    expert_mode: bool
    modular_set: str
    challenge: bool
    won: bool = False
    earned: tuple[tuple[str, int], ...] = ()
    """The parts of what the win paid."""
    unpaid: tuple[int, ...] = ()
    decks: tuple[str | None, ...] = ()


class Character(Model):
    left: int
    """Hit points; on a side scheme its threat, and on any other card its counters."""
    conditions: tuple[Condition, ...] = ()


class HeroInPlay(Character):
    growth: int = 0
    counter: int = 0


class CardInPlay(Character):
    id: str
    name: str
    kind: CardKind
    code: str | None = None
    engaged: int | None = None
    icons: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    victory: int | None = None


class Board(Model):
    villain: Character
    heroes: tuple[HeroInPlay, ...]
    villain_stage: int = 0
    """Counted from 0 among this mode's stages, as `scheme_stage` is among the main schemes."""
    scheme_stage: int = 0
    threat: int = 0
    acceleration: int = 0
    """Tokens; the icons are on the cards."""
    round: int = 1
    villain_phase: bool = False
    first_player: int = 0
    cards: tuple[CardInPlay, ...] = ()
    victory_display: tuple[CardInPlay, ...] = ()
    barrage: int = 0
    evasion: int = 0
    collection: tuple[Held, ...] = ()
    power_stone: int | None = None
    """In a scenario that has it, None is the villain."""
    milano: int | None = None


class Campaign(State):
    """A campaign, or one scenario played alone."""

    players: tuple[Player, ...]
    standalone: int | None = None
    expert_campaign: bool = False
    per_player_icons: bool = True
    marks: tuple[int, ...] = ()
    """The scenarios in which the Headhunter was defeated."""
    collection: tuple[Held, ...] = ()
    artifacts: tuple[str, ...] = ()
    power_stone: int | None = None
    evasion: int = 0
    record: tuple[Attempt, ...] = ()
    attempt: Attempt | None = None
    board: Board | None = None
    """None until the first move on the board, so that it follows corrections made during set-up."""
    decks: dict[str, Deck] = Field(default_factory=dict)
    """Every deck in use or in the record, by a digest of its cards."""

    @property
    def wins(self) -> int:
        return sum(attempt.won for attempt in self.record)

    @property
    def scenario(self) -> Scenario:
        """The one in play, or the next."""
        return scenarios()[self.standalone or min(self.wins + 1, LAST_SCENARIO)]

    @property
    def status(self) -> Status:
        if self.attempt:
            return "playing"
        last = self.record[-1] if self.record else None
        if last and (self.standalone or last.scenario == LAST_SCENARIO):
            if last.won:
                return "won"
            if self.standalone or self.expert_campaign:
                return "lost"
        return "between"

    def in_play(self) -> Attempt:
        if self.attempt is None:
            over = self.status != "between"
            raise Refusal("This game is over." if over else "No scenario is in play. Begin one first.")
        return self.attempt

    def seat(self, name: str) -> int:
        return self.players.index(named(name, self.players, "player", key=lambda player: player.name))

    def name_at(self, seat: int | None) -> str | None:
        return None if seat is None else self.players[seat].name

    def with_player(self, seat: int, **changes: Any) -> "Campaign":
        return self.but(players=spliced(self.players, seat, self.players[seat].but(**changes)))

    def owner_of(self, code: str) -> Player | None:
        return next((player for player in self.players if code in player.market), None)

    def deck_of(self, seat: int) -> Deck | None:
        return self.decks.get(self.players[seat].deck or "")

    @property
    def scale(self) -> int:
        """What the three amounts with a disputed per-player icon are multiplied by."""
        return len(self.players) if self.per_player_icons else 1
