"""Boiling a question and a rule down to the same words."""

import re
import unicodedata
from functools import cache

from assistant.core.words import folded

_FILLER = """a about an and any are as at be been but by can cannot cant could did do does doesnt dont for from had
happen happens has have how i if im in into is isnt it its me my now of on or our s should so someone still than
that the their them then there these they this those to us was we were what whats when where which who whose
why will with work works would you your he his him she her much many else get gets got go goes mean means"""
FILLER = frozenset(_FILLER.split())

_ALIKE = (
    "ko kod knocked knockout knock",
    "defeated eliminated died dead die dies killed",
    "lose lost loss",
    "win won victory beat",
    "buy bought purchase",
    "flip transform",
    "health hp",
    "start starting begin setup",
    "damage hurt hit",
    "draw drew drawn",
    "keep kept",
    "pay paid cost price",
    "change swap switch",
    "one 1",
    "two 2",
    "three 3",
    "four 4",
    "five 5",
)
"""Words that players use for one another. A match through one counts for less than the word itself."""


@cache
def stem(word: str) -> str:
    """Crude, but the same for “shatters”, “shattered” and “shattering”."""
    word = re.sub(r"(?<=..)ies$", "y", word)
    word = re.sub(r"(?<=..[^su])s$", "", word)
    word = re.sub(r"(?<=...)(ing|ed)$", "", word)
    return re.sub(r"(?<=...)e$|(?<=([bdgmnprt]))\1$", "", word)


def words(text: str) -> list[str]:
    bare = unicodedata.normalize("NFKD", folded(text))
    return re.findall(r"[^\W_]+", re.sub(r"'s\b|['\u0300-\u036f]|(?<=\b\w)\.(?=\w\b)", "", bare))


@cache
def alike() -> dict[str, set[str]]:
    groups = [{stem(word) for word in group.split()} for group in _ALIKE]
    return {word: group - {word} for group in groups for word in group}
