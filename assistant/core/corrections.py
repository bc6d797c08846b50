"""The moves that every game has: correct a number, enter a printed fact, add a note."""

from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from assistant.core.game import Fact, Game
from assistant.core.model import Amount, Move, Prose, State
from assistant.core.play import Play
from assistant.core.references import VALUE
from assistant.core.refusal import Refusal, explained
from assistant.core.words import named

S = TypeVar("S", bound=State)


class Correct(Move):
    """Changes one of `Game.values`: `by` an amount, `to` a number, or back to what the rules give."""

    do = "correct"
    key: Annotated[Prose, VALUE]
    by: Amount | None = None
    to: Amount | None = None
    reset: bool = False


class EnterFact(Move):
    """Enters a printed fact; a `value` of None forgets it."""

    do = "fact"
    key: Prose
    value: Any = None


class AddNote(Move):
    do = "note"
    text: Prose


def correct(game: Game[S, Any], state: S, move: Correct, play: Play) -> S:
    values = game.values(state)
    key = named(move.key, values, "correctable value")
    value = values[key]
    if (move.by is not None) + (move.to is not None) + move.reset != 1:
        raise Refusal("A correction takes exactly one of “by”, “to” and “reset”.")
    if move.reset:
        if key not in state.overrides:
            raise Refusal(f"{value.label} has not been set by hand, so there is nothing to reset.", "correction")
        state = state.but(overrides={name: each for name, each in state.overrides.items() if name != key})
        play.note(f"{value.label} follows the rules again.", "correction")
        return state
    number = value.now + (move.by or 0) if move.to is None else move.to
    if number < value.lowest:
        raise Refusal(f"{value.label} cannot go below {value.lowest}.", "correction")
    if number > value.highest:
        raise Refusal(f"{value.label} cannot go above {value.highest}.", "correction")
    play.label = f"{value.label} {value.now} → {number}"
    play.note(f"{value.label}: corrected from {value.now} to {number}.", "correction")
    return value.put(state, number, play) if value.put else state.but(overrides={**state.overrides, key: number})


@lru_cache(maxsize=256)
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def checked(fact: Fact[Any], value: Any) -> Any:
    """The value as plain JSON, or a refusal if this fact cannot have it."""
    adapter = _adapter(fact.kind)
    try:
        return adapter.dump_python(adapter.validate_python(value), mode="json")
    except ValidationError as error:
        raise Refusal(f"{fact.label}: {explained(error).message}", "printed-facts") from error


def checked_facts(game: Game[Any, Any], facts: dict[str, Any]) -> dict[str, Any]:
    """Those of `facts` that this game knows, each checked."""
    return {key: checked(fact, value) for key, value in facts.items() if (fact := game.fact(key))}


def enter_fact(game: Game[S, Any], state: S, move: EnterFact, play: Play) -> S:
    fact = game.fact(move.key)
    if fact is None:
        raise Refusal(f"This game has no printed fact called “{move.key[:80]}”.", "printed-facts")
    value = None if move.value is None else checked(fact, move.value)
    shown = f"now {value}" if isinstance(value, str | int) else "entered"
    outcome = "forgotten" if value is None else f"{shown}, and remembered for later games"
    play.note(f"{fact.label}: {outcome}.", "printed-facts")
    state = play.remember(state, move.key, value)
    return fact.then(state, play) if fact.then else state


def add_note(_game: Game[S, Any], state: S, move: AddNote, play: Play) -> S:
    if not move.text:
        raise Refusal("The note is empty.")
    play.label = "Add a note"
    play.note(move.text, "free-note")
    return state


COMMON_RULES: dict[type[Move], Any] = {Correct: correct, EnterFact: enter_fact, AddNote: add_note}
