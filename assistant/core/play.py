"""What a rule is handed: the dice, and a place to say what happened."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from assistant.core.dice import Dice
from assistant.core.model import State
from assistant.core.refusal import Refusal

S = TypeVar("S", bound=State)


class Note(NamedTuple):
    """What changed, and the id of the glossary entry that says why."""

    text: str
    rule: str


@dataclass
class Play:
    """One move being played. A rule returns the new state and leaves everything else here."""

    dice: Dice
    forced: bool = False
    label: str = ""
    """The name of the undo. By default the first note, up to its first colon or full stop."""
    joins: bool = False
    """Set by a move that answers the previous move's question, so that both are one undo."""
    answer: Any = None
    """Set by a move that only asks. Nothing is stored."""
    notes: list[Note] = field(default_factory=list)
    overruled: list[Note] = field(default_factory=list)
    remembered: dict[str, Any] = field(default_factory=dict)

    def note(self, text: str, rule: str) -> None:
        self.notes.append(Note(text, rule))

    def forbid(self, message: str, rule: str) -> None:
        """Refuses by a rule of the game, unless the move is forced: then it is logged, and the rule goes on.

        What would corrupt the state raises a `Refusal` instead, which nothing can force.
        """
        if not self.forced:
            raise Refusal(message, rule, forcible=True)
        self.overruled.append(Note(f"Done anyway. {message}", rule))

    def remember(self, state: S, key: str, value: Any) -> S:
        """Puts a printed fact (plain JSON; None forgets it) into this table, and into each new one."""
        self.remembered[key] = value
        facts = {**state.facts, key: value}
        return state.but(facts={name: fact for name, fact in facts.items() if fact is not None})
