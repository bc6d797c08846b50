"""Finding the rule, card or command that a player means, from a typo or a whole question.

Words are scored as in BM25, with a title counting for more than a text.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from heapq import nlargest
from itertools import pairwise
from math import log
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant.core.glossary import COMMON, Article, articles
from assistant.core.listing import Listing
from assistant.core.search.words import FILLER, alike, stem, words

_TITLE, _ALSO, _SECTION = 3.0, 2.0, 0.5
_USUAL_LENGTH = 40
_OPEN_GAME = 1.5
_CARD = 0.7
"""Cards are many and short: unless one is named, the rule that it mentions is the better answer."""
_SHORTLIST = 400
"""One word can be on thousands of cards. Only the topics with the most points for their words are ranked in full."""


class Topic(NamedTuple):
    family: str
    """The listed game that it belongs to, or `COMMON`."""
    article: Article


def _stems(written: Iterable[str]) -> list[str]:
    return [stem(word) for word in written if word not in FILLER]


@cache
def _heading(section: str, label: str) -> list[str]:
    return _stems(words(f"{section} {label}"))


class Index:
    """Some topics, by the words in them. `label` is a word that finds any of them: their game's name."""

    def __init__(self, topics: Iterable[Topic], label: str = "") -> None:
        self.topics: list[Topic] = []
        self.weights: dict[str, dict[int, float]] = defaultdict(dict)
        self.spellings: set[str] = set()
        self.names: list[list[list[str]]] = []
        self.pairs: list[set[tuple[str, str]]] = []
        self._label = label
        for topic in topics:
            self.add(topic)

    def add(self, topic: Topic) -> None:
        article = topic.article
        parts = [words(part) for part in (article.title, *article.also, article.text)]
        *names, text = map(_stems, parts)
        length = max(0.4 + 0.6 * len(text) / _USUAL_LENGTH, 0.8)
        counts = {word: count / length for word, count in Counter(text).items()}
        others = [word for name in names[1:] for word in name]
        for weight, found in ((_TITLE, names[0]), (_ALSO, others), (_SECTION, _heading(article.section, self._label))):
            counts |= {word: counts.get(word, 0) + weight for word in found}
        for word, count in counts.items():
            self.weights[word][len(self.topics)] = count / (count + 1.5)
        self.topics.append(topic)
        self.names.append(names)
        self.pairs.append({pair for part in (*names, text) for pair in pairwise(part)})
        self.spellings.update(*parts)


_indexes: dict[str, tuple[Index, Iterator[Topic]]] = {}
"""Each game's index, with the topics that are still to be added to it."""


def topics_of(listing: Listing | None) -> list[Topic]:
    """A game's glossary and then its cards; for None, the app's own entries."""
    if listing is None:
        return [Topic(COMMON, article) for article in articles(COMMON).values()]
    return [Topic(listing.id, each) for each in (*articles(listing.id).values(), *listing.reference().cards())]


def indexing(listing: Listing | None) -> Iterator[None]:
    """Builds a game's index a topic at a time, so that a window can do it between keys. It can be left at any step."""
    family = listing.id if listing else COMMON
    if listing and family not in _indexes:
        for _ in listing.reference().prepare():
            yield
    if family not in _indexes:
        _indexes[family] = Index((), listing.title if listing else ""), iter(topics_of(listing))
    index, waiting = _indexes[family]
    for topic in waiting:
        index.add(topic)
        yield


def index_of(listing: Listing | None) -> Index:
    for _ in indexing(listing):
        pass
    return _indexes[listing.id if listing else COMMON][0]


def _readings(word: str, spellings: set[str], unfinished: bool) -> dict[str, float]:
    """The stems that a typed word may stand for, each with how far it is trusted."""
    known = word in spellings
    found = dict.fromkeys(alike().get(stem(word), ()), 0.7)
    if not known and len(word) > 3:
        near = process.extract(word, list(spellings), scorer=OSA.distance, score_cutoff=1 + (len(word) > 6), limit=None)
        found |= {stem(spelling): 0.9 - 0.15 * distance for spelling, distance, _ in near if distance == near[0][1]}
    if unfinished:
        found |= {stem(each): 0.5 if known else 0.85 for each in spellings if each.startswith(word)}
    return found | {stem(word): 1.0}


def _matches(readings: dict[str, float], indexes: Sequence[Index], total: int) -> list[dict[int, tuple[float, str]]]:
    """For each index, the topics that hold a reading of one word, with the best reading and its points."""
    found: list[dict[int, tuple[float, str]]] = [{} for _ in indexes]
    for reading, trust in readings.items():
        holders = [index.weights.get(reading, {}) for index in indexes]
        worth = trust * log(1 + total / (sum(map(len, holders)) + 4))
        for best, weights in zip(found, holders, strict=True):
            for number, weight in weights.items():
                match = (worth * weight, reading)
                if number not in best or match > best[number]:
                    best[number] = match
    return found


def search(query: str, indexes: Sequence[Index], first: str = "", limit: int = 30) -> list[Topic]:
    """The best matches, the best first. `first` is the open game, which wins where the rest is about equal."""
    typed = words(query)[:24]
    asked = list(dict.fromkeys(word for word in typed if word not in FILLER)) or typed[-1:]
    spellings = set[str]().union(*(index.spellings for index in indexes))
    total = sum(len(index.topics) for index in indexes)
    met: list[list[dict[int, tuple[float, str]]]] = []
    points: dict[tuple[int, int], float] = defaultdict(float)
    for word in asked:
        readings = _readings(word, spellings, word == typed[-1] and not query.endswith(" "))
        met.append(_matches(readings, indexes, total))
        for at, matches in enumerate(met[-1]):
            for number, (worth, _) in matches.items():
                points[at, number] += worth
    shortlist = nlargest(max(_SHORTLIST, limit), points, key=points.__getitem__)
    scores = {
        (at, number): _score(
            indexes[at], number, [each[at][number] for each in met if number in each[at]], len(asked), first
        )
        for at, number in shortlist
    }
    ranked = sorted(scores, key=lambda key: (-scores[key], key))[:limit]
    return [indexes[at].topics[number] for at, number in ranked if scores[at, number] >= 0.15 * scores[ranked[0]]]


def _score(index: Index, number: int, matches: list[tuple[float, str]], asked: int, first: str) -> float:
    family, article = index.topics[number]
    met = [word for _, word in matches]
    named = max((sum(word in met for word in name) / len(name) for name in index.names[number] if name), default=0)
    whole = set(index.names[number][0]) == set(met) and len(met) == asked
    phrases = sum(pair in index.pairs[number] for pair in pairwise(met))
    score = sum(points for points, _ in matches) * (0.5 + 0.5 * len(met) / asked)
    score *= (1 + 0.25 * named) * (1 + 0.1 * phrases) * (1.5 if whole else 1)
    return score * (_OPEN_GAME if family == first else 1) * (_CARD if article.kind == "card" else 1)
