"""What a box adds to the game, and the questions that the engine asks of every box in every game.

What holds only against one villain is asked of that `Villain` instead.
"""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple

from assistant.core.game import Rule, Value
from assistant.core.model import Instruction, Move
from assistant.core.play import Play
from assistant.games.united.rules.battle import B, Hero, Threat
from assistant.games.united.rules.catalogue import ThreatCard
from assistant.games.united.rules.views import Step


class OpenQuestion(NamedTuple):
    """Something that the table is waiting to be told."""

    id: str
    rank: int
    """The lowest is the most pressing. The engine's own are 30 (a banished hero) and 40 (a BAM!)."""
    asks: Instruction | None


class Pack(Generic[B]):
    """A box with rules of its own. `B` is its subclass of `Battle`, or `Battle` if it keeps no state."""

    villains: ClassVar[tuple[tuple[str, type[Any]], ...]] = ()
    """Each catalogue name with its subclass of `Villain`. A name may have one class for each `since`."""
    parts: ClassVar[tuple[type[Any], ...]] = ()
    """Its direct subclasses of the engine's models and views, whose fields `whole` adds to them."""
    rules: ClassVar[Mapping[type[Move], Rule[Any]]] = {}
    answers: ClassVar[Mapping[type[Move], str]] = {}
    """The question that each answering move belongs to. It joins the undo of the move that asked."""

    def screens(self) -> Any:
        """Imports and gives its `PackScreens`, and with them Qt. None if the engine's screens are enough."""
        return None

    def set_up(self, battle: B, play: Play) -> B:
        """Adds its own pieces to a game that has just been laid out."""
        return battle

    def started(self, battle: B, move: Any, play: Play) -> B:
        """Applies its own fields of a single game's first move."""
        return battle

    def setup_steps(self, battle: B) -> list[Step]:
        return []

    def admit_hero(self, name: str, locked: tuple[str, ...], play: Play) -> None:
        """Forbids a hero who may not join, or notes a doubt."""

    def reminder(self, hero: Hero) -> str:
        """A rule of this hero's that is easy to forget."""
        return ""

    def holds(self, hero: Hero) -> list[str]:
        """What of the pack's lies in front of this hero, each in a few words."""
        return []

    def start_moved(self, battle: B, play: Play) -> B:
        """Follows a change of the starting Locations."""
        return battle

    def location_swapped(self, battle: B, old: str, new: str, play: Play) -> B:
        return battle

    def threat_card(self, battle: B, threat: Threat) -> ThreatCard | None:
        """The card, if this Threat is one of the pack's and not the villain's own."""
        return None

    def turn_ends(self, battle: B, play: Play) -> B:
        return battle

    def turn_begins(self, battle: B, play: Play) -> B:
        """Follows the start of any turn: `battle.turn` is the new one."""
        return battle

    def knocked_out(self, battle: B, seat: int, play: Play) -> B:
        """Takes what a hero loses on a KO, before the villain answers it."""
        return battle

    def hero_replaced(self, battle: B, seat: int) -> B:
        return battle

    def damage_taken(self, battle: B, amount: int, play: Play) -> tuple[B, int]:
        """Gives how much of some damage to the villain gets through."""
        return battle, amount

    def game_ends(self, battle: B) -> B:
        """Closes its open questions."""
        return battle

    def questions(self, battle: B) -> Iterable[OpenQuestion]:
        return ()

    def values(self, battle: B) -> Mapping[str, Value[B]]:
        """Its numbers that the players can correct."""
        return {}

    def fact(self, key: str) -> tuple[str, Any] | None:
        """The label and the type of its printed fact with this key, if there is one."""
        return None

    def fact_changed(self, battle: B, key: str, play: Play) -> B:
        return battle

    def choices(self, battle: B, kind: str) -> Mapping[str, str]:
        """What a `Ref` of one of its own kinds can name."""
        return {}

    def unasked(self, battle: B | None, move: Move) -> Iterable[str]:
        """The fields of a move that the form for changing it should leave out at this table."""
        return ()

    def view(self, battle: B) -> dict[str, Any]:
        """The values of the fields that it adds to `BattleView`."""
        return {}

    def team_view(self, battle: B, team: int) -> dict[str, Any]:
        """The values of the fields that it adds to `TeamView`."""
        return {}

    def threat_view(self, threat: Threat) -> dict[str, Any]:
        """The values of the fields that it adds to `ThreatView`."""
        return {}
