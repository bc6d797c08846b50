"""What the board does by itself in the scenarios that have rules of their own."""

import pytest

from assistant.games.champions.rules import facts
from assistant.games.champions.rules.boxes import Box
from tests.games.champions.playing import new_line


@pytest.fixture
def game(group):
    def start(scenario, players=2, **arguments):
        seats = new_line(players)["players"]
        return group("new", game="champions-scenario", seed=1, scenario=scenario, players=seats, **arguments)

    return start


def villain(game):
    return game.board["villain"]["name"], game.board["villain"]["hit_points"]


def counter(game, key):
    return next(each["count"] for each in game.board["tracked"] if each["key"] == key)


def cards(game, kind):
    return [card for card in game.board["cards"] if card["kind"] == kind]


def test_klaw_gains_and_loses_the_immortal_hit_points(game):
    klaw = game("klaw")("form", player="Ana", form="hero")("villain_phase")
    assert "ATK 0 + 2 boosts" in klaw.to_do[0]
    assert (klaw.left("Defense Network"), villain(klaw("damage", amount=24))) == (4, ("Klaw", 46))
    assert villain(klaw("threat", card="The “Immortal” Klaw", amount=-6)) == ("Klaw", 36)


def test_the_last_ultron_hides_behind_stronger_drones(game):
    ultron = game("ultron", expert_mode=True)("damage", amount=44)
    assert [(card["left"], card["attack"]) for card in cards(ultron, "minion")] == [(2, 2)] * 4
    assert "Drone" in ultron.refused("damage").message


def test_norman_osborn_turns_damage_into_lost_infamy(game):
    norman = game("risky_business")("damage", amount=3)
    assert (villain(norman), counter(norman, "infamy")) == (("Norman Osborn", 28), 1)
    assert (villain(norman("damage", amount=9)), counter(norman, "madness")) == (("Green Goblin", 28), 4)
    assert counter(norman("villain_phase").answer("Done"), "madness") == 3


def test_the_wrecking_crew_follow_their_side_schemes(game):
    crew = game("the_wrecking_crew")("status", status="tough")("threat", card="Pile It On!", amount=5)("villain_phase")
    assert (villain(crew), crew.board["scheme"]["threat"], crew.left("Wrecker")) == (("Piledriver", 22), 1, 28)
    assert cards(crew, "villain")[0]["statuses"] == ["tough"]
    assert crew("activate", amount=2).left("Pile It On!") == 3
    assert "dearest" in crew.notes
    assert villain(crew("damage", card="Piledriver", amount=22)) == ("Wrecker", 28)
    assert len(cards(crew, "side_scheme")) == 3
    assert "Standard" not in crew.setup["encounter_sets"]


def test_kang_splits_the_players_and_brings_them_back(game):
    kang = game("the_once_and_future_kang")("add", card="Kang’s Dominion")
    assert "Dominion" in kang.refused("damage").message
    kang("clear", card="Kang’s Dominion")("damage")("damage", amount=24)
    assert kang.board["outcome"] is None
    kang("villain_phase")
    (other,), (scheme,) = cards(kang, "villain"), cards(kang, "main_scheme")
    assert (villain(kang)[1], other["left"], other["engaged"], scheme["maximum"]) == (18, 18, "Bo", 9)
    assert kang("activate", amount=0)("activate", amount=9).left(scheme["id"]) == scheme["left"] + 9
    kang("damage")("damage", amount=18)("end_round")
    assert (villain(kang), kang.left("Kang’s Dominion")) == (("Kang", 40), 6)


def test_tower_defense_has_two_of_everything(game):
    tower = game("the_tower_defense")("villain_phase")
    assert (villain(tower), tower.board["scheme"]["threat"]) == (("Proxima Midnight", 18), 4)
    assert tower.left("The Armies of Thanos") == 4
    assert (counter(tower("threat", amount=8), "tower"), tower.board["scheme"]["threat"]) == (12, 0)
    assert villain(tower("damage", amount=18)) == ("Proxima Midnight", 0)
    assert villain(tower("damage", card="Corvus Glaive", amount=16)) == ("Proxima Midnight", 24)
    assert tower.left("Corvus Glaive") == 22


def test_hela_returns_stronger(game):
    hela = game("hela")("damage", amount=16)
    assert (villain(hela), hela.board["outcome"]) == (("Hela", None), None)
    assert "Garm" in hela.refused("threat", card="Gnipahellir", amount=-4).message
    hela("clear", card="Garm")("threat", card="Gnipahellir", amount=-4)
    assert (villain(hela), hela.board["villain"]["attack"], hela.left("Skurge")) == (("Hela", 20), 2, 10)


def test_the_sinister_six_pass_the_counter_only_after_damage(game):
    six = game("sinister_six")("form", player="Ana", form="hero")("form", player="Bo", form="hero")("villain_phase")
    first, (second, _) = villain(six), cards(six, "villain")
    assert villain(six("activate", amount=0)) == first
    assert villain(six("activate", amount=1))[0] == second["name"]
    six("threat", card="Light at the End", amount=-99)
    assert (len(cards(six, "villain")), six.left("Light at the End"), six.board["outcome"]) == (3, 25, None)


def test_the_glider_goes_to_the_least_threat(game):
    goblin = game("venom_goblin")("villain_phase")("activate", amount=2)
    assert (goblin.board["scheme"]["name"], goblin.board["scheme"]["threat"]) == ("Upper Manhattan", 2)
    assert (goblin.left("Lower Manhattan"), goblin.left("Midtown Manhattan")) == (4, 8)


def test_each_horseman_takes_his_turn_and_none_falls_alone(game):
    horsemen = game("four_horsemen", 4)("villain_phase")
    assert len({line.split()[0] for line in horsemen.to_do[:4]}) == 4
    first, second = villain(horsemen)[0], horsemen.to_do[1].split()[0]
    assert villain(horsemen("damage", amount=36)("activate", amount=1)) == (second, 36)
    assert (horsemen.left(first), horsemen.board["outcome"]) == (0, None)


def test_magneto_cannot_be_rushed(game):
    assert villain(game("magneto")("damage")("damage", amount=30)) == ("Magneto", 24)


def test_the_bell_tower_works_both_ways(game):
    venom = game("venom")("damage")("count", counter="chime", amount=6)("damage", amount=2)
    venom("form", player="Ana", form="hero")("villain_phase")("activate", amount=4)
    assert (villain(venom), venom.hit_points, counter(venom, "chime")) == (("Venom", 31), [10, 9], 2)


def test_hope_follows_the_first_player_and_must_live(game):
    hope = game("juggernaut")("villain_phase")("end_round")
    assert (hope.board["allies"][0]["engaged"], hope.board["villain"]["attack_now"]) == ("Bo", 3)
    assert hope("damage", card="Hope Summers", amount=3).board["reason"] == "Hope Summers has left play"


def test_a_drawn_villain_survives_a_change_of_set_up_and_an_undo(game):
    siege = game("morlock_siege")
    first = villain(siege)
    assert villain(siege("adjust", heroic=1)) == first
    second = villain(siege("damage", amount=99))
    assert second != first
    assert villain(siege("undo")("damage", amount=99)) == second


def test_any_sets_and_heroic_mode(game):
    sets = {"modular_sets": ["infinity_gauntlet", "Bomb Scare"], "standard_set": "standard_iii"}
    rhino = game("rhino", expert_mode=True, expert_set="Expert II", heroic=2, **sets)
    assert rhino.setup["encounter_sets"] == ["Rhino", "Standard III", "Infinity Gauntlet", "Bomb Scare", "Expert II"]
    assert {card["name"] for card in rhino.board["attachments"]} == {"Infinity Gauntlet", "Pursued by the Past"}
    assert rhino("villain_phase").to_do[-1].startswith("Deal 3 encounter cards each")
    assert "no Standard set" in rhino.refused("adjust", standard_set="Bomb Scare").message


def test_galaxys_most_wanted_takes_other_sets(group):
    drang = group.at(1)("begin", modular_set="Standard III")
    assert drang.setup["encounter_sets"] == ["Brotherhood of Badoon", "Ship Command", "Standard III", "Band of Badoon"]
    drang("adjust", modular_sets=["Bomb Scare", "Space Pirates"])("add", card="Hydra Bomber")
    assert drang.left("Hydra Bomber") == 2
    assert "campaign" in drang.refused("adjust", modular_sets=["Bomb Scare", "Badoon Headhunter"]).message
    assert (
        "Badoon Headhunter" in group.at(1, standalone=1)("begin", modular_set="Badoon Headhunter").setup["modular_sets"]
    )


def test_a_scenario_is_drawn_or_refused_by_name(game, group):
    assert game(None).view["status"] == "playing"
    line = new_line(game="champions-scenario", scenario="Rino")
    assert "Did you mean Rhino?" in group.refused(line.pop("do"), **line).message


def test_a_table_of_the_first_release_reads_no_later_box(group, monkeypatch):
    read, facts_of = set(), Box.facts
    monkeypatch.setattr(Box, "facts", lambda box, name: read.add(box.id) or facts_of(box, name))
    for cached in (facts.cards_in_box, facts.scenarios_in_box):
        cached.cache_clear()
    group.at(1, players=4)("begin")("villain_phase")
    assert {"galaxys-most-wanted"} <= read <= {"galaxys-most-wanted", "core-set"}


def test_what_set_up_leaves_to_add_stays_through_the_first_player_phase(game):
    klaw = game("Klaw")("form", player="Ana", form="hero")
    assert klaw.to_do == ["Add the minion that set-up dug up."]
    assert not any("dug up" in each for each in klaw("villain_phase").to_do)


def test_the_wrecking_crews_blows_reach_the_board(game):
    crew = game("The Wrecking Crew")("threat", card="Day of Reckoning", amount=4)
    assert crew.answer("2 each").hit_points == [8, 7]
    crew("threat", card="Thunderstruck", amount=5)
    assert [hero["statuses"] for hero in crew.board["heroes"].values()] == [["stunned"]] * 2
    crew("act", action="active:1")("threat", card="Thunderstruck", amount=3)
    crew("form", player="Ana", form="hero")("villain_phase")("activate", amount=0)
    assert crew.answer("1 to the hero").hit_points == [7, 7]


def test_the_threat_that_is_foretold_as_kang_falls_is_what_each_area_gets(game):
    kang = game("The Once and Future Kang", 4)("add", card="Rampage")("damage")("damage", amount=99)
    assert kang.board["phase_threat"] == 2
    assert "acceleration = 2" in kang("villain_phase").notes


def test_an_obligations_icon_counts_while_it_is_in_play(group):
    group("new", game="champions-scenario", scenario="Rhino", players=[{"name": "Ana", "hero": "Cable"}])
    assert group("add", card="Technovirus Resurgence", player="Ana").board["phase_threat"] == 2
    assert group("clear", card="Technovirus Resurgence", how="removed").board["phase_threat"] == 1


def test_the_museum_ships_even_share_takes_one_tap(group):
    group.at(3)("begin")("threat", amount=-99)("threat", amount=-99)("villain_phase")
    assert group.answer("2 each").hit_points == [8, 7]


def test_an_answer_that_waits_for_a_player_follows_their_new_name(group):
    group.at(2)("begin")("damage", amount=26)("identity", player="Ana", name="Cy")("identity", player="Bo", name="Di")
    group.answer("3 damage", 1).answer("Top card", 1)
    assert (group.hit_points, group.board["collection"][2:]) == ([7, 9], [{"card": "", "owner": "Di"}])


@pytest.mark.parametrize(("scenario", "first"), [("nebula", ()), ("spiral", ("corner",)), ("rhino", ())], ids=str)
def test_a_modular_sets_card_shields_any_villain(game, scenario, first):
    table = game(scenario, modular_sets=["Crime", "Horror", "Western"])
    for action in first:
        table("act", action=action)
    assert "while Dragnet is in play" in table("add", card="Dragnet").refused("damage").message


def test_a_modular_sets_cards_guard_each_other_in_the_campaign(group):
    group.at(1)("begin", modular_sets=["Legions of Hydra"])("add", card="Madame Hydra")("add", card="Legions of Hydra")
    assert "while Legions of Hydra is in play" in group.refused("damage", card="Madame Hydra").message


def test_an_area_of_kang_whose_last_player_falls_leaves_a_dominion(game):
    kang = game("the_once_and_future_kang")("damage")("damage", amount=24)("villain_phase")
    assert "active" not in kang.notes
    kang("damage", player="Bo", amount=99)
    assert [card["engaged"] for card in cards(kang, "villain")] == [None]
    assert counter(kang("end_round"), "dominions") == 1


def test_a_second_main_scheme_is_not_cleared_away(game):
    assert "scenario’s own rules" in game("god_of_lies").refused("clear", card="Worlds Collide").message


def test_a_card_that_came_without_counters_stays_when_they_run_out(group):
    group.at(1)("begin", modular_set="Galactic Artifacts")("add", card="Vandarian Power Stone")
    for amount in (1, -1):
        group("count", card="Vandarian Power Stone", amount=amount)
    assert group.left("Vandarian Power Stone") == 0
