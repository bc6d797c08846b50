"""What the board does for the encounter cards of the NeXt Evolution box."""

import pytest

from tests.games.champions.playing import card

PLAYERS = [{"name": "Ana", "hero": "Cable"}, {"name": "Bo", "hero": "Hulk"}]


def start(group, scenario, **arguments):
    group("new", game="champions-scenario", seed=1, scenario=scenario, players=PLAYERS, **arguments)
    return group("form", player="Ana", form="hero")


def on_the_run(group, villain="Arclight"):
    group("new", game="champions-scenario", seed=1, scenario="on_the_run", players=PLAYERS)
    return group("own_draw", key="captor", value=villain)("form", player="Ana", form="hero")


def test_routed_villains_feed_side_schemes_and_pushed_to_the_limit(group):
    assert start(group, "morlock_siege")("add", card="By Any Means").left("By Any Means") == 3
    assert "steady" in group("damage", amount=99)("add", card="Pushed to the Limit").board["villain"]["traits"]
    group("damage", amount=99)("status", status="stunned")("add", card="Pushed to the Limit")
    assert group.board["villain"]["statuses"] == ["stalwart"]
    assert group("add", card="Territorial Control").left("Territorial Control") == 4 + 2 * 2


def test_a_marauder_minion_offers_its_choice_and_room_for_the_larger_attack(group):
    on_the_run(group)("add", card="Vertigo", player="Ana")("villain_phase")("activate", amount=0)
    assert "Stun one of your characters, or she has +2 ATK" in group.to_do[0]
    assert group.answers() == ["0", "1", "2"]
    group("skip_activations")("end_round")("add", card="Mutant Slayers")("add", card="Harpoon", player="Ana")
    assert "Quickstrike: ATK 2. Take 2 indirect damage" in group.to_do[-1]


def test_the_campaigns_marauders_screen_the_captor_too(group):
    on_the_run(group)("add", card="Scrambler", player="Ana", force=True)
    assert "steady" in card(group, "Scrambler")["traits"]
    assert group("villain_phase").to_do[0].startswith("Arclight schemes against Ana")


def test_pure_force_has_the_icons_of_whoever_is_in_play(group):
    on_the_run(group, "Chimera")("add", card="Pure Force")("add", card="Blockbuster")
    assert (group.board["amplify"], group.board["scheme"]["locked"]) == (1, True)
    assert not group("clear", card="Blockbuster").board["scheme"]["locked"]


def test_favored_weapon_and_get_nasty_add_to_an_attack(group):
    on_the_run(group)("add", card="Harpoon")("add", card="Favored Weapon", host="Harpoon")("add", card="Get Nasty")
    assert (card(group, "Harpoon")["attack"], group.board["villain"]["attack_now"]) == (2 + 1 + 1, 1)
    assert "piercing" in card(group, "Harpoon")["traits"]


def test_hidden_in_the_clutter_takes_damage_until_it_has_three(group):
    on_the_run(group)("add", card="Hidden in the Clutter")("status", status="tough")
    group("damage", amount=2)("damage", amount=5)
    assert (group.board["villain"]["hit_points"], "Arclight attacks whoever" in group.notes) == (20, True)
    assert group.board["villain"]["statuses"] == ["tough"]
    assert group("damage", amount=1, piercing=True).board["villain"]["hit_points"] == 19


def test_the_force_field_goes_only_when_it_stops_two(group):
    on_the_run(group)("add", card="Telekinetic Force Field")("damage", amount=1)("damage", amount=2)
    assert group("damage", amount=3).board["villain"]["hit_points"] == 17


def test_head_of_steam_retaliates_for_the_momentum(group):
    assert "retaliate 2" in start(group, "juggernaut")("add", card="Head of Steam").board["villain"]["traits"]
    assert "has surge" in group("add", card="Making Green")("add", card="Creeping Willow").notes


def test_a_sinister_soldier_grows_with_the_superpowers(group):
    start(group, "mister_sinister")("add", card="Sinister Soldier")("threat", amount=8)
    assert (card(group, "Sinister Soldier")["attack"], card(group, "Sinister Soldier")["scheme"]) == (3, 3)


def test_a_thrown_object_lasts_for_one_attack(group):
    start(group, "stryfe", modular_sets=["Super Strength"])("add", card="Thrown Object")("villain_phase")
    assert group.board["villain"]["attack_now"] == 0 + 1 + 3
    assert group("activate", amount=4).board["villain"]["attack_now"] == 1


def test_stryfes_answers_allow_for_a_hand(group):
    assert start(group, "stryfe")("villain_phase").answers(1)[-1] == "8"


def test_mental_transferal_waits_for_damage_that_stryfe_takes(group):
    start(group, "stryfe")("add", card="Mental Transferal")("status", status="tough")
    assert "Transferal" not in group("damage", amount=4).notes
    assert "Whoever has Mental Transferal takes 2 damage" in group("damage", amount=2).notes


@pytest.mark.parametrize(("minion", "words"), [("Tempo", "2 cards from your deck"), ("Samurai", "charge counter")])
def test_an_insurgent_arrives_tough_and_recalls_its_response(group, minion, words):
    start(group, "stryfe")("add", card="Mutant Insurrection")("add", card=minion, player="Ana")
    assert card(group, minion)["statuses"] == ["tough"]
    assert words in group("villain_phase")("activate")("activate", card=minion).notes
