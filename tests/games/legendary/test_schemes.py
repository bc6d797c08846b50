import pytest

from assistant.core.dice import Dice
from assistant.core.referee import perform
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.game import LEGENDARY
from tests.games.legendary.playing import BIOWEAPON, CLONES, DRAIN, HACK, HIRE, MESSIAH, RAID, RIFTS


def unveiled(new, scheme, **changes):
    game = new(scheme=RAID, **changes)
    game.times(3, "twist")
    game("twist", unveiled=scheme)
    return game


@pytest.mark.parametrize(("scheme", "twist"), [(HACK, 6), (DRAIN, 7), (HIRE, 5), (RAID, 4)])
def test_each_veiled_scheme_transforms_on_its_own_twist_into_any_of_the_four(scheme, twist):
    seen = set()
    for seed in range(24):
        state, _ = perform(LEGENDARY, None, moves.NewGame(players=("Ana", "Bo"), scheme=scheme), Dice(seed))
        for _ in range(twist):
            assert state.scheme == scheme
            state, _ = perform(LEGENDARY, state, moves.Twist(), Dice(seed))
        seen.add(state.scheme)
    assert seen == {MESSIAH, RIFTS, CLONES, BIOWEAPON}


def test_undo_does_not_redraw_the_unveiled_scheme(new):
    game = new(scheme=RAID)
    game.times(3, "twist")
    drawn = game("twist").scheme.name
    assert drawn not in str(game("undo"))
    game("end_turn")
    assert game("twist").scheme.name == drawn


def test_only_stacked_twists_carry_over_and_the_transforming_one_joins_them(game):
    for answer in ("Yes", "No", "No", "Yes", "No"):
        game("twist")
        game("answer", choice=answer)
    scheme = game("twist", unveiled="Open Rifts to Future Timelines").scheme
    assert (scheme.twists, scheme.stacked, scheme.loss.count) == (6, 3, 3)
    assert game.times(3, "twist").status == "playing"
    assert game("twist").status == "lost"
    assert game.refused("end_turn").forcible


def test_drain_stacks_a_twist_only_while_a_mutant_is_still_kidnapped(new):
    game = new(scheme=DRAIN)
    assert game("twist").sidekicks == 12
    game("claim")
    view = game("twist")
    assert (view.scheme.stacked, view.sidekicks) == (1, 11)
    game.times(2, "claim")
    assert game("twist").scheme.stacked == 1


def test_hire_stacks_a_twist_while_an_investigator_is_in_the_city(new):
    game = new(scheme=HIRE)
    assert [game("twist").scheme.stacked for _ in range(2)] == [0, 1]
    assert game("fight", enemy="Singularity Investigator #1").scores["Ana"].bystanders == 1


def test_raid_fills_the_bank_and_then_stacks(new):
    game = new(scheme=RAID)
    game.enter("A")
    assert game("twist").city[1].name == "A"
    assert game("twist").scheme.stacked == 1


@pytest.mark.parametrize("scheme", [HIRE, RAID])
def test_without_the_city_the_app_asks(new, scheme):
    game = new(scheme=scheme)
    assert not any(game("twist", city=False).city)
    assert game("answer", choice="Yes").scheme.stacked == 1


def test_the_extra_hero_and_group_are_unused_ones(new):
    for seed in range(5):
        view = unveiled(new, MESSIAH, seed=seed).view
        assert view.scheme.extra and view.scheme.extra not in view.setup.heroes
    game = unveiled(
        new, RIFTS, boxes=["Messiah Complex"], players=list("ABC"), villain_groups=["Acolytes", "Purifiers"]
    )
    assert game.view.scheme.extra == "Clan Yashida"
    assert "Gorgon" in [each.name for each in game.view.villains]
    assert game.refused("extra", name="Reavers").forcible


def test_a_messiah_card_that_is_not_bought_falls_at_the_end_of_the_turn(new):
    game = unveiled(new, MESSIAH)
    game("claim")
    assert game("end_turn").scheme.loss.count == 0
    for fallen in (1, 2, 3):
        assert game("twist").status == "playing"
        assert game("end_turn").scheme.loss.count == fallen
    assert game.view.status == "lost"


def test_evil_clones_count_in_the_city_and_once_escaped(new):
    game = unveiled(new, CLONES)
    game("answer", choice="4")
    view = game("answer", choice="Yes")
    assert ([each.attack for each in view.city[:2]], view.scheme.loss.count) == ([5, 5], 2)
    assert game("escape", enemy="Evil Clone #1").scheme.loss.count == 2
    assert game("twist").city[1].attack == 6
    assert game("fight", enemy="Evil Clone #2").scheme.loss.count == 2


def test_the_loss_counter_is_checked_after_a_correction_both_ways(new):
    game = unveiled(new, BIOWEAPON)
    game("answer", choice="9")
    assert game("answer", choice="5").scheme.loss.count == 14
    assert game("correct", key="tally", by=1).status == "lost"
    assert game("correct", key="tally", by=-1).status == "playing"


def test_portals_open_on_the_mastermind_and_then_from_the_bridge(new):
    game = new(scheme="Portals to the Dark Dimension")
    game.enter(*"ABCDE")
    view = game.times(3, "twist")
    assert (view.mastermind.attack, [each.attack for each in view.city]) == (9, [3, 3, 3, 4, 4])
    assert game.times(4, "twist").status == "lost"


def test_killbots_grow_with_the_twists(new):
    game = new(scheme="Replace Earth's Leaders with Killbots")
    assert game("bystander").city[0].attack == 3
    assert game("twist").city[0].attack == 4
    assert game.times(8, "bystander").status == "playing"
    assert game("bystander").status == "lost"


def test_bank_robbers_grow_with_their_hostages(new):
    game = new(scheme="Midtown Bank Robbery")
    game.enter("A", "B")
    assert game("twist").city[1].attack == 5
    assert game("escape", enemy="A").scheme.loss.count == 2
