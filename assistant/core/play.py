"""What a rule is handed: the dice, and a place to say what happened."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from assistant.core.dice import Dice
from assistant.core.model import Answer, Instruction, State
from assistant.core.refusal import Refusal

S = TypeVar("S", bound=State)

# No real turn comes near this. It bounds the state of a table whose players never end a turn.
_MOST_INSTRUCTIONS = 40
DONE_ANYWAY = "Done anyway"
"""Begins the note of an overruled rule. Stored entries are known by it, so it is never reworded."""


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
    instructions: list[Instruction] = field(default_factory=list)
    withdrawn: set[str] = field(default_factory=set)
    starts_turn: bool = False

    def note(self, text: str, rule: str) -> None:
        """Records what has been done, in the past tense."""
        self.notes.append(Note(text, rule))

    def instruct(self, text: str, rule: str, detail: str = "", key: str = "", answers: Sequence[Answer] = ()) -> None:
        """Tells the players what to do with their cards. It stays in Do now until the turn ends, and is logged."""
        instruction = Instruction(text=text, rule=rule, detail=detail, key=key, answers=tuple(answers))
        self.instructions.append(instruction)
        self.note(instruction.whole, rule)

    def withdraw(self, key: str) -> None:
        """Takes the instructions given so far with this key out of Do now, since they have been carried out."""
        if key:
            self.withdrawn.add(key)
            self.instructions = [each for each in self.instructions if each.key != key]

    def new_turn(self) -> None:
        """Clears Do now of all that earlier moves put there. This move's own instructions belong to the new turn."""
        self.starts_turn = True

    def to_do(self, earlier: Sequence[Instruction]) -> tuple[Instruction, ...]:
        """The instructions that stand after this move, given those that stood before it."""
        standing = [] if self.starts_turn else [each for each in earlier if each.key not in self.withdrawn]
        return (*standing, *self.instructions)[-_MOST_INSTRUCTIONS:]

    def forbid(self, message: str, rule: str) -> None:
        """Refuses by a rule of the game, unless the move is forced: then it is logged, and the rule goes on.

        What would corrupt the state raises a `Refusal` instead, which nothing can force.
        """
        if not self.forced:
            raise Refusal(message, rule, forcible=True)
        self.overruled.append(Note(f"{DONE_ANYWAY}. {message}", rule))

    def remember(self, state: S, key: str, value: Any) -> S:
        """Puts a printed fact (plain JSON; None forgets it) into this table, and into each new one."""
        self.remembered[key] = value
        facts = {**state.facts, key: value}
        return state.but(facts={name: fact for name, fact in facts.items() if fact is not None})
