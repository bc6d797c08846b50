"""Picking a player card from a list, or typing one that the list lacks."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from assistant.games.champions.rules.player_cards.articles import printed
from assistant.games.champions.rules.player_cards.catalogue import by_label
from assistant.ui.kit import Option
from assistant.ui.shell import Shell


def _about(title: str) -> str:
    """The list is searched by these words too, so typing an aspect or a type narrows it."""
    if card := by_label().get(title):
        cost = "" if card.cost is None else f" · cost {printed(card.cost)}"
        return f"{card.aspect_name} {card.kind_name}{cost}"
    return ""


def ask_card(
    shell: Shell,
    question: str,
    titles: Mapping[str, str],
    then: Callable[[str], object],
    first: Sequence[Option] = (),
    advice: str = "",
) -> None:
    options = [Option(text, partial(then, title), _about(title)) for text, title in titles.items()]
    shell.choose(question, [*first, *options], text=advice, typed=then)
