"""Renaming in plain moves, by the look of their text. The app itself now uses `core.mend.renaming`."""

from collections.abc import Iterator, Mapping
from typing import Any

from assistant.core.game import Plain
from assistant.core.words import folded


def renames(old: Plain, new: Plain) -> dict[str, str]:
    """The names that gave their place to another, folded, with that other. Names that only changed places stay."""
    before, after = ({folded(name) for name in _names(move)} for move in (old, new))
    return {folded(was): now for was, now in _pairs(old, new) if folded(was) not in after and folded(now) not in before}


def respelled(move: Plain, names: Mapping[str, str]) -> Plain:
    def spell(data: Any) -> Any:
        if isinstance(data, str):  # A correction's key may have a name as one of its parts.
            return names.get(folded(data)) or "/".join(names.get(folded(part), part) for part in data.split("/"))
        if isinstance(data, dict):
            return {spell(key): spell(part) for key, part in data.items()}
        return [spell(part) for part in data] if isinstance(data, list) else data

    return {field: part if field == "do" else spell(part) for field, part in move.items()}


def _names(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _names(part)


def _pairs(old: Any, new: Any) -> Iterator[tuple[str, str]]:
    if isinstance(old, str) and isinstance(new, str):
        yield old, new
    elif isinstance(old, dict) and isinstance(new, dict):
        for (key, was), (other, now) in zip(old.items(), new.items(), strict=False):
            if key not in new and other not in old and not key.islower():  # Keyed by name, not by field.
                yield key, other
                yield from _pairs(was, now)
        for key in old:
            yield from _pairs(old[key], new.get(key))
    elif isinstance(old, list) and isinstance(new, list):
        for was, now in zip(old, new, strict=False):
            yield from _pairs(was, now)
