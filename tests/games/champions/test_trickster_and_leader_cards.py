"""What the board does for the cards of Trickster Takeover, Civil War and Synthezoid Smackdown."""

import pytest

from tests.games.champions.playing import card

PLAYERS = [{"name": "Ana", "hero": "Thor"}, {"name": "Bo", "hero": "Hulk"}]


def start(group, scenario, **arguments):
    return group("new", game="champions-scenario", seed=1, scenario=scenario, players=PLAYERS, **arguments)


def villain(group):
    return group.board["villain"]


def count(group, key):
    return next(each["count"] for each in group.board["tracked"] if each["key"] == key)


def attached(group):
    return [each["name"] for each in group.board["attachments"]]


def attacks_ana(group):
    return group("form", player="Ana", form="hero")("villain_phase")


def activation(group):
    return next(each for each in group.to_do if "Damage taken" in each or "Threat:" in each)


@pytest.mark.parametrize("expert", [False, True])
def test_the_crown_ulik_and_puppet_master_are_stronger_in_expert_mode(group, expert):
    start(group, "enchantress", expert_mode=expert)
    for name in ("Crown of the Enchantress", "Ulik", "Puppet Master"):
        group("add", card=name)
    assert ("stalwart" in villain(group)["statuses"]) == expert
    assert ("tough" in card(group, "Ulik")["statuses"]) == expert
    assert group.left("Puppet Master") == (4 if expert else 2)


def test_future_of_despair_charms_only_when_it_is_revealed(group):
    start(group, "enchantress")("damage", amount=30)
    assert (group.left("Future of Despair"), count(group, "charm_1")) == (10, 0)
    assert "stalwart" in villain(group)["statuses"]
    assert "stalwart" not in villain(group("clear", card="Future of Despair"))["statuses"]
    assert count(group("add", card="Future of Despair"), "charm_1") == 1


def test_the_crown_and_a_lackey_give_charms(group):
    start(group, "enchantress")("add", card="Crown of the Enchantress")("form", player="Ana", form="hero")
    assert count(group("add", card="Enthralled Lackey", player="Ana").answer("0"), "charm_1") == 1
    group("villain_phase")("activate", amount=0)("activate", amount=0)("activate", amount=2)
    assert (count(group, "charm_1"), count(group, "charm_2")) == (3, 1)


def test_a_brute_is_larger_beside_an_enthralled_player(group):
    start(group, "enchantress")("add", card="Enthralled Brute", player="Ana")("count", counter="charm_1", amount=5)
    assert group.left("Enthralled Brute") == 7
    assert group("engage", card="Enthralled Brute", player="Bo").left("Enthralled Brute") == 4
    assert group("villain_phase")("end_round").to_do[0].startswith("Ana: use your Trance")


def test_a_freed_minion_can_be_added_as_an_ally(group):
    start(group, "enchantress")("add", card="Titania")("clear", card="Titania")("add", card="Titania", player="Bo")
    assert [(each["left"], each["engaged"]) for each in group.board["allies"]] == [(5, "Bo")]


def test_defeats_give_shatter_and_synergy_up_to_the_limit(group):
    start(group, "god_of_lies")("add", card="Door Between Worlds")
    assert group.left("Door Between Worlds") == 7
    for _ in range(3):
        group("add", card="Laufey")("clear", card="Laufey")
    assert (count(group, "shatter"), count(group, "unified_front")) == (9, 2)
    assert "shattered illusion" in group.refused("damage", card="Loki, God of Lies").message
    assert group("damage", amount=30).left("Loki, God of Lies") == 21


def test_the_player_phase_is_finished_after_the_worlds_collide(group):
    start(group, "god_of_lies")("damage", player="Ana", amount=30)("damage", player="Bo", amount=30)
    assert (group.board["outcome"], group.to_do[-1][:19]) == (None, "Defeat Loki himself")
    assert "No threat" in group.refused("threat", card="Worlds Collide", amount=-1).message
    assert group("villain_phase").board["outcome"] == "lost"


def test_iron_mans_tech(group):
    start(group, "iron_man")("add", card="Mark V Helmet")("add", card="Mark V Armor")
    assert (villain(group)["scheme_now"], set(villain(group)["statuses"])) == (3, {"tough", "stalwart"})
    assert villain(group("add", card="Rocket Boots")("add", card="Powered Gauntlets"))["scheme_now"] == 4
    group("damage", amount=9)("damage", amount=4)
    assert "Mark V Armor" in attached(group)
    assert "Mark V Armor" not in attached(group("damage", amount=4))
    assert villain(group)["hit_points"] == 24


def test_avengers_share_keywords_and_drafted_needs_a_minion(group):
    start(group, "iron_man")("add", card="Drafted")
    assert attached(group) == []
    for name in ("Earth’s Mightiest Heroes", "Doc Samson", "Wasp", "Bullseye"):
        group("add", card=name)
    assert ("guard" in card(group, "Wasp")["traits"], "guard" in card(group, "Bullseye")["traits"]) == (True, False)
    group("add", card="Drafted", host="Bullseye")
    assert (group.left("Bullseye"), "guard" in card(group, "Bullseye")["traits"]) == (5, True)


def test_the_unregistered_are_hunted(group):
    start(group, "captain_marvel")("add", card="Cape-Killer", player="Ana")("clear", card="Alpha Flight Station")
    assert (card(group, "Cape-Killer")["attack"], count(group, "energy")) == (2, 3)
    assert card(group("add", card="Unregistered Super", player="Ana"), "Cape-Killer")["attack"] == 4
    group("threat", amount=10)("form", player="Bo", form="hero")("add", card="Government Contractor")
    assert (group.hit_points, "2 damage" in " ".join(group.to_do)) == ([14, 16], False)


def test_the_shield_changes_hands(group):
    start(group, "captain_america")("damage", amount=3, piercing=True)
    assert villain(group)["hit_points"] == 28
    assert "retaliate 1" not in villain(group("give", item="shield", player="Ana"))["traits"]
    attacks_ana(group)("activate", amount=1)
    assert ("retaliate 1" in villain(group)["traits"], "tough" in villain(group)["statuses"]) == (True, True)


def test_the_shield_returns_from_an_eliminated_hero(group):
    start(group, "captain_america")("give", item="shield", player="Ana")("damage", player="Ana", amount=14)
    assert attached(group) == ["Cap’s Shield"]


def test_a_defeated_avenger_boosts_the_leader_once(group):
    start(group, "captain_america")("add", card="Falcon")("clear", card="Falcon")("threat", amount=10)
    assert "2 boosts" in activation(attacks_ana(group))
    assert "Undefended" in activation(group)
    assert "2 boosts" not in activation(group("activate", amount=0))


def test_spider_womans_sets(group):
    start(group, "spider_woman")("count", counter="skill", amount=5)("add", card="Neighborhood Hero")
    assert (count(group, "skill"), group.left("Neighborhood Hero")) == (3, 6)
    group("add", card="Daredevil")("add", card="Defend Hell’s Kitchen")("add", card="The Defenders")
    assert "Daredevil" in group.refused("threat", card="Defend Hell’s Kitchen", amount=-1).message
    group("add", card="Resistance Fighter", host="Daredevil")
    daredevil = card(group, "Daredevil")
    assert (daredevil["left"], "stalwart" in daredevil["statuses"], "guard" in daredevil["traits"]) == (7, True, True)
    assert "tough" in villain(group("add", card="Darkforce"))["statuses"]
    assert "Darkforce" not in attached(group("villain_phase")("activate", amount=2))


def test_she_hulk_hurts_a_new_hero_and_spends_her_attachments(group):
    attacks_ana(start(group, "she_hulk")("add", card="Focused Rage"))
    assert group.hit_points == [13, 18]
    assert attached(group("activate", amount=0)) == ["Focused Rage"]
    assert attached(group("activate", amount=2)) == []


def test_density_control_makes_vision_dense_for_his_attack(group):
    attacks_ana(start(group, "vision")("add", card="Density Control"))
    assert "ATK 1 + 1 Density Control" in activation(group)
    assert attached(group("activate", amount=0)) == ["Dense"]


def test_tough_goes_before_intangible(group):
    start(group, "vision")("act", action="mass")("status", status="tough")("damage", amount=1)("damage", amount=3)
    assert villain(group)["hit_points"] == 26


def test_a_freed_ally_is_offered_only_after_its_minion(group):
    def kinds():
        return [each["kind"] for each in group.board["offers"] if each["name"] == "Titania"]

    start(group, "enchantress")
    assert kinds() == ["minion"]
    group("add", card="Titania")("clear", card="Titania")
    assert kinds() == ["ally"]


def test_iron_man_stops_asking_for_his_attachment(group):
    def asked():
        return "started with" in " ".join((*group.to_do, *(each["text"] for each in group.board["warnings"])))

    start(group, "iron_man")
    assert asked()
    group("add", card="Mark V Armor")
    assert not asked()
