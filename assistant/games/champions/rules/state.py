"""What every table stores: its players, its games and the board. A campaign extends these with its log.

Players are referred to by seat.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import Field

from assistant.core.game import Status
from assistant.core.model import Instruction, Model, Name, State, spliced
from assistant.core.moved import answer_moved_names
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import find, named
from assistant.games.champions.rules.boxes import box_called
from assistant.games.champions.rules.facts import Scenario, scenarios_in_box

Condition = Literal["stunned", "confused", "tough", "stalwart"]
CardKind = Literal["minion", "side_scheme", "other", "ally", "attachment", "villain", "main_scheme"]
"""“Other” is any card with counters. A villain or main scheme is a card only where it stands beside the first."""
Icon = Literal["acceleration", "amplify", "crisis", "hazard"]
Form = Literal["hero", "alter_ego"]
PlayerName = Annotated[Name, Ref("player")]
CardId = Annotated[Name, Ref("card")]


class PlayerState(Model):
    name: str
    hero: str
    hero_code: str | None
    """None for a hero that the players typed in."""
    printed_hit_points: int
    carried: int | None = None
    """The hit points in an expert campaign's log; None is full health."""
    deck: str | None = None
    played_by: str = ""
    """For a second hero: the name of the seat whose player runs this one too."""
    aspect: str = ""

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
    """A card that is out of play: in an area of a scenario's own, or written into a log."""

    card: str
    """Empty on the board until the players name it."""
    owner: int | None = None


class Attempt(Model):
    """One game of a scenario."""

    scenario: int
    expert_mode: bool
    modular_set: str
    challenge: bool
    """Whether the side scheme that the campaign adds to this scenario is in the game."""
    won: bool = False
    earned: tuple[tuple[str, int], ...] = ()
    """The parts of what the win paid."""
    unpaid: tuple[int, ...] = ()
    decks: tuple[str | None, ...] = ()
    eliminated: tuple[int, ...] = ()
    rounds: int = 0
    """0 if the board was not used."""
    reason: str = ""
    """What decided the game, if the board saw it."""
    modular_sets: tuple[str, ...] = ()
    """Where there are several, `modular_set` is their names in one line."""
    standard_set: str = "Standard"
    expert_set: str = "Expert"
    heroic: int = 0
    absent: tuple[int, ...] = ()
    """The seats that sat it out."""
    luck: int = 0
    """The seed of whatever the scenario draws, so that a board laid out afresh is the same."""
    own_draws: dict[str, tuple[int, ...]] = Field(default_factory=dict)
    """What the players drew for themselves, by purpose. It goes on top of what `luck` has shuffled."""

    @property
    def modulars(self) -> tuple[str, ...]:
        return self.modular_sets or ((self.modular_set,) if self.modular_set else ())


class Character(Model):
    left: int
    """Hit points; on a side scheme its threat, and on any other card its counters."""
    conditions: tuple[Condition, ...] = ()
    maximum: int | None = None
    """Its most hit points, or a main scheme's target. None leaves it to what is printed."""


class HeroInPlay(Character):
    growth: int = 0
    counter: int = 0
    form: Form = "alter_ego"


class CardInPlay(Character):
    id: str
    name: str
    kind: CardKind
    code: str | None = None
    engaged: int | None = None
    """The player whom a minion engages, whose ally it is, or on whose hero it is attached."""
    icons: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    victory: int | None = None
    attack: int | None = None
    """None leaves it to what is printed, and is unknown for a card that was typed in. So is `scheme`."""
    scheme: int | None = None
    host: str | None = None
    """The id of the enemy that it is attached to: empty for the villain, and None if it is on no enemy."""
    stage: int | None = None
    """For a villain or main scheme: its place among the scenario's."""


class LastDraw(Model):
    """A draw in mid-game, with all that it takes to play its move again."""

    title: str
    options: tuple[str, ...]
    drawn: str
    number: int
    """Its place among the draws of its move."""
    move: dict[str, Any] = Field(default_factory=dict)
    board: dict[str, Any] | None = None
    """As the move found it, like `to_do`."""
    to_do: tuple[Instruction, ...] = ()


class BoardState(Model):
    """A campaign's own board may keep a counter, a held card or an area in a field of that name instead."""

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
    counters: dict[str, int] = Field(default_factory=dict)
    holders: dict[str, int | None] = Field(default_factory=dict)
    """The seat of whoever has each card that changes hands."""
    areas: dict[str, tuple[Held, ...]] = Field(default_factory=dict)
    activated: tuple[tuple[int, str], ...] | None = None
    """While enemies activate, those that have: a seat, and a card's id or nothing for the villain. Otherwise None."""
    last_draw: LastDraw | None = None
    """Until the board next changes."""

    def named(self, group: Literal["counters", "holders", "areas"], name: str, default: Any) -> Any:
        return getattr(self, name) if name in type(self).model_fields else getattr(self, group).get(name, default)

    def with_named(self, group: Literal["counters", "holders", "areas"], name: str, value: Any) -> Self:
        own = name in type(self).model_fields
        changes: dict[str, Any] = {name: value} if own else {group: {**getattr(self, group), name: value}}
        return self.but(**changes)


class GameState(State):
    """A campaign, or one scenario played alone."""

    campaign_box: ClassVar[str] = ""
    """The box whose pack has this campaign's rules; empty where there is no campaign."""
    campaign_source: ClassVar[str] = "campaign"
    """The word for the player cards that this campaign hands out."""
    frozen_decks: ClassVar[bool] = True
    """Whether an expert campaign forbids changing decks."""
    one_try: ClassVar[bool] = True
    """Whether an expert campaign ends with a loss in its last scenario."""
    player_type: ClassVar[type[PlayerState]] = PlayerState
    board_type: ClassVar[type[BoardState]] = BoardState

    players: tuple[PlayerState, ...]
    standalone: int | None = None
    """The number of the scenario, if it is played alone."""
    expert_campaign: bool = False
    record: tuple[Attempt, ...] = ()
    attempt: Attempt | None = None
    board: BoardState | None = None
    """None until the first move on the board, so that it follows corrections made during set-up."""
    decks: dict[str, Deck] = Field(default_factory=dict)
    """Every deck in use or in the record, by a digest of its cards."""
    won_before: int = 0
    """The scenarios that were won before the group brought its paper log to the app. They are not in the record."""
    away: dict[int, dict[str, Any]] = Field(default_factory=dict)
    """Those who sit out the game in play, by their own seat. They are not among `players` until it ends."""

    @property
    def own_seats(self) -> list[int]:
        """The seat that each of `players`, and after them each who is away, has in the whole campaign."""
        present = (seat for seat in range(len(self.players) + len(self.away)) if seat not in self.away)
        return [*present, *sorted(self.away)]

    @property
    def everyone(self) -> tuple[Any, ...]:
        """Every player of the campaign, in the seats that the record uses."""
        players = list(self.players)
        for seat in sorted(self.away):
            players.insert(seat, self.player_type.model_validate(self.away[seat]))
        return tuple(players)

    def reseated(self, seats: Mapping[int, int]) -> Self:
        """With the seats that its log stores changed to these."""
        return self

    @property
    def scenarios(self) -> Sequence[Scenario]:
        """Those that this table can play, in order: each one's `number` is its place here, from 1."""
        return scenarios_in_box(box_called(self.campaign_box))

    @property
    def wins(self) -> int:
        return self.won_before + sum(attempt.won for attempt in self.record)

    @property
    def scenario(self) -> Scenario:
        """The one in play, or the next."""
        scenarios = self.scenarios
        return scenarios[(self.standalone or min(self.wins + 1, len(scenarios))) - 1]

    @property
    def at_last_scenario(self) -> bool:
        return self.scenario.number == len(self.scenarios)

    @property
    def has_one_try(self) -> bool:
        """True if losing the scenario in play, or the next, loses the campaign."""
        return self.one_try and self.expert_campaign and self.at_last_scenario

    @property
    def status(self) -> Status:
        if self.attempt:
            return "playing"
        last = self.record[-1] if self.record else None
        if last and (self.standalone or last.scenario == len(self.scenarios)):
            if last.won:
                return "won"
            if self.standalone or self.has_one_try:
                return "lost"
        return "between"

    def in_play(self) -> Attempt:
        if self.attempt is None:
            over = self.status != "between"
            raise Refusal("This game is over." if over else "No scenario is in play. Begin one first.")
        return self.attempt

    def seat(self, name: str) -> int:
        if absent := find(name, (each["name"] for each in self.away.values())):
            raise Refusal(f"{absent} is sitting this game out.", "sitting-out")
        return self.players.index(named(name, self.players, "player", key=lambda player: player.name))

    def name_at(self, seat: int | None) -> str | None:
        if seat is not None and seat >= len(self.players):
            return str(self.away[self.own_seats[seat]]["name"])
        return None if seat is None else self.players[seat].name

    def with_player(self, seat: int, **changes: Any) -> Self:
        return self.but(players=spliced(self.players, seat, self.players[seat].but(**changes)))

    def renamed(self, old: str, new: str) -> Self:
        """With a player's new name wherever the campaign has stored the old one."""
        return self

    def deck_of(self, seat: int) -> Deck | None:
        return self.decks.get(self.players[seat].deck or "")

    @property
    def campaign_cards(self) -> Sequence[str]:
        """The titles of the player cards that only this campaign can put into a deck."""
        return ()

    @property
    def lost_cards(self) -> tuple[str, ...]:
        """The titles of heroes' own cards that the campaign has taken out of their decks for good."""
        return ()

    @property
    def barred_cards(self) -> tuple[str, ...]:
        """The codes of the player cards that the campaign allows in no deck."""
        return ()

    def borrowed(self, seat: int) -> tuple[str, ...]:
        """The titles of ordinary cards that the campaign lets this player have in any aspect, once for each copy."""
        return ()

    def gained(self, seat: int) -> Sequence[str]:
        """The titles of the cards that the campaign has given this player."""
        return ()


S = TypeVar("S", bound=GameState)

answer_moved_names(__name__)
