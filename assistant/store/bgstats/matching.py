"""Finding our name for one that was typed loosely into another app."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant.core.chronicle import Named

_SHORT_FORMS = {"dr": "doctor", "mr": "mister", "capt": "captain", "cpt": "captain", "&": "and", "the": ""}
_SHORTEST_WITH_A_SLIP = 7
"""In a shorter name, one letter more often makes another name: Thor and Thorn."""

Match = tuple[str, str]
"""A kind, and our name."""


def _bare(name: str) -> str:
    """A name without its accents, spaces, punctuation and “the”."""
    plain = "".join(char for char in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(char))
    return "".join(_SHORT_FORMS.get(word, word) for word in re.findall(r"[^\W_]+|&", plain))


class Matcher:
    """Knows one game's names by kind, each under all its spellings."""

    def __init__(self, names: Mapping[str, Sequence[Named]]) -> None:
        self._own: dict[str, dict[str, list[str]]] = {}
        self._any: dict[str, dict[str, list[str]]] = {}
        for kind, things in names.items():
            own, every = self._own.setdefault(kind, {}), self._any.setdefault(kind, {})
            for thing in things:
                own.setdefault(_bare(thing.name), []).append(thing.name)
                for spelling in set(map(_bare, (thing.name, *thing.also))) - {""}:
                    every.setdefault(spelling, []).append(thing.name)

    def _called(self, kind: str, bare: str) -> list[str]:
        """A thing's own name goes before another's nickname."""
        return self._own[kind].get(bare) or self._any[kind].get(bare) or []

    def meanings(self, typed: str, kinds: Iterable[str]) -> list[Match]:
        """What `typed` may mean, in the order of `kinds`. A slip of one letter counts only if nothing else fits."""
        bare, known = _bare(typed), [kind for kind in kinds if kind in self._any]
        found = [(kind, name) for kind in known for name in self._called(kind, bare)]
        if found or len(bare) < _SHORTEST_WITH_A_SLIP or any(char.isdigit() for char in bare):
            return found
        for kind in known:
            for close, _, _ in process.extract(bare, list(self._any[kind]), scorer=OSA.distance, score_cutoff=1):
                found += [(kind, name) for name in self._called(kind, close)]
        return list(dict.fromkeys(found))

    def sure(self, typed: str, kinds: Iterable[str]) -> Match | None:
        """The meaning, if the first kind that has any has just one."""
        found = self.meanings(typed, kinds)
        return found[0] if found and sum(kind == found[0][0] for kind, _ in found) == 1 else None
