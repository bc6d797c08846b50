"""Encounter cards of Sinister Motives and Mutant Genesis that change the board. The values come from the cards."""

import pytest

from tests.games.champions.playing import new_line


@pytest.fixture
def game(group):
    def start(scenario, *sets, **arguments):
        arguments |= {"modular_sets": list(sets)} if sets else {}
        seats = new_line()["players"]
        return group("new", game="champions-scenario", seed=1, scenario=scenario, players=seats, **arguments)

    return start


def tile(table, card):
    return next(each for each in table.board["cards"] if each["id"] == card)


def counted(table):
    return table.board["tracked"][0]["count"]


def warnings(table):
    return " ".join(each["text"] for each in table.board["warnings"])


def villains(table):
    return [each["id"] for each in table.board["cards"] if each["kind"] == "villain"]


def attacking(table):
    return table("form", player="Ana", form="hero")("villain_phase")


def test_sandmans_cards_count_the_sand_and_make_it_surge(game):
    table = game("sandman")("add", card="Sand Clone")("add", card="Tidal Sands")
    assert (tile(table, "Sand Clone")["attack"], table.left("Tidal Sands")) == (4, 2 + 4)
    assert counted(table("damage", card="Sand Clone", amount=3)) == 5
    assert counted(table("add", card="Dirt Trap")("threat", card="Dirt Trap", amount=-1)) == 7
    table("add", card="Sand Form")("damage", amount=5)
    assert (table.board["villain"]["hit_points"], counted(table), table.board["attachments"]) == (32, 8, [])


def test_guard_the_bell_tower_silences_it(game):
    table = game("venom")("damage")("count", counter="chime", amount=6)("add", card="Guard the Bell Tower")
    assert (counted(table), table("damage").board["villain"]["hit_points"]) == (0, 33)
    assert "Guard the Bell Tower" in table.refused("count", counter="chime").message


def test_a_mirage_stops_damage_once_and_fools_paradise_scores(game):
    table = game("mysterio")("add", card="Masterful Mirage")("damage", amount=5)("damage", amount=2)
    assert table.board["villain"]["hit_points"] == 28
    table("add", card="Fool’s Paradise")("clear", card="Fool’s Paradise")
    assert [each["victory"] for each in table.board["victory_display"]] == [1]


def test_guerrilla_tactics_count_every_enemy(game):
    table = game("sinister_six", expert_mode=True)("add", card="Life-Size Decoy")
    assert "tough" in tile(table, "Life-Size Decoy")["statuses"]
    assert table("add", card="Coordinated Effort").board["phase_threat"] == 2 + 4
    assert table("add", card="Hidden in Shadow").board["hazard"] == 4
    villain = table("add", card="Teamwork Makes the Dream Work")("add", card="Heightened Morale").board["villain"]
    assert (villain["attack_now"] - villain["attack"], villain["scheme_now"] - villain["scheme"]) == (1 + 3, 1)
    assert tile(table, "Life-Size Decoy")["attack"] == 1


@pytest.mark.parametrize("card", ["Taunting Presence", "Brute Force Barricade"])
def test_light_at_the_end_can_be_locked(game, card):
    table = game("sinister_six")("add", card=card)
    assert card in table.refused("threat", card="Light at the End", amount=-1).message
    assert table("clear", card=card)("threat", card="Light at the End", amount=-1).left("Light at the End") == 29


def test_the_last_of_the_six_takes_his_attachments_with_him(game):
    table = game("sinister_six")("add", card="Team Leader")("add", card="Hidden in Shadow")
    for name in villains(table):
        table("clear", card=name)
    table("damage", amount=10)
    assert (table.board["scheme"]["locked"], table.board["hazard"]) == (False, 0)


def test_a_villain_whom_a_treachery_names_does_not_take_the_active_counter(game):
    table = game("sinister_six")
    active = table.board["villain"]["name"]
    table("act", action=next(each for each in table.board["actions"] if each.startswith("enter:")))
    assert (table.board["villain"]["name"], len(villains(table))) == (active, 3)


def test_a_symbiote_environment_strengthens_the_symbiotes(game):
    table = game("venom_goblin")("add", card="Symbiotic Monstrosity")("add", card="Symbiotic Thrall")
    assert (table.left("Symbiotic Monstrosity"), "Patrol" in warnings(table)) == (6, False)
    table("add", card="Festering Mass")("form", player="Ana", form="hero")("add", card="Symbiotic Berserker")
    assert (table.left("Symbiotic Monstrosity"), "Patrol" in warnings(table)) == (9, True)
    assert "Quickstrike: ATK 3" in table.notes
    assert table("clear", card="Festering Mass").left("Symbiotic Monstrosity") == 6
    assert table("threat", amount=20).left("Symbiotic Monstrosity") == 9


def test_bombs_are_spent_and_ionic_boots_add_threat(game):
    table = attacking(game("rhino", "Goblin Gear", "Osborn Tech")("add", card="Smoke Bombs")("add", card="Ionic Boots"))
    threat = table.board["scheme"]["threat"]
    table("activate", amount=1)
    assert (table.left("Smoke Bombs"), table.board["scheme"]["threat"]) == (1, threat + 2)
    assert "cheapest event" in table.notes


def test_doctor_octopus_spreads_threat_and_electro_bites_as_he_engages(game):
    table = game("klaw", "Sinister Assault")("add", card="Doctor Octopus")("villain_phase")
    threat, side = table.board["scheme"]["threat"], table.left("Defense Network")
    table("activate", card="Doctor Octopus", amount=2)
    assert (table.board["scheme"]["threat"], table.left("Defense Network")) == (threat + 3, side + 1)
    assert "Bo: discard from your deck" in table("add", card="Electro", player="Bo").notes


def test_the_lizard_and_his_research_heal(game):
    table = game("rhino")("add", card="The Lizard", force=True)("add", card="Regenerative Research", force=True)
    table("damage", card="The Lizard", amount=3)("damage", amount=3)("villain_phase")
    assert (table.left("The Lizard"), table.board["villain"]["hit_points"]) == (4, 26)


def test_the_heist_moves_threat_and_the_train_leaves(game):
    table = game("sandman")("add", card="Henchmen Heist", force=True)("add", card="Off the Rails", force=True)
    assert table("threat", card="Henchmen Heist", amount=-2).board["scheme"]["threat"] == 4 + 2
    assert table("villain_phase").left("Off the Rails") == 6
    assert "Off the Rails leaves the game" in table("end_round")("villain_phase").notes


def test_mystique_copies_the_villain_and_the_brotherhood_strikes_at_once(game):
    table = game("sabretooth")("add", card="Adamantium Claws")("add", card="Mystique")
    assert (tile(table, "Mystique")["attack"], tile(table, "Mystique")["scheme"]) == (3, 1)
    assert "nobody can attack the villain" in warnings(table)
    table("form", player="Ana", form="hero")("add", card="The Brotherhood")
    assert "Quickstrike: ATK 2" in table("add", card="Toad").notes
    table("add", card="Homo Superior", host="Toad")
    assert (table.left("Toad"), list(tile(table, "Toad")["statuses"])) == (8, ["tough"])


def test_adaptive_armor_adds_hit_points_while_it_lasts(game):
    table = game("project_wideawake")("add", card="Adaptive Armor")
    assert table.board["villain"]["hit_points"] == 40
    assert table("clear", card="Adaptive Armor").board["villain"]["hit_points"] == 32


def test_master_molds_sentinels_guard_and_a_barrier_comes_back(game):
    table = game("master_mold")("add", card="Sentinel Mark II")("add", card="Energy Barrier", host="Sentinel Mark II")
    assert "Guard: Ana" in warnings(table)
    assert table("damage", card="Sentinel Mark II").left("Sentinel Mark II") == 2
    assert "tough" in tile(attacking(table)("activate", card="Sentinel Mark II"), "Sentinel Mark II")["statuses"]


def test_under_siege_counts_the_brotherhood(game):
    assert game("mansion_attack")("add", card="Mystique")("add", card="Under Siege").left("Under Siege") == 6


def test_magnetos_gear_wards_off_status_cards_and_damage(game):
    table = game("magneto")("damage")("add", card="Magneto’s Helmet")("status", status="stunned")
    assert "Helmet" in table.refused("status", status="confused").message
    table("damage", amount=11)("add", card="Magnetic Bubble")("damage", amount=7)
    assert "8 of 8" in table("damage").notes
    assert (table.board["villain"]["hit_points"], len(table.board["attachments"])) == (36 - 11, 1)


def test_acolytes_gain_guard_and_senyaka_pierces(game):
    table = game("magneto")("add", card="Senyaka")("add", card="The Acolytes")("status", player="Ana", status="tough")
    assert "Guard: Ana" in warnings(table)
    before = table.hit_points[0]
    assert attacking(table)("activate", card="Senyaka", amount=3).hit_points[0] == before - 3


def test_a_cards_caution_is_in_sight_until_it_leaves(app):
    app.load(new_line(game="champions-scenario", scenario="sabretooth"), {"do": "add", "card": "Mystique"})
    app.click("Board page")
    assert app.shows("Mystique: nobody can attack the villain.")
    app.press("Ctrl+Z")
    assert not app.shows("nobody can attack")


def test_snitches_turns_the_villains_attack_on_venom(game):
    table = attacking(game("mysterio")("add", card="Snitches Get Stitches", force=True))
    assert "the ally Venom" in table.to_do[0]


@pytest.mark.parametrize(("activations", "ambush"), [(1, True), (2, False)])
def test_the_last_of_the_six_is_replaced_only_if_an_activation_is_to_come(game, activations, ambush):
    table = game("sinister_six")("damage", amount=20)("damage", amount=20)("villain_phase")
    for _ in range(activations):
        table("activate", amount=0)
    assert bool(table("damage", amount=20).board["villain"]["hit_points"]) == ambush


def test_threat_that_the_board_has_placed_is_not_asked_for_again(game):
    table = game("venom")("add", card="Ionic Boots", force=True)("add", card="Henchmen Heist", force=True)
    threat = attacking(table).board["scheme"]["threat"]
    table("activate", amount=1)("threat", card="Henchmen Heist", amount=-1)
    assert table.board["scheme"]["threat"] == threat + 3
    assert not any("main scheme" in each for each in table.to_do)
