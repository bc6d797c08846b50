"""Matching the names that players type, and wording counts and lists."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from assistant.core.refusal import Refusal

T = TypeVar("T")

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": None, "”": None, '"': None, "–": "-", "—": "-"})


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """A name without its letter case, spacing or style of quotes."""
    return " ".join(unicodedata.normalize("NFKC", name).translate(_PLAIN).casefold().split())


def find(name: str, options: Iterable[T], key: Callable[[T], str] = str) -> T | None:
    wanted = folded(name)
    return next((option for option in options if folded(key(option)) == wanted), None)


def named(name: str, options: Iterable[T], what: str, key: Callable[[T], str] = str) -> T:
    """The option with this name, or a refusal that suggests what may have been meant."""
    options = list(options)
    if (found := find(name, options, key)) is not None:
        return found
    from difflib import get_close_matches

    names = {folded(key(option)): key(option) for option in options}
    hint = ""
    if close := get_close_matches(folded(name), names, n=1):
        hint = f" Did you mean {names[close[0]]}?"
    elif 0 < len(names) <= 6:
        hint = f" Choose {listed(names.values(), 'or')}."
    raise Refusal(f"There is no {what} called “{name[:80]}”.{hint}")


def repeated(names: Iterable[str]) -> str | None:
    """The first name that occurs twice."""
    seen = set()
    for name in names:
        if folded(name) in seen:
            return name
        seen.add(folded(name))
    return None


def listed(items: Iterable[object], last: str = "and") -> str:
    """“A, B and C”."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, one: str, many: str | None = None) -> str:
    """“1 unit”, “2 units”."""
    return f"{count} {one if count == 1 else many or one + 's'}"
