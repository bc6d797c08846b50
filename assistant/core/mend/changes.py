"""What a mend would change, in the words that the game uses for its own numbers."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic_core import to_jsonable_python

from assistant.core.game import Game
from assistant.core.mend.replay import MENDED, Replay
from assistant.core.play import Note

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


def _plain_figures(view: Any, told: str) -> dict[str, str]:
    """A view's own counts and switches, where the game's labels do not cover them."""
    plain = {name.replace("_", " "): value for name, value in view.items() if isinstance(value, int)}
    return {
        name.capitalize(): ("no", "yes")[value] if isinstance(value, bool) else str(value)
        for name, value in plain.items()
        if not any(word in told for word in name.split() if len(word) > 3)
    }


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
        "Where play stands": summary.standing,
        "The turn": "" if display.headline in (summary.standing, summary.next_step) else display.headline,
        "Next step": summary.next_step,
        "Players": ", ".join(summary.players),
        "Results": "; ".join(f"{each.result} against {each.opponent}" for each in summary.games),
    }


def changes(replay: Replay) -> list[Change]:
    """How the table as it stands now would differ."""
    game, states = replay.table.game, (replay.table.state, replay.state)
    shown, views = [_shown(game, state) for state in states], [to_jsonable_python(game.view(each)) for each in states]
    told = " ".join((*shown[0], *shown[1])).casefold()
    before, after = (words | _plain_figures(view, told) for words, view in zip(shown, views, strict=True))
    found = [Change(label, before.get(label) or NOTHING, after.get(label) or NOTHING) for label in after | before]
    before, after = (dict(_instructions(view)) for view in views)
    found += [Change("Instruction", before.get(key, NOTHING), after.get(key, NOTHING)) for key in after | before]
    return [change for change in found if change.before != change.after]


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
