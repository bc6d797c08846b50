"""All that a game of Legendary remembers."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from assistant.core.game import Result
from assistant.core.model import Count, Model, Name, State
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import find, folded, listed, named
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.lineup import Lineup

Target = Literal["villain", "mastermind", "hero"]
Ending = Literal["masterminds", "scheme", "deck", "last-turn", "recorded"]
_SPARE_NUMBERS = 100


class Modifier(Model):
    amount: int
    kind: Literal["lasting", "turn", "shatter"]


class Enemy(Model):
    id: str
    """Its name and a number that no other copy has had: “Name #2”."""
    name: str
    kind: Literal["villain", "mastermind", "ascended"] = "villain"
    printed: int | None
    """None until the players give the cost that it depends on."""
    vp: int | None = 0
    modifiers: tuple[Modifier, ...] = ()
    bystanders: int = 0
    space: int | None = None
    preying_on: str | None = None
    mirrored: bool = True
    """False for a Villain that the app follows only while it Preys."""
    aside: str = ""
    """The kind of a card that takes no city space, such as `trap`."""


def name_in(enemy_id: str) -> str:
    """The card's name in an enemy's id; empty for text that is no id."""
    return found[1] if (found := re.fullmatch(r"(.+) #\d+", enemy_id)) else ""


class Held(Model):
    """A card in the current player's hand, or played this turn."""

    hero: Annotated[Name, Ref("hero-name")] | None = Field(default=None, title="Hero Name")
    cost: Count | None = None
    attack: Count = 0
    played: bool = False
    kind: Literal["hero", "sidekick", "artifact", "other"] = "hero"


class Sum(Model):
    """A Shatter sum for a card that the app does not otherwise follow."""

    card: str
    kind: Target
    printed: int
    modifiers: tuple[Modifier, ...] = ()


class Turn(Model):
    """What ends with the turn. The keyword tools need nothing else."""

    cards: tuple[Held, ...] = ()
    spent: dict[str, int] = Field(default_factory=dict)
    sums: tuple[Sum, ...] = ()
    sidekick_recruited: bool = False
    again: bool = False


class Question(Model):
    kind: str
    text: str
    options: tuple[str, ...]
    """The ids of the answers. Stored moves hold them, so they are never reworded."""
    rule: str
    subject: str = ""
    city: bool = True
    countable: bool = False
    """The `prey` move can settle it from counts."""
    passing: bool = False
    """Usually answered “no”, so the next move drops it without a word."""
    labels: tuple[str, ...] = ()
    """The words for each of `options`, where they differ from its id."""


class DeckCount(Model):
    """What has left the Villain Deck or joined it, apart from the Twists and Master Strikes played."""

    exact: bool = False
    """Every card was entered: the city was mirrored throughout, or the players have counted the deck since."""
    change: int = 0
    bystanders: int = 0
    villains: dict[str, int] = Field(default_factory=dict)
    other_twists: int = 0
    """Twists that were played, but did not leave the deck."""


class Trophy(Model):
    name: str
    vp: int | None


class Pile(Model):
    cards: tuple[Trophy, ...] = ()
    bystanders: int = 0
    tech_heroes: int = 0


class GameState(State):
    """The base game. A pack adds its own fields in a subclass, and `pack.composed` joins them all."""

    setup: Lineup
    scheme: str
    turns: int = 0
    """Turns ended."""
    seat: int = 0
    turn: Turn = Turn()
    enemies: tuple[Enemy, ...] = ()
    entered: dict[str, int] = Field(default_factory=dict)
    numbered: dict[str, tuple[int, ...]] = Field(default_factory=dict)
    """The numbers that the ids of each name have had."""
    tactics_left: int = cards.TACTICS
    tactics_taken: tuple[str, ...] = ()
    strikes: int = 0
    twists: int = 0
    stacked: int = 0
    tally: int = 0
    """The Scheme's own count toward Evil Wins."""
    extra: str | None = None
    """The Hero or Villain Group that the Unveiled Scheme added."""
    escaped: int = 0
    carried_off: int = 0
    sidekicks: tuple[str, ...] = ()
    """Top first."""
    sidekick_draws: int = 0
    specials_rescued: tuple[str, ...] = ()
    piles: dict[str, Pile] = Field(default_factory=dict)
    questions: tuple[Question, ...] = ()
    just_asked: bool = False
    """The latest move asked a question, so an answer is part of its undo."""
    last_turn: bool = False
    result: Result | None = None
    reason: str = ""
    closed: bool = False
    """Play has stopped. Winners may first finish their turn for points."""
    ending: Ending | None = None
    """What brought the result about; `reason` only words it."""
    mirrored: bool | None = None
    """Whether the city is mirrored. None in a game that no move has said it of."""
    deck: DeckCount = DeckCount()
    city_size: int | None = None
    """Set by the players when a card adds or destroys city spaces."""
    entrances_lost: int = 0
    """The spaces that were destroyed at the city's near end."""
    face: str = ""
    """The name of the Mastermind's other side, or of its top Tactic, while that is what shows."""
    piles_counted: bool = False

    @property
    def player(self) -> str:
        return self.setup.players[self.seat]

    @property
    def other_players(self) -> list[str]:
        """Those whom “each other player” means: in the later solo modes, the one player."""
        alone = self.setup.solo_mode in ("advanced", "what-if")
        return [player for player in self.setup.players if alone or player != self.player]

    @property
    def plot(self) -> cards.Scheme:
        """The facts of the Scheme that is face up now."""
        return cards.scheme(self.scheme, self.content)

    @property
    def leader(self) -> cards.Mastermind:
        """The facts of the Mastermind that the game was set up with."""
        return cards.mastermind(self.setup.mastermind, self.content)

    @property
    def spaces(self) -> tuple[str, ...]:
        """The city's spaces, from the one where Villains enter."""
        printed = tuple(self.plot.city) or cards.SPACES
        end = self.entrances_lost + (self.city_size or len(printed))
        return (*printed, *(f"Space {number + 1}" for number in range(len(printed), end)))[self.entrances_lost : end]

    def card(self, name: str) -> cards.Villain:
        return cards.villain(name, self.content)

    def printed(self, enemy: Enemy) -> int | None:
        """Its printed Attack, or the number that the players have set in its place."""
        return self.overrides.get(f"attack:{enemy.id}", enemy.printed)

    @property
    def masterminds(self) -> list[Enemy]:
        return [enemy for enemy in self.enemies if enemy.kind != "villain"]

    @property
    def city(self) -> list[Enemy]:
        """The Villains in the city, nearest the Sewers first."""
        return sorted((each for each in self.enemies if each.space is not None), key=lambda each: each.space or 0)

    @property
    def known_city(self) -> list[Enemy]:
        """The same for a card to be judged by. Once the city is not mirrored, those that were left in it are stale."""
        return [] if self.mirrored is False else self.city

    def at(self, space: int) -> Enemy | None:
        return next((enemy for enemy in self.enemies if enemy.space == space), None)

    def by_id(self, enemy: str) -> Enemy | None:
        return next((each for each in self.enemies if each.id == enemy), None)

    def named_player(self, name: str | None) -> str:
        return self.player if name is None else named(name, self.setup.players, "player")

    def enemy(self, name: str) -> Enemy:
        """The enemy with this id or name, or a refusal."""
        if found := find(name, self.enemies, lambda each: each.id):
            return found
        twins = [each for each in self.enemies if folded(name) in (folded(each.name), folded(cards.short(each.name)))]
        if len(twins) > 1:
            ids = listed((each.id for each in twins), "or")
            raise Refusal(f"More than one {cards.short(twins[0].name)} is in play. Name one by its id: {ids}.")
        if not twins and (card := name_in(name)):
            others = any(each.name == card for each in self.enemies)
            raise Refusal(f"That copy of {card} is not in play." if others else f"{card} is not in play.")
        return twins[0] if twins else named(name, self.enemies, "enemy in play", lambda each: each.name)

    def changed(self, enemy: Enemy, **changes: Any) -> Self:
        return self.but(enemies=tuple(each.but(**changes) if each.id == enemy.id else each for each in self.enemies))

    def replaced(self, enemy: Enemy) -> Self:
        return self.but(enemies=tuple(enemy if each.id == enemy.id else each for each in self.enemies))

    def without(self, enemy: Enemy) -> Self:
        return self.but(enemies=tuple(each for each in self.enemies if each.id != enemy.id))

    def joined_by(self, name: str, play: Play, **fields: Any) -> tuple[Self, Enemy]:
        """Brings a new enemy into play, and gives the state with it."""
        # Later moves must still name the same card after a mend. So its number is dealt, which a replay keeps, and
        # starts from the turn's, which leaves gaps for copies that were forgotten on other turns.
        used = self.numbered.get(name, ())
        ids = {each.id for each in self.enemies}
        span = range(1, self.turns + len(used) + _SPARE_NUMBERS)
        free = sorted((n for n in span if n not in used and f"{name} #{n}" not in ids), key=lambda n: n <= self.turns)
        (number,) = play.dice.deal(f"{name} {sum(each.startswith(name) for each in play.dice.draws)}", free, 1)
        enemy = Enemy(id=f"{name} #{number}", name=name, **fields)
        entered = {**self.entered, name: self.entered.get(name, 0) + 1}
        numbered = {**self.numbered, name: (*used, number)}
        return self.but(enemies=(*self.enemies, enemy), entered=entered, numbered=numbered), enemy

    def with_pile(self, player: str, **changes: Any) -> Self:
        return self.but(piles={**self.piles, player: self.piles[player].but(**changes)})

    def asking(self, kind: str, text: str, options: tuple[str, ...], rule: str, **fields: Any) -> Self:
        """Adds a question behind those that are open. Its `kind` says what an answer does, in `answers.py`."""
        return self.but(
            questions=(*self.questions, Question(kind=kind, text=text, options=options, rule=rule, **fields))
        )


YES, NO = "Yes", "No"
YES_NO = (YES, NO)


def numbers(lowest: int, highest: int) -> tuple[str, ...]:
    return tuple(str(number) for number in range(lowest, highest + 1))


answer_moved_names(__name__)
