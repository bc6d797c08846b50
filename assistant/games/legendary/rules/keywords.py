"""The keywords on the cards of one game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assistant.core.glossary import Article, articles
from assistant.games.legendary.rules import cards, deck
from assistant.games.legendary.rules.boxes import every_box
from assistant.games.legendary.rules.collection import card_of
from assistant.games.legendary.rules.state import GameState
from assistant.games.legendary.rules.words import plays_villains


class InUse(NamedTuple):
    article: Article
    on: tuple[str, ...]
    """The Mastermind, Scheme, groups and Heroes that have it."""


def every_keyword() -> list[tuple[str, str]]:
    """The title and id of each keyword's entry, in order."""
    return sorted((each.title, each.id) for each in articles("legendary").values() if each.kind == "keyword")


def _holders(state: GameState) -> Iterator[tuple[str, Sequence[str]]]:
    setup = state.setup
    yield cards.short(state.leader.name), state.leader.keywords
    yield f"the {setup.word('Scheme')}", state.plot.keywords
    named = [
        *(("villain_groups", name) for name in deck.group_names(state)),
        *(("heroes", name) for name in setup.heroes),
        *((extra.part, extra.name) for extra in setup.extras),
    ]
    if state.extra and state.plot.extra == "hero":
        named.append(("heroes", state.extra))
    for part, name in named:
        card = card_of(part, name, state.content)
        if isinstance(card, cards.Hero | cards.Group):
            yield name, [keyword for each in card.cards for keyword in each.keywords]
        else:
            yield name, card.keywords
    yield "Sidekicks", [keyword for card in setup.sidekick_cards for keyword in card.keywords]


def in_game(state: GameState) -> list[InUse]:
    """Those of the enemies come first, then the Heroes', then the rules that the boxes in use bring."""
    known = articles("legendary")
    by_title = {each.title: each.id for each in known.values()}
    holders: dict[str, dict[str, None]] = {}
    for name, keywords in _holders(state):
        for keyword in keywords:
            if entry := by_title.get(keyword):
                # Some keywords mean something else on a Villain, and have an entry for that.
                own = f"{entry}-villain" if name in deck.group_names(state) else ""
                holders.setdefault(own if own in known else entry, {})[name] = None
    if turned := [card.name for card in (state.leader, state.plot) if plays_villains(card.box)]:
        holders["villains-words"] = dict.fromkeys(turned)
    for box in every_box():
        if box.wounds_entry and box.name in state.setup.boxes_in_use:
            holders[box.wounds_entry] = {"the Wound stack": None}
    return [InUse(known[entry], tuple(names)) for entry, names in holders.items()]
