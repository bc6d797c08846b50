"""What a mend would change, in the words that the game uses for its own numbers."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic_core import to_jsonable_python

from assistant.core.game import Game
from assistant.core.mend.names import Names
from assistant.core.mend.renaming import renames_between
from assistant.core.mend.replay import MENDED, Replay
from assistant.core.play import Note
from assistant.core.referee import move_of, state_of
from assistant.core.references import VALUE

NOTHING = "none"


class Change(NamedTuple):
    label: str
    before: str
    after: str


class Retold(NamedTuple):
    """An entry whose notes differ after the mend."""

    label: str
    how: str
    lost: tuple[Note, ...]
    gained: tuple[Note, ...]


def _instructions(data: Any) -> Iterator[tuple[str, str]]:
    """The steps and reminders in a view, which are whatever has words and a rule: each one's id, and its words."""
    if isinstance(data, dict) and "rule" in data and (words := data.get("text") or data.get("title")):
        yield str(data.get("id") or data.get("key") or words), str(words)
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _instructions(part)


def _shown(game: Game[Any, Any], state: Any) -> dict[str, str]:
    summary, display = game.summary(state), game.display(state)
    values = {value.label: str(value.now) for value in game.values(state).values()}
    # A figure that repeats a value under a shorter name (“Ana” for “Ana's units”) would be told twice.
    figures = {
        figure.label: " ".join(filter(None, (figure.value, figure.detail)))
        for figure in display.figures
        if not any(figure.label.casefold() in label.casefold() and figure.value == now for label, now in values.items())
    }
    return {
        **values,
        **figures,
        **game.told(state),
        "Where play stands": summary.standing,
        "The turn": "" if display.headline in (summary.standing, summary.next_step) else display.headline,
        "Next step": summary.next_step,
        "Players": ", ".join(summary.players),
        "Results": "; ".join(f"{each.result} against {each.opponent}" for each in summary.games),
    }


def _swaps(replay: Replay) -> Iterator[Change]:
    """The names that the mend itself exchanges: “Gorgon → Scarlet Samurai”."""
    table = replay.table
    for old, new in replay.replayed:
        if old and new and old.number in replay.mend.changed:
            state = state_of(table.game, table.journal.entry(table.id, old.parent)) if old.parent else None
            for kind, *names in renames_between(move_of(table.game, old), replay.mend.changed[old.number]):
                shown = {stored: name for name, stored in Names(table.game, state).of(kind).items()}
                label = "Number" if kind == VALUE.kind else kind.replace("_", " ").replace("-", " ").capitalize()
                yield Change(label, *(shown.get(name, name) for name in names))


def changes(replay: Replay) -> list[Change]:
    """How the table as it stands now would differ."""
    game, states = replay.table.game, (replay.table.state, replay.state)
    before, after = (_shown(game, state) for state in states)
    # A number that is there on one side only belongs to a card that came or went, which is told by its name.
    told = [label for state in states for label in game.told(state)]
    labels = dict.fromkeys([*told, *(label for label in after if label in before)])
    found = [*_swaps(replay)]
    found += [Change(label, before.get(label) or NOTHING, after.get(label) or NOTHING) for label in labels]
    before, after = (dict(_instructions(to_jsonable_python([game.view(each), game.to_do(each)]))) for each in states)
    found += [Change("Instruction", before.get(key, NOTHING), after.get(key, NOTHING)) for key in after | before]
    return [change for change in dict.fromkeys(found) if change.before != change.after]


def retold(replay: Replay) -> Iterator[Retold]:
    """The entries that would read differently, oldest first."""
    for old, new in replay.replayed:
        if old and new:
            lost = tuple(note for note in old.notes if note not in new.notes)
            gained = tuple(note for note in new.notes if note not in old.notes and note != MENDED)
            if replay.mend.adopted:
                yield Retold(new.label, "Brought back", lost, gained)
            elif old.number in replay.mend.changed:
                yield Retold(new.label, "Changed", lost, gained)
            elif lost or gained:
                yield Retold(new.label, "Follows", lost, gained)
        elif old:
            yield Retold(old.label, "Removed", old.notes, ())
        elif new:
            yield Retold(new.label, "Added", (), tuple(note for note in new.notes if note != MENDED))
