"""Slips that mypy must catch. Each is marked as ignored, and mypy fails on an ignore that it did not need."""

from assistant.core.corrections import AddNote, Correct
from assistant.core.game import on
from assistant.core.model import State
from assistant.core.play import Play


def _note(state: State, _move: AddNote, _play: Play) -> State:
    return state


def _slips(state: State) -> None:
    on(AddNote, _note)
    on(Correct, _note)  # type: ignore[arg-type]
    state.but(content=1)
    state.but(contnet=1)  # type: ignore[call-arg]
    state.but(content="one")  # type: ignore[arg-type]
