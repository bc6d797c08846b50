"""The questions that the engine asks about a special card, and the pack in which a box gives its answers.

Each class here is a card with nothing special about it. A pack overrides only what its card does differently.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

from pydantic import create_model

from assistant.core.model import Model
from assistant.core.play import Play
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.boxes import every_box
from assistant.games.legendary.rules.lineup import Lineup
from assistant.games.legendary.rules.needs import as_played
from assistant.games.legendary.rules.state import YES_NO, Enemy, GameState, Pile, Question

M = TypeVar("M", bound=Model)


class Bonus(NamedTuple):
    amount: int
    why: str


class Search(NamedTuple):
    """What the players are asked when a Villain Clones."""

    text: str
    options: tuple[str, ...] = YES_NO
    labels: tuple[str, ...] = ()


class SetAside(NamedTuple):
    """The cards that a Scheme holds and that the players can pay for."""

    cards: int
    action: str
    price: str


class Way(NamedTuple):
    """One of the ways to play a Sidekick that offers a choice."""

    label: str
    attack: int
    returns: bool


class VillainRules:
    counts_tech_heroes = False
    """Its VP depends on the Tech Heroes that its owner has at the end."""
    copy_shares_attack = False
    """Its Clone has the Attack that the players gave for it."""

    def bonus(self, state: GameState) -> Bonus | None:
        return None

    def ambush_text(self, state: GameState, enemy: Enemy) -> str:
        """What is left for the players to do; empty if the app tells them in another way."""
        card = state.card(enemy.name)
        return "" if card.captures else card.ambush

    def ambush(self, state: GameState, enemy: Enemy, play: Play) -> GameState:
        return state

    def search(self, state: GameState, enemy: Enemy, play: Play) -> Search | None:
        """How it looks for its Clone; None if it does not Clone this time."""
        return Search(f"Clone: does the Villain Deck hold another {enemy.name}?")

    def searched(self, state: GameState, found: bool, play: Play) -> GameState:
        """What follows the search for its Clone."""
        play.instruct("Shuffle the Villain Deck.", "clone-villain")
        return state

    def victim_chosen(self, state: GameState, enemy: Enemy, victim: str, play: Play) -> GameState:
        """The part of its Ambush that waits until its victim is known."""
        return state

    def finished(self, state: GameState, enemy: Enemy, victim: str, play: Play) -> GameState:
        """What Finishing the Prey changes of the things that the app follows."""
        return state

    def escaped(self, state: GameState, play: Play) -> GameState:
        return state

    def bodyguard(self, enemy: Enemy) -> int:
        """The Attack of a Bodyguard that must be fought first; 0 if none stands in the way."""
        return 0

    def returns_to_deck(self, state: GameState) -> bool:
        """Asked once it has been defeated and has left the city."""
        return False

    def fight_text(self, state: GameState, enemy: Enemy) -> str:
        """Its Fight effect as things stand, with any condition that the app can see already judged."""
        return state.card(enemy.name).fight

    def defeated(self, state: GameState, enemy: Enemy, play: Play) -> GameState:
        return state

    def spoils(self, state: GameState) -> GameState:
        """Asks what its defeat did to the Victory Piles. It is called only while the city is mirrored."""
        return state

    def bonus_vp(self, state: GameState, pile: Pile) -> int:
        """What one copy of it adds to the pile that it is in."""
        return 0


class MastermindRules:
    keeps_tactics = False
    """Every Tactic is shuffled back, so it must be defeated in another way."""
    home_rule = "finish-the-prey"
    """The glossary entry that says why it returns to its space after Preying."""

    def bonus(self, state: GameState) -> Bonus | None:
        """It applies to every Mastermind in play."""
        return None

    def special_text(self, state: GameState) -> str:
        """Its standing rule, where the printed one needs today's numbers worked in."""
        return ""

    def brief(self, state: GameState) -> str:
        """Its standing rule, in a few words."""
        return ""

    def next_strike(self, state: GameState, enemy: Enemy) -> str:
        """What a Master Strike would do now, where the printed one has a condition that the app can judge."""
        return ""

    def strike_text(self, state: GameState, enemy: Enemy, printed: str) -> str:
        """Its Master Strike as things stand; empty if the app tells the players in another way."""
        return printed

    def strike(self, state: GameState, enemy: Enemy, victim: str | None, play: Play) -> GameState:
        return state

    def tactic_taken(self, state: GameState, play: Play) -> GameState:
        """What every one of its Tactics does."""
        return state


class TacticRules:
    turns_into = ""
    """The Villain that it makes out of other cards."""

    def fight_text(self, state: GameState, mastermind: Enemy, tactic: cards.Tactic) -> str:
        return tactic.fight

    def shuffled_back(self, state: GameState, mastermind: Enemy) -> bool:
        return False

    def returned(self, state: GameState, play: Play) -> GameState:
        """What it does when it is shuffled back, in place of `fought`."""
        return state

    def fought(self, state: GameState, mastermind: Enemy, play: Play) -> GameState:
        """`mastermind` is as it stood before the fight."""
        return state

    def spoils(self, state: GameState) -> GameState:
        """Asks what taking it did to the Victory Piles. It is called only while the city is mirrored."""
        return state

    def strike_text(self, state: GameState, tactic: cards.Tactic) -> str:
        """Its Master Strike once it has ascended."""
        return tactic.strike

    def strike(self, state: GameState, city: bool) -> GameState:
        return state


class SchemeRules:
    places_twists = False
    """Its own words or its `twist` say where a Twist goes, so the engine neither stacks it nor has it KO'd."""
    turns_bystanders = False
    """A Bystander from the Villain Deck is the Villain that the Scheme has `turned`."""

    def twist_text(self, state: GameState, number: int) -> str:
        """What the Twist with this number will do. `state` is the table before it is stacked."""
        return state.plot.line(number)

    def twist_orders(self, state: GameState, city: bool, text: str) -> str:
        """The same for the Twist being played, less whatever `twist` tells the players itself."""
        return text

    def twist(self, state: GameState, city: bool, play: Play) -> GameState:
        return state

    def bonus(self, state: GameState, enemy: Enemy) -> Bonus | None:
        return None

    def entered(self, state: GameState, enemy: Enemy) -> GameState:
        return state

    def left(self, state: GameState, enemy: Enemy) -> GameState:
        """An enemy has left play without escaping."""
        return state

    def escaped(self, state: GameState, enemy: Enemy) -> GameState:
        """A Scheme's facts may name the groups and the Villains whose escapes it counts."""
        names = as_played(state.plot.escapes_of, state.plot, state.setup.henchmen)
        groups = filter(None, map(cards.groups(state.content).get, names))
        if enemy.name in names or any(card.name == enemy.name for group in groups for card in group.cards):
            return state.but(tally=state.tally + 1)
        return state

    def transformed(self, state: GameState) -> GameState:
        """This Veiled Scheme leaves the game."""
        return state

    def unveiled(self, state: GameState) -> GameState:
        return state

    def extra_text(self, name: str) -> str:
        """What to do with the Hero or Villain Group that it adds when it is unveiled."""
        return f"Shuffle the 8 cards of {name} into the Villain Deck."

    def set_aside(self, state: GameState) -> SetAside | None:
        return None

    def claim(self, state: GameState, play: Play) -> GameState:
        """The current player pays for one of the cards that are set aside."""
        return state

    def sidekicks_held(self, state: GameState) -> tuple[str, ...]:
        """The Sidekicks that it has taken, which are neither in the stack nor with a player."""
        return ()

    def turn_ended(self, state: GameState, play: Play) -> GameState:
        return state


class SidekickRules:
    ways: Sequence[Way] = ()

    def played(self, state: GameState) -> GameState:
        return state


class QuestionRules:
    """A kind of question that a pack's cards ask."""

    def still_open(self, state: GameState, question: Question) -> Question | None:
        """The question as it stands after a later move; None once it makes no sense."""
        return question

    def answer(self, state: GameState, question: Question, choice: str, play: Play) -> GameState:
        return state


@dataclass(frozen=True)
class Pack:
    """One box's special cards, by their names within that box."""

    villains: Mapping[str, VillainRules] = field(default_factory=dict)
    masterminds: Mapping[str, MastermindRules] = field(default_factory=dict)
    tactics: Mapping[str, TacticRules] = field(default_factory=dict)
    schemes: Mapping[str, SchemeRules] = field(default_factory=dict)
    sidekicks: Mapping[str, SidekickRules] = field(default_factory=dict)
    questions: Mapping[str, QuestionRules] = field(default_factory=dict)
    extends: tuple[type[Model], ...] = ()
    """Its subclasses of `GameState` and `Lineup`, which hold the fields that only it needs."""


_NOTHING_SPECIAL = Pack()


@cache
def packs() -> Mapping[str, Pack]:
    """The packs that have rules, by the name of their box."""
    return {box.name: box.rules() for box in every_box() if box.rules}


def _pack(box: str) -> Pack:
    return packs().get(box, _NOTHING_SPECIAL)


def villain_rules(name: str, content: int) -> VillainRules:
    return _pack(cards.villain(name, content).box).villains.get(name) or VillainRules()


def mastermind_rules(state: GameState) -> MastermindRules:
    return _pack(state.leader.box).masterminds.get(state.leader.name) or MastermindRules()


def tactic_rules(state: GameState, name: str) -> TacticRules:
    return _pack(state.leader.box).tactics.get(name) or TacticRules()


def scheme_rules(state: GameState) -> SchemeRules:
    card = cards.scheme(state.plot.plays_as, state.content) if state.plot.plays_as else state.plot
    return _pack(card.box).schemes.get(card.name) or SchemeRules()


def sidekick_rules(card: cards.HeroCard) -> SidekickRules:
    return _pack(card.box).sidekicks.get(card.name) or SidekickRules()


def question_rules() -> Mapping[str, QuestionRules]:
    return {kind: rules for pack in packs().values() for kind, rules in pack.questions.items()}


@cache
def _composed(base: type[Model]) -> type[Model]:
    parts = tuple(each for pack in packs().values() for each in pack.extends if issubclass(each, base))
    fields: dict[str, Any] = {"setup": (_composed(Lineup), ...)} if base is GameState else {}
    return create_model(base.__name__, __base__=parts or base, **fields)


def composed(base: type[M]) -> type[M]:
    """The class that tables really hold: `base` with the fields of every pack."""
    return cast("type[M]", _composed(base))
