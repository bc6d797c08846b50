"""Settling a game's set-up choices: by the players' word, by default or by a draw."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed, named
from assistant.games.champions.rules.logbook.declared import SetupChoice
from assistant.games.champions.rules.logbook.state import L
from assistant.games.champions.rules.own_draws import Titles
from assistant.games.champions.rules.scenario import BeginGame

_ChoiceKey = Annotated[Name, Ref("set-up choice")]


class Begin(BeginGame):
    choices: dict[_ChoiceKey, Titles] = Field(default_factory=dict, title="Your own draws and choices")


class Choose(Move):
    """Replaces what was drawn or chosen for the game that is being set up."""

    do = "choose"
    key: _ChoiceKey
    value: Titles


def _fits(choice: SetupChoice, picked: Sequence[str]) -> bool:
    most = min(choice.count, len(choice.options))
    return set(picked) <= set(choice.options) and (len(picked) <= most if choice.up_to else len(picked) == most)


def _given(choice: SetupChoice, value: str | tuple[str, ...]) -> tuple[str, ...]:
    said = (value,) if isinstance(value, str) else value
    picked = tuple(dict.fromkeys(named(each, choice.options, f"choice for “{choice.title}”") for each in said))
    if not _fits(choice, picked):
        number = counted(min(choice.count, len(choice.options)), "choice")
        raise Refusal(f"“{choice.title}” takes {'up to ' if choice.up_to else ''}{number}.", choice.rule)
    return picked


def settled(
    state: L, declared: Callable[[L], Iterable[SetupChoice]], given: Mapping[str, str | tuple[str, ...]], play: Play
) -> L:
    """Settles them one at a time, so that a choice's options can depend on the answers before it."""
    done: list[str] = []
    while choice := next((each for each in declared(state) if each.key not in done), None):
        done.append(choice.key)
        if choice.key in given:
            picked, how = _given(choice, given[choice.key]), "chosen"
        elif choice.key in state.chosen and _fits(choice, state.chosen[choice.key]):
            continue
        elif choice.default is None:
            purpose = f"{choice.key}/game-{len(state.record) + 1}"
            picked, how = play.dice.sample(purpose, choice.options, choice.count), "drawn"
        else:
            picked, how = choice.default, ""
        if how:
            play.note(f"{choice.title}: {listed(picked) or 'none'}, {how}.", choice.rule)
        state = state.but(chosen={**state.chosen, choice.key: picked})
    if unknown := [key for key in given if key not in done]:
        hint = f" It has {listed(done)}." if done else ""
        raise Refusal(f"This set-up has no choice called “{unknown[0]}”.{hint}")
    return state


def forgotten(state: L, choices: Iterable[SetupChoice], *spans: str) -> L:
    """Without the answers that are kept only for these spans."""
    over = {each.key for each in choices if each.kept in spans}
    return state.but(chosen={key: picked for key, picked in state.chosen.items() if key not in over})
