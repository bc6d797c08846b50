"""Which cards and heroes a title can mean, as people and other programs write it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from assistant.core.words import folded
from assistant.games.champions.rules.facts import Hero, heroes, heroes_called
from assistant.games.champions.rules.player_cards.catalogue import (
    PlayerCard,
    by_label,
    by_title,
    data,
    player_cards,
)


def _letters(title: str) -> str:
    """Without accents, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", title.casefold().replace("&", "and")))


def _ascii(title: str) -> str:
    """What is left of a title whose quotes or accents were saved in the wrong encoding."""
    kept = re.sub(r"[^a-z0-9.!]+", "", title.lower())
    return kept if len(kept) > 3 else ""


@cache
def _spellings(translated: bool) -> list[tuple[str, str]]:
    """Pairs of a title and the code of a card or hero."""
    if translated:
        return [(title, code) for code, titles in data("translated-titles").items() for title in titles]
    cards = player_cards().values()
    return [
        *((title, card.code) for card in cards for title in (card.name, card.back) if title),
        *((title, card.code) for title, card in by_label().items()),
        *((f"{card.name} ({card.subtitle})", card.code) for card in cards if card.subtitle),
        *((title, hero.code) for hero in heroes().values() for title in (hero.name, hero.alter_ego)),
    ]


@cache
def _index(key: Callable[[str], str], translated: bool) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for title, code in _spellings(translated):
        if (plain := key(title)) and code not in index.setdefault(plain, []):
            index[plain].append(code)
    return index


def _codes(title: str) -> Iterable[list[str]]:
    """The matches of each way of comparing, the strictest first."""
    for key in (folded, _ascii, _letters):
        for translated in (False, True):
            yield _index(key, translated).get(key(title), [])


def cards_titled(title: str) -> list[PlayerCard]:
    """By title, label or translated title."""
    if found := by_title().get(folded(title)):
        return found
    cards = player_cards()
    return next(filter(None, ([cards[code] for code in codes if code in cards] for codes in _codes(title))), [])


def heroes_titled(name: str) -> list[Hero]:
    """By name, alter-ego or translated name, or by the name of the hero's own pack."""
    listed = heroes()
    if found := heroes_called(name):
        return found
    found = next(filter(None, ([listed[code] for code in codes if code in listed] for codes in _codes(name))), [])
    return found or [hero for hero in listed.values() if folded(hero.box) == folded(name) and hero.box in hero.name]


@cache
def _box_translations() -> dict[str, list[str]]:
    return dict(data("translated-boxes"))


def narrowed(cards: Sequence[PlayerCard], remark: str) -> list[PlayerCard]:
    """Those that best fit what follows the title in a list: a box, a number, a subtitle, an aspect or a type."""
    if len(cards) < 2 or not remark:
        return list(cards)
    parts = {_letters(part) for part in re.split(r"[()\[\],;#\t]|\s[-–—]\s", remark)} - {""}

    def fit(card: PlayerCard) -> int:
        boxes = [name for box in card.box_names for name in (box, *_box_translations().get(box, ()))]
        numbers = [number for code in card.printings for number in (code, code[2:5].lstrip("0"))]
        clues = ([card.subtitle], boxes, numbers, [card.aspect], [card.kind])
        return sum(any(_letters(word) in parts for word in words) for words in clues)

    best = max(map(fit, cards))
    return [card for card in cards if fit(card) == best]


def nearest(title: str) -> str:
    """The title that this one may be a slip for."""
    from rapidfuzz import fuzz, process

    match = process.extractOne(folded(title), list(by_title()), scorer=fuzz.ratio, score_cutoff=82)
    return by_title()[match[0]][0].name if match else ""
