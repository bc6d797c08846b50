"""The keywords on the cards of one game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assistant.core.glossary import Article, articles
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.boxes import every_box
from assistant.games.legendary.rules.collection import card_of
from assistant.games.legendary.rules.shown import View
from assistant.games.legendary.rules.words import plays_villains


class InUse(NamedTuple):
    article: Article
    on: tuple[str, ...]
    """The Mastermind, Scheme, groups and Heroes that have it."""


def every_keyword() -> list[tuple[str, str]]:
    """The title and id of each keyword's entry, in order."""
    return sorted((each.title, each.id) for each in articles("legendary").values() if each.kind == "keyword")


def _leaders(view: View) -> tuple[cards.Mastermind, cards.Scheme]:
    content = view.setup.content
    return cards.mastermind(view.setup.mastermind, content), cards.scheme(view.scheme.name, content)


def _groups(view: View) -> tuple[str, ...]:
    added = (view.scheme.extra,) if view.scheme.extra and view.scheme.adds == "group" else ()
    return (*view.setup.villain_groups, *added, *view.setup.henchmen)


def _holders(view: View) -> Iterator[tuple[str, Sequence[str]]]:
    setup, (leader, plot) = view.setup, _leaders(view)
    yield cards.short(leader.name), leader.keywords
    yield f"the {setup.word('Scheme')}", plot.keywords
    named = [
        *(("villain_groups", name) for name in _groups(view)),
        *(("heroes", name) for name in view.heroes),
        *((extra.part, extra.name) for extra in setup.extras),
    ]
    for part, name in named:
        card = card_of(part, name, setup.content)
        if isinstance(card, cards.Hero | cards.Group):
            yield name, [keyword for each in card.cards for keyword in each.keywords]
        else:
            yield name, card.keywords
    yield "Sidekicks", [keyword for card in setup.sidekick_cards for keyword in card.keywords]


def in_game(view: View) -> list[InUse]:
    """Those of the enemies come first, then the Heroes', then the rules that the boxes in use bring."""
    known = articles("legendary")
    by_title = {each.title: each.id for each in known.values()}
    holders: dict[str, dict[str, None]] = {}
    for name, keywords in _holders(view):
        for keyword in keywords:
            if entry := by_title.get(keyword):
                # Some keywords mean something else on a Villain, and have an entry for that.
                own = f"{entry}-villain" if name in _groups(view) else ""
                holders.setdefault(own if own in known else entry, {})[name] = None
    if turned := [card.name for card in _leaders(view) if plays_villains(card.box)]:
        holders["villains-words"] = dict.fromkeys(turned)
    for box in every_box():
        if box.wounds_entry and box.name in view.setup.boxes_in_use:
            holders[box.wounds_entry] = {"the Wound stack": None}
    return [InUse(known[entry], tuple(names)) for entry, names in holders.items()]
