"""The encounter cards of the Core Set and Agents of S.H.I.E.L.D. that change a number on the board."""

import pytest

from tests.games.champions.playing import card, new_line


@pytest.fixture
def game(group):
    def start(scenario, *cards, hero="Hulk", **arguments):
        """One player, in hero form, with these cards added from whichever set."""
        seats = [{"name": "Ana", "hero": hero}]
        group("new", game="champions-scenario", seed=1, scenario=scenario, players=seats, **arguments)
        group("form", player="Ana", form="hero")
        for name in cards:
            group("add", card=name, force=True)
        return group

    return start


def villain(game, field="hit_points"):
    return game.board["villain"][field]


def minions(game):
    return [(each["left"], each["attack"]) for each in game.board["cards"] if each["kind"] == "minion"]


def attached(game):
    return [each["name"] for each in game.board["attachments"]]


def alert(game):
    return game.board["tracked"][0]["count"]


def threat(game):
    return game.board["scheme"]["threat"]


def test_rhinos_suit_takes_damage_ahead_of_tough_and_charge_lasts_one_attack(game):
    rhino = game("rhino", "Armored Rhino Suit", "Charge")("status", status="tough")("damage", amount=4)
    assert attached(rhino) == ["Armored Rhino Suit", "Charge"]
    assert (villain(rhino("damage", amount=9)), villain(rhino, "statuses")) == (14, ["tough"])
    assert (villain(rhino, "attack_now"), villain(rhino("villain_phase")("activate"), "attack_now")) == (5, 2)
    assert attached(rhino) == []


@pytest.mark.parametrize(("damage", "statuses"), [(0, []), (1, ["stunned"])])
def test_the_sonic_converter_stuns_a_hero_that_it_hurts(game, damage, statuses):
    klaw = game("klaw", "Sonic Converter")("villain_phase")("activate", amount=damage)
    assert klaw.board["heroes"]["Ana"]["statuses"] == statuses


@pytest.mark.parametrize("name", ["Tiger Shark", "Moonstone"])
def test_a_minion_turns_tough_by_attacking(game, name):
    assert card(game("rhino", name)("villain_phase")("activate")("activate"), name)["statuses"] == ["tough"]


@pytest.mark.parametrize("name", ["Tiger Shark", "Moonstone"])
@pytest.mark.parametrize("tough", [False, True])
def test_a_minion_that_is_tough_gets_no_second_card(game, name, tough):
    rhino = game("rhino", name)
    if tough:
        rhino("status", card=name, status="tough")
    rhino("villain_phase")("activate")("activate")
    assert (f"Give {name} a tough status card" in rhino.notes) != tough


def test_upgraded_drones_strengthen_only_facedown_drones_while_in_play(game):
    ultron = game("ultron", "Advanced Ultron Drone", "Upgraded Drones", "Drone")
    assert minions(ultron) == [(2, 2), (4, 1), (2, 2)]
    assert minions(ultron("damage", card="Drone")("clear", card="Upgraded Drones")) == [(4, 1), (1, 1)]
    assert minions(ultron("clear", card="Advanced Ultron Drone")) == [(1, 1), (1, 1)]


def test_an_advanced_drone_is_a_drone_for_the_last_ultron(game):
    ultron = game("ultron", "Advanced Ultron Drone", expert_mode=True)("damage", amount=22)
    assert minions(ultron) == [(2, 2), (5, 2), (2, 2), (2, 2)]
    for name in ("Drone", "Drone 2", "Drone 3"):
        ultron("clear", card=name)
    assert "Drone" in ultron.refused("damage").message


def test_the_drone_factory_counts_drones_and_the_transmitter_feeds_it(game):
    ultron = game("ultron", "Drone Factory", "Program Transmitter")
    assert (ultron.left("Drone Factory"), len(minions(ultron))) == (6, 2)
    assert ultron("form", player="Ana", form="alter_ego")("villain_phase")("activate").left("Drone Factory") == 7


def test_vibranium_armor_and_orion_turn_tough_after_damage(game):
    rhino = game("rhino", "Vibranium Armor", "Orion")
    for _ in range(4):
        rhino("damage")("damage", card="Orion")
    assert (villain(rhino), villain(rhino, "statuses")) == (12, [])
    assert (rhino.left("Orion"), card(rhino, "Orion")["statuses"]) == (4, ["tough"])


def test_titania_hits_for_her_hit_points_and_upgrades_save_her_once(game):
    rhino = game("rhino", "Titania")("damage", card="Titania", amount=2)
    assert minions(rhino("add", card="Genetically Enhanced", host="Titania", force=True)) == [(7, 7)]
    rhino("add", card="Biomechanical Upgrades", host="Titania", force=True)
    assert minions(rhino("damage", card="Titania", amount=7)) == [(9, 9)]
    assert minions(rhino("damage", card="Titania", amount=9)) == []


@pytest.mark.parametrize(("minion", "scheme"), [("Yon-Rogg", "The Psyche-Magnitron"), ("01181", "Legions of Hydra")])
def test_a_minion_feeds_its_side_scheme(game, minion, scheme):
    assert game("rhino", minion, scheme)("villain_phase")("activate")("activate").left(scheme) == 5


def test_damage_to_nick_fury_calls_orion(game):
    assert "Orion" in game("rhino", "Acquire Infinity Formula", hero="Nick Fury")("damage", player="Ana").to_do[-1]


def test_black_widows_own_threat_comes_off_under_crisis(game):
    assert game("black_widow").board["actions"] == {}
    assert threat(game("black_widow", "Destroy Evidence")("act", action="attacked")) == 1


def test_mad_science_accelerates_for_each_aim_minion_and_a_stun_discards_the_scientist(game):
    widow = game("black_widow", "A.I.M. Grunt", "A.I.M. Scientist", "Mad Science")
    assert widow.board["phase_threat"] == 5
    assert widow("status", card="A.I.M. Scientist", status="stunned").board["phase_threat"] == 3


def test_heightened_reflexes_stop_two_of_each_of_four_hits(game):
    batroc = game("batroc", "Heightened Reflexes")
    assert [villain(batroc("damage", amount=amount)) for amount in (1, 3, 2, 4, 2)] == [8, 7, 7, 5, 3]


def test_the_embassy_answers_to_the_alert(game):
    batroc = game("batroc", "Embassy Guard", "Commandeer Security Office")
    assert alert(batroc("clear", card="Embassy Guard")) == 2
    assert alert(batroc("clear", card="Commandeer Security Office")) == 1
    assert threat(batroc("count", counter="alert", amount=3)("add", card="Embassy Patrol")) == 7
    assert "surge" in batroc("add", card="Embassy Guard").to_do[-1]
    assert batroc("add", card="Commandeer Security Office").board["phase_threat"] == 3


def test_minions_strike_at_the_captives_in_expert_mode(game):
    batroc = game("batroc", expert_mode=True)("threat", amount=-6)("threat", amount=-3)("act", action="leave")
    assert "Quickstrike: ATK 1. It attacks a captive" in batroc("add", card="Zaran").to_do[-1]


def test_batrocs_brigade_makes_every_enemy_tough(game):
    batroc = game("batroc", "Zaran", "Batroc’s Brigade", "Rapido")
    assert [each["statuses"] for each in (batroc.board["villain"], *batroc.board["cards"][::2])] == [["tough"]] * 3


def test_modok_loses_his_gear_as_he_gets_up(game):
    modok = game("modok", "Automated Mobile Unit", "Nanobots", "Reverse Engineering", "Focusing Crystal")
    assert (villain(modok), villain(modok("count", card="Reverse Engineering", amount=2), "attack_now")) == (15, 5)
    assert villain(modok("damage", amount=3)("villain_phase")("activate")) == 13
    assert (villain(modok("damage", amount=13)), villain(modok, "attack_now"), len(modok.board["cards"])) == (10, 1, 1)


def test_the_force_field_holds_five(game):
    modok = game("modok", "Psionic Force Field")
    assert [villain(modok("damage", amount=3)) for _ in range(3)] == [10, 10, 7]


def test_the_scientist_supreme_pierces_and_is_avenged_in_any_scenario(game):
    rhino = game("rhino", "Scientist Supreme", "Monica Rappaccini")("status", player="Ana", status="tough")
    full = rhino.hit_points[0]
    assert rhino("villain_phase")("activate")("activate", amount=2).hit_points == [full - 2]
    assert ("boost" in rhino.to_do[0], "boost" in rhino("clear", card="Scientist Supreme").to_do[1]) == (False, True)
    assert rhino("add", card="Diplomatic Immunity", force=True).board["phase_threat"] == 3


def test_songbird_has_two_boost_cards_and_rules_the_skies(game):
    assert "ATK 1 + 2 boosts" in game("rhino", "Songbird", "Rule the Skies")("villain_phase").to_do[1]
    assert villain(game("modok", "Rule the Skies"), "attack_now") == 2


def test_jolt_costs_threat_and_bystanders_can_be_counted(game):
    bolts = game("thunderbolts", "Jolt", "Innocent Bystanders")("clear", card="Jolt")
    assert (threat(bolts), bolts.left("Innocent Bystanders")) == (4, 4)


def test_the_sonic_bubble_takes_an_enemys_damage(game):
    rhino = game("rhino", "Sonic Bubble")("damage", amount=2)
    assert (villain(rhino), rhino.left("Sonic Bubble")) == (14, 1)
    assert villain(rhino("damage", amount=5)("damage")) == 13


def test_the_reaction_runs_away_even_if_tough_stops_the_damage(game):
    rhino = game("rhino", "50152", "Runaway Nuclear Reaction")("status", card="Radioactive Man", status="tough")
    assert rhino("damage", card="Radioactive Man", amount=4).left("Runaway Nuclear Reaction") == 9
    assert rhino("damage", card="Radioactive Man").answers() == ["10 each", "By hand"]


def test_missiles_follow_an_attack_and_the_leaper_costs_a_card(game):
    rhino = game("rhino", "Heat-Seeking Missiles", "50161")
    assert "discard a card" in rhino.to_do[0]
    assert rhino("villain_phase")("activate").answers() == ["2 to the hero", "By hand"]
    assert rhino.left("Heat-Seeking Missiles") == 3


def test_the_villain_phase_recalls_threat_that_the_board_cannot_count(game):
    assert "for each encounter card revealed" in game("black_widow", "Destroy Evidence")("villain_phase").to_do[0]
    assert "add 2 threat" in game("thunderbolts", "Innocent Bystanders", expert_mode=True)("villain_phase").to_do[0]


def test_citizen_vs_later_activations_say_that_he_heals(group):
    group("new", game="champions-scenario", seed=1, scenario="thunderbolts", players=new_line()["players"])
    assert sum("he heals 4" in each for each in group("villain_phase").to_do) == 2
