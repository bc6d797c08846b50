"""Carrying a name that was changed in an old move into the later moves that refer to it."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from assistant.core.game import Game, Plain
from assistant.core.model import Move
from assistant.core.references import VALUE, Reference, references, rewritten
from assistant.core.words import find, folded


class Rename(NamedTuple):
    kind: str
    old: str
    new: str


def renames_between(old: Move, new: Move) -> list[Rename]:
    """The names that gave their place to another. Names that only changed places are not renamed."""
    before, after = references(old), references(new)
    had, has = ({(each.kind, folded(each.name)) for each in names} for names in (before, after))
    now = {(each.place, each.kind): each.name for each in after}
    return [
        Rename(kind, name, now[place, kind])
        for place, kind, name in before
        if (place, kind) in now and (kind, folded(name)) not in has and (kind, folded(now[place, kind])) not in had
    ]


def renamed(game: Game[Any, Any], state: Any, move: Move, renames: Sequence[Rename]) -> Plain:
    """The move, with the new name wherever it refers to an old one that the table no longer has."""

    def write(reference: Reference) -> str:
        if reference.kind == VALUE.kind:
            return _key(reference.name, list(game.values(state)), renames)
        choices = game.choices(state, reference.kind).values()
        if find(reference.name, choices) is None:
            for each in renames:
                # A field of a wider kind, such as any figure on the board, takes the name if it can refer to it.
                fits = each.kind == reference.kind or find(each.new, choices) is not None
                if fits and folded(each.old) == folded(reference.name):
                    return each.new
        return reference.name

    return rewritten(type(move), move.stored(), write)


def _key(key: str, keys: Sequence[str], renames: Sequence[Rename]) -> str:
    if find(key, keys) is None:
        for each in renames:
            part = re.search(rf"(?<![^/:]){re.escape(each.old)}(?![^/:])", key, re.IGNORECASE)
            if part and (found := find(key[: part.start()] + each.new + key[part.end() :], keys)):
                return found
    return key
