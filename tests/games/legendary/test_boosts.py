"""The Attack that other boxes' Masterminds and Schemes give to Villains, and the lines that look ahead."""

import pytest

from assistant.core.content import NEWEST
from assistant.games.legendary.rules import cards
from tests.games.legendary.playing import HIRE, RAID


def test_the_rule_sheets_pestilence_is_shattered_from_seven_to_four(new):
    game = new(mastermind="Apocalypse", content=NEWEST)
    game.enter("Gorgon", "Pestilence")
    assert [each.attack for each in game.view.city[:2]] == [7, 5]
    assert game("shatter", enemy="Pestilence").city[0].attack == 4


def test_in_solo_the_group_in_play_takes_the_boost(new):
    game = new(players=["Ana"], mastermind="Apocalypse", villain_groups=["Clan Yashida"], content=NEWEST)
    assert game("enter", villain="Gorgon").city[0].attack == 7


@pytest.mark.parametrize(("epic", "bonus"), [(False, 1), (True, 2)])
def test_the_mandarin_strengthens_his_rings(new, epic, bonus):
    game = new(mastermind="Mandarin", epic=epic, content=NEWEST)
    ring = next(card for card in cards.groups(NEWEST)["Mandarin's Rings"].cards if not card.kind)
    assert game("enter", villain=ring.name).city[0].attack == ring.attack + bonus


def test_the_group_that_stands_in_for_the_sentinels_is_upgraded(new):
    game = new(scheme="Mutant-Hunting Super Sentinels", henchmen=["Doombot Legion", "Hand Ninjas"], content=NEWEST)
    game.enter("Doombot Legion", "Hand Ninjas")
    assert [each.attack for each in game.times(2, "twist").city[:2]] == [5, 3]
    assert game("escape", enemy="Hand Ninjas").scheme.loss.count == 1


def test_a_boost_for_one_space_stays_there(new):
    game = new(scheme="Last Stand at Avengers Tower", content=NEWEST)
    game.enter("A", "B", "C")
    assert [each.attack for each in game.times(2, "twist").city[:3]] == [3, 3, 5]


def test_a_boost_that_the_app_cannot_follow_is_marked(new):
    view = new(scheme="Capture Baby Hope", content=NEWEST)("enter", villain="Gorgon")
    assert (view.city[0].attack, view.city[0].varies, view.mastermind.varies) == (5, True, False)


def test_every_boost_names_groups_that_exist():
    givers = (*cards.masterminds(NEWEST).values(), *cards.schemes(NEWEST).values())
    named = {name for card in givers if card.boost for name in card.boost.groups}
    assert named and named <= set(cards.groups(NEWEST))


@pytest.mark.parametrize(("epic", "then"), [(False, "."), (True, ", then Preys again.")])
def test_lady_deathstrikes_line_says_what_the_next_strike_does(new, epic, then):
    game = new(epic=epic)
    assert game.view.mastermind.reminders["Strike"] == "She Preys on whoever has the fewest Instinct cards."
    assert game("strike", prey_on="Bo").mastermind.reminders["Strike"] == f"She Finishes the Prey on Bo{then}"


@pytest.mark.parametrize("scheme", [HIRE, RAID])
def test_a_mirrored_schemes_line_says_whether_the_next_twist_is_stacked(new, scheme):
    game = new(scheme=scheme, city=True, content=NEWEST)
    game.enter("Gorgon")
    assert game.view.scheme.next_twist.startswith("It is not stacked")
    assert game("twist").scheme.next_twist.startswith("It is stacked") and game.view.scheme.stacked == 0
    assert game("twist").scheme.stacked == 1
