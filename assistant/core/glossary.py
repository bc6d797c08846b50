"""The rules in our own words: what every “Why?” opens."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from assistant.core.resources import resource

COMMON = "common"


class Article(NamedTuple):
    id: str
    title: str
    text: str
    """Plain text; a blank line starts a paragraph."""
    kind: Literal["rule", "keyword", "faq", "ruling", "card"] = "rule"
    section: str = ""
    """The heading that it is browsed under."""
    also: Sequence[str] = ()
    """Other words that players use for it, for search."""


@cache
def articles(family: str) -> dict[str, Article]:
    """One game's own entries: those in `resources/<family>/glossary/`, and each box's `glossary.json`."""
    files = [*sorted(resource(family, "glossary").glob("*.json")), *sorted(resource(family).glob("*/glossary.json"))]
    return {item["id"]: Article(**item) for file in files for item in json.loads(file.read_bytes())}


def article(family: str, rule: str) -> Article | None:
    return articles(family).get(rule) or articles(COMMON).get(rule)
