"""A game from History can be set up again by a group that has ticked no boxes."""

import pytest

from assistant.core.content import NEWEST
from assistant.core.game import Finished, Seated
from assistant.core.referee import read_move
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.chronicle import CHRONICLE
from assistant.games.legendary.rules.drafting import lineup
from assistant.games.legendary.rules.game import LEGENDARY


def again(mastermind, scheme, players, heroes=(), boxes=()):
    seats = tuple(Seated(f"Player {seat}") for seat in range(players))
    (line,) = CHRONICLE.again(
        Finished(mastermind, "won", heroes=heroes, seats=seats, setup=(("scheme", scheme),)), boxes
    )
    del line["game"]
    return lineup(read_move(LEGENDARY, line | {"content": NEWEST}), {})


@pytest.mark.parametrize(("mastermind", "players"), [("Loki", 1), ("Iron Monger", 5)])
def test_every_scheme_can_be_played_again(mastermind, players):
    for scheme in CHRONICLE.names()["scheme"]:
        seats = max(players, cards.scheme(scheme.name, NEWEST).changes.least_players)
        assert again(mastermind, scheme.name, seats).scheme == scheme.name


def test_only_the_boxes_that_are_needed_are_added():
    assert again("Loki", "The Legacy Virus", 2).boxes == ("Core Set",)
    setup = again("Loki", "Avengers vs. X-Men", 2, ("Mr. Fantastic",))
    assert {"Mr. Fantastic"} < set(setup.heroes) and len(setup.boxes) == 3


def test_a_scheme_that_original_solo_bans_is_played_in_advanced_solo():
    assert again("Loki", "Super Hero Civil War", 1).solo_mode == "advanced"
    assert again("Loki", "The Legacy Virus", 1).solo_mode == "original"
