"""What a mend would change, in the words that the game uses for its own numbers."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from assistant.core.game import Game
from assistant.core.mend import MENDED, Replay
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
        "Standing": summary.standing,
        "Next": summary.next_step,
        "Now": display.headline,
        "Players": ", ".join(summary.players),
        "Results": "; ".join(f"{each.result} against {each.opponent}" for each in summary.games),
        **figures,
        **values,
    }


def changes(replay: Replay) -> list[Change]:
    """How the table as it stands now would differ."""
    before, after = (_shown(replay.table.game, state) for state in (replay.table.state, replay.state))
    pairs = ((label, before.get(label) or NOTHING, after.get(label) or NOTHING) for label in after | before)
    return [Change(label, old, new) for label, old, new in pairs if old != new]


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
