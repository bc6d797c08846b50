"""Reading a move and applying its rule. Nothing here stores anything."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from pydantic import ValidationError

from assistant.core.corrections import COMMON_RULES, checked_facts
from assistant.core.dice import Dice
from assistant.core.game import Game, Plain
from assistant.core.journal import Entry
from assistant.core.model import Move, New, State
from assistant.core.play import Play
from assistant.core.refusal import Refusal, StoreError, explained
from assistant.core.words import named

S = TypeVar("S", bound=State)

# A colon, or a full stop that does not close an initial or a title such as “Sr.”.
_END_OF_CLAUSE = re.compile(r": |(?<![A-Z.])(?<!\b[SJDM][rs])\.(?: |$)")


def read_move(game: Game[Any, Any], data: Mapping[str, Any]) -> Move:
    """The move that a script line or a stored entry describes."""
    kinds = [game.new, *game.rules, *COMMON_RULES]
    kind = named(str(data.get("do")), kinds, f"{game.id} move", key=lambda each: each.do)
    arguments = {key: value for key, value in data.items() if key != "do"}
    try:
        return kind.model_validate_json(json.dumps(arguments), strict=True)
    except ValidationError as error:
        raise explained(error) from error


def perform(game: Game[S, Any], state: S | None, move: Move, dice: Dice) -> tuple[S, Play]:
    """The state after `move`, with its notes and label. `state` is None before a table's first move."""
    play = Play(dice, forced=move.force)
    if isinstance(move, New):
        if state is not None:
            raise Refusal("This table has already been set up.")
        after = game.start(move.but(facts=checked_facts(game, move.facts)), play).but(content=move.content)
    elif state is None:
        raise Refusal("A table must be set up before anything else happens on it.")
    elif type(move) in COMMON_RULES:
        after = cast("S", COMMON_RULES[type(move)](game, state, move, play))
    elif type(move) in game.rules:
        after = game.rules[type(move)](state, move, play)
    else:
        raise Refusal(f"“{move.do}” is not a move of this game.")
    if not play.label:
        first = play.notes[0].text if play.notes else move.do.replace("_", " ").capitalize()
        play.label = _END_OF_CLAUSE.split(first, maxsplit=1)[0]
    play.notes += play.overruled
    return after.but(to_do=play.to_do(after.to_do)), play


def entry_after(
    game: Game[S, Any], parent: Entry | None, number: int, time: str, move: Move, state: S, play: Play
) -> Entry:
    """The entry that records a performed move."""
    finished = len(game.summary(state).games)
    ended = parent.ended[:finished] if parent else ()
    return Entry(
        number=number,
        parent=parent.number if parent else None,
        depth=parent.depth + 1 if parent else 1,
        group=parent.group if parent and play.joins else number,
        time=time,
        version=game.version,
        label=play.label,
        move=move.stored(),
        draws=play.dice.draws,
        notes=tuple(play.notes),
        ended=ended + (time,) * (finished - len(ended)),
        state=state.model_dump(mode="json"),
    )


def _migrated(game: Game[Any, Any], entry: Entry, part: str) -> Plain:
    if entry.version > game.version:
        raise StoreError("This table was saved by a newer Table Assistant. Update the app to open it.")
    data: Plain = getattr(entry, part)
    for migration in game.migrations[entry.version :]:
        data = getattr(migration, part)(data)
    return data


def state_of(game: Game[S, Any], entry: Entry) -> S:
    """The state that an entry stores, in today's format."""
    try:
        return game.state.model_validate(_migrated(game, entry, "state"))
    except ValidationError as error:
        raise StoreError(f"This table's saved state cannot be read: {explained(error).message}") from error


def move_of(game: Game[Any, Any], entry: Entry) -> Move:
    """The move that an entry stores, in today's format."""
    return read_move(game, _migrated(game, entry, "move"))
