"""What comes up over a whole game: each Twist's own numbers, and fights that change the Victory Piles."""

import pytest

from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.asks import asks
from assistant.games.legendary.rules.summary import display
from tests.games.legendary.playing import BIOWEAPON, DRAIN, MESSIAH, RAID, RIFTS


@pytest.mark.parametrize(
    ("unveiled", "now", "then"),
    [
        (RIFTS, "Reveal 4 Villain Deck cards", "Reveal 5 Villain Deck cards"),
        (MESSIAH, "its cost + 4", "its cost + 5"),
        (BIOWEAPON, "Choose 4 different costs", "KO every HQ Hero of cost 2 to 6"),
    ],
)
def test_a_twist_gives_its_own_numbers(new, unveiled, now, then):
    game = new(scheme=RAID)
    game.enter("A", "B")
    game.times(3, "twist")
    assert then in game("twist", unveiled=unveiled).scheme.next_twist
    assert game.said("3 stacked Twists carried over", "Twist 4", now, "Stack the Twist")


def test_the_kidnapping_says_only_what_applies(new):
    game = new(scheme=DRAIN)
    game("twist")
    assert not game.said("stack the Twist")
    game("twist")
    assert game.said("Kidnapped Mutants under the Sidekick stack", "Stack the Twist")


def test_each_portal_is_placed(new):
    game = new(scheme="Portals to the Dark Dimension")
    for where in ("Mastermind", "Bridge", "Streets", "Rooftops", "Bank", "Sewers"):
        game("twist")
        assert game.said(f"on the {where}")
    assert game.view.scheme.next_twist == "It completes the Scheme."


def test_the_solo_ko_counts_toward_the_bioweapon(new):
    game = new(players=["Ana"], scheme=RAID)
    game.times(3, "twist")
    game("twist", unveiled=BIOWEAPON)
    game("answer", choice="3")
    assert game("answer", choice="6").scheme.loss.count == 9


def test_a_rescue_for_each_hero_is_scored(new):
    game = new(mastermind="Magneto")
    game("fight", enemy="Magneto", tactic="Xavier's Nemesis")
    assert game("answer", choice="3").scores["Ana"].vp == 5 + 3


def test_loki_takes_a_villain_from_each_other_player(new):
    game = new(mastermind="Loki")
    game.enter("Enchantress")
    game("fight", enemy="Enchantress")
    game("end_turn")
    game("fight", enemy="Loki", tactic="Vanishing Illusions")
    view = game("answer", choice="Enchantress (Ana)")
    assert (view.scores["Ana"].vp, view.question, game.city[0]) == (0, None, None)


def test_a_defeated_predator_x_is_not_in_the_deck(game):
    game.enter("Predator X (Tech)")
    game("fight", enemy="Predator X (Tech)")
    game("end_turn")
    view = game("enter", villain="Predator X (Covert)", prey_on="Bo")
    assert view.question.options == ("Predator X (Ranged)", "Predator X (Instinct)", "Predator X (Strength)", "No copy")


def test_a_shatter_does_not_outlast_a_forgotten_turn(game):
    game("shatter", enemy="Lady Deathstrike")
    assert game("set_turn", player="Ana").mastermind.attack == 4
    assert game("set_turn", player="Bo").mastermind.attack == 8


def test_an_old_move_is_asked_only_what_matters(game):
    game.enter("Gorgon")
    state = game.script.table.state
    assert asks(state, moves.Fight(enemy="Gorgon")) == ("enemy",)
    assert asks(state, moves.Fight(enemy="Lady Deathstrike")) == ("enemy", "tactic")
    assert asks(state, moves.Twist()) == ()


def test_the_display_counts_the_masterminds_that_it_has_no_room_for(new):
    game = new(mastermind="Bastion")
    game.times(3, "strike")
    assert display(game.script.table.state).figures[1].detail == "and 2 more to beat"
