"""The guided villain phase, and the base game's rules that came with it."""

import pytest

from tests.games.champions.playing import new_line

DEAL = "Deal 1 encounter card each, and reveal them"


def test_enemies_activate_in_player_order_each_with_its_sum(group):
    group.at(1)("begin")("give", item="first_player", player="Bo")("form", player="Ana", form="hero")
    group("add", card="Badoon Headhunter", player="Bo")("add", card="Badoon Warlord", player="Ana")
    group("add", card="Vendetta")("add", card="Oppressive Armada")("villain_phase")
    assert group.to_do == [
        "Drang schemes against Bo. SCH 1 + 1 amplify + boost. Threat:",
        "Badoon Headhunter schemes against Bo. SCH 2 + boost",
        "Drang attacks Ana. ATK 3 + boost",
        "Badoon Warlord attacks Ana. ATK 3",
        f"{DEAL}. Hazard: 1 more to Bo.",
    ]
    assert group.answers() == ["2", "3", "4", "5"]
    group.answer("2").answer("3")
    assert (group.board["scheme"]["threat"], group.board["barrage"]) == (4 + 4 + 5, 2)
    assert (group.answer("1").answers(), group.hit_points, group.board["barrage"]) == (list("0123"), [9, 9], 2)


def test_a_minion_from_an_encounter_card_waits_for_the_next_round(group):
    group.at(1, 1)("begin")("villain_phase").answer("1")("add", card="Badoon Sentry")
    assert (group.to_do, group.board["activations"]) == ([DEAL], 0)
    assert "due" in group.refused("activate").message
    assert (group("end_round").to_do, group("villain_phase").board["activations"]) == ([], 2)


@pytest.mark.parametrize(
    ("form", "status", "other"), [("hero", "stunned", "confused"), ("alter_ego", "confused", "stunned")]
)
def test_a_status_cancels_the_activation_and_what_follows_it(group, form, status, other):
    group.at(1, 1)("begin")("status", status=status)("status", status=other)
    if form == "hero":
        group("form", player="Ana", form=form)
    group("villain_phase").answer(f"Remove {status}")
    assert (group.board["villain"]["statuses"], group.board["barrage"], group.hit_points) == ([other], 1, [10])


def test_an_eliminated_players_minion_activates_only_once(group):
    group.at(1)("begin")("add", card="Badoon Sentry")("form", player="Ana", form="hero")("villain_phase")
    group("activate", amount=9)("activate", amount=1)
    assert (group.board["cards"][-1]["engaged"], group.board["activations"]) == ("Bo", 1)
    assert group.to_do[0] == "Clear away Ana’s cards. Move Badoon Sentry to Bo."


def test_healing_stops_at_a_maximum_that_can_be_changed(group):
    group.at(1)("begin")("damage", player="Ana", amount=2)
    assert group("recover", player="Ana", amount=3).hit_points[0] == 10
    assert group("correct", key="maximum:Ana", to=13)("recover", player="Ana", amount=9).hit_points[0] == 13
    assert group("correct", key="maximum:Ana", to=10).hit_points[0] == 10
    assert group("damage", amount=2)("recover", amount=5).board["villain"]["hit_points"] == 26
    assert group("add", card="Furnax")("damage", card="Furnax")("recover", card="Furnax", amount=4).left("Furnax") == 6


def test_an_attachment_leaves_with_its_minion_and_an_ally_with_its_player(group):
    group.at(1)("begin")("add", card="Blackjack O’Hare")("add", card="Blackjack’s Bazooka", host="Blackjack O’Hare")
    assert (group.board["cards"][-1]["attack"], group.board["villain"]["attack_now"]) == (3, 2)
    assert group("clear", card="Blackjack O’Hare").board["attachments"] == []
    group("add", card="Bug", kind="ally", start=2, player="Bo")("damage", card="Bug")
    assert (group.board["allies"][0]["left"], group.board["answers"]["no_minions"]) == (1, True)
    assert group("damage", player="Bo", amount=9).board["allies"] == []


@pytest.mark.parametrize(
    ("scenario", "threat", "danger"), [(1, 7, ""), (1, 8, "advances"), (2, 10, "loses"), (3, 6, "loses")]
)
def test_the_scheme_says_what_the_coming_threat_will_do(group, scenario, threat, danger):
    assert group.at(scenario)("begin")("threat", amount=threat).board["scheme"]["danger"] == danger


def test_set_up_names_obligations_nemeses_and_the_first_player(group):
    steps = group.at(1)("begin").steps
    assert steps["hit-points"].startswith("Set hit points: Ana 10, Bo 9 / Ana is first player.")
    assert all(name in steps["obligations"] for name in ("Wilt", "Crisis on Halfworld", "Furnax", "Blackjack"))


def test_the_headhunter_is_a_modular_set_only_outside_the_campaign(group):
    assert group.at(1).refused("begin", modular_set="Badoon Headhunter").rule == "campaign-cards"
    group("new", **{key: value for key, value in new_line(standalone=1).items() if key != "do"})
    assert (
        group("begin", modular_set="badoon headhunter")("add", card="Fugitive Recovery").left("Fugitive Recovery") == 8
    )
