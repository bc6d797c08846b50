"""Keywords from several cards on one character."""

from collections.abc import Iterable

_RETALIATE = "retaliate "


def stacked(words: Iterable[str]) -> tuple[str, ...]:
    """Each keyword once, with the numbers of retaliate added up."""
    words = tuple(words)
    total = sum(int(word.removeprefix(_RETALIATE)) for word in words if word.startswith(_RETALIATE))
    return tuple(dict.fromkeys(f"{_RETALIATE}{total}" if word.startswith(_RETALIATE) else word for word in words))


def gaining(found: dict[str, str], words: Iterable[str], source: str) -> dict[str, str]:
    """Granted keywords, each with the card that gives it, after `source` has given these too."""
    words = tuple(words)
    return {word: found.get(word, source) for word in stacked((*found, *words))} if words else found
