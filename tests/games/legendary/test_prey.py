import pytest


def test_the_prey_is_finished_after_the_victims_new_hand_with_no_ambush(game):
    game("enter", villain="Skullbuster", prey_on="Ana")
    view = game("end_turn")
    assert game.said("draw your new hand", "Finishes the Prey on Ana", "enters the Sewers, with no Ambush", "Bo's turn")
    assert (view.city[0].bystanders, view.question) == (0, None)


def test_coming_back_can_cause_an_escape(game):
    game("enter", villain="Bonebreaker", prey_on="Ana")
    game.enter(*"ABCDE")
    assert game("end_turn").escaped == 1


@pytest.mark.parametrize(("villain", "victim"), [("Bonebreaker", "Ana"), ("Leper Queen", "Bo")])
def test_counts_pick_the_fewest_or_the_most(game, villain, victim):
    game.enter(villain)
    assert game("prey", enemy=villain, counts={"Ana": 1, "Bo": 2}).preying[victim] == [villain]


def test_the_current_player_settles_a_tie_at_zero(new):
    game = new(players=["Ana", "Bo", "Cy"])
    game.enter("Bonebreaker")
    counts = {"Ana": 1, "Bo": 0, "Cy": 0}
    assert game.refused("prey", enemy="Bonebreaker", counts=counts, player="Ana").forcible
    assert game("prey", enemy="Bonebreaker", counts=counts).question.options == ("Bo", "Cy")
    assert game("answer", choice="Cy").preying["Cy"] == ["Bonebreaker"]
    assert not any(game("undo").city)


def test_the_app_does_not_guess_what_an_unknown_card_compares(game):
    game.enter("A")
    assert "fewest or on the most" in game.refused("prey", enemy="A", counts={"Ana": 1, "Bo": 2}).message
    assert game("prey", enemy="A", counts={"Ana": 1, "Bo": 2}, on="most").preying["Bo"] == ["A"]


def test_prey_works_without_the_city(game):
    game("enter", villain="Bonebreaker", city=False)
    assert game("answer", choice="Ana").preying["Ana"] == ["Bonebreaker"]
    view = game("end_turn", city=False)
    assert game.said("Finishes the Prey")
    assert not any(view.city) and not view.hunters


def test_ending_the_turn_drops_an_open_question_with_a_note(game):
    game.enter("Bonebreaker")
    assert game("end_turn").question is None
    assert game.said("Left unanswered")


def test_lady_deathstrike_returns_to_her_space(game):
    game("strike", prey_on="Ana")
    view = game("end_turn")
    assert game.said("two Wounds", "return it to the Mastermind space")
    assert not any(view.city) and not view.hunters


def test_she_loses_a_tactic_when_fought_while_preying(game):
    game("strike", prey_on="Bo")
    view = game("fight", enemy="Lady Deathstrike", tactic="Cybernetic Healing Factor")
    assert (view.mastermind.tactics_left, view.preying["Bo"]) == (3, [])


def test_at_home_she_heals(game):
    view = game("fight", enemy="Lady Deathstrike", tactic="Cybernetic Healing Factor")
    assert (view.mastermind.tactics_left, view.scores["Ana"].vp) == (4, 4)


@pytest.mark.parametrize("epic", [False, True])
def test_a_second_strike_finishes_and_only_the_epic_side_preys_again(new, epic):
    game = new(epic=epic)
    game("strike", prey_on="Bo")
    assert bool(game("strike").question) == epic
    assert game.said("Finishes the Prey on Bo")


def test_prey_on_the_weak_finishes_all_and_ambushes_again(game):
    game("enter", villain="Bonebreaker", prey_on="Bo")
    view = game("fight", enemy="Lady Deathstrike", tactic="Prey on the Weak")
    assert (view.city[0].name, view.question.subject) == ("Bonebreaker", "Bonebreaker #1")


def test_the_relentless_assassin_preys_on_another_player(game):
    assert game("fight", enemy="Lady Deathstrike", tactic="Relentless Assassin").preying["Bo"] == ["Lady Deathstrike"]


def test_pretty_boy_may_leave_the_pile_to_prey_again(game):
    game("enter", villain="Pretty Boy", prey_on="Bo")
    game("fight", enemy="Pretty Boy")
    game("answer", choice="Yes")
    view = game("answer", choice="Ana")
    assert (view.preying["Ana"], view.scores["Ana"].vp) == (["Pretty Boy"], 0)


def test_skullbuster_robs_his_victims_pile(game):
    game("rescue", count=3, player="Bo")
    view = game("enter", villain="Skullbuster", prey_on="Bo")
    assert (view.hunters[0].bystanders, view.scores["Bo"].bystanders) == (3, 1)
