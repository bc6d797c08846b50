"""Edge cases of the rulings, through the fixed names of script mode alone."""

import pytest

from tests.games.champions.playing import lines_to

EXPERT, FLAT = {"expert_campaign": True}, {"per_player_icons": False}
ARTIFACTS = ["hujadarian monarch egg", "Magical Teapot", "Philosopher's Stone", "CRYSTAL BALL"]


def cards(*owners):
    return [{"card": "Energy", "owner": owner} for owner in owners]


@pytest.mark.parametrize(
    ("scenario", "table", "win", "pay"),
    [
        (1, {}, {}, 1),
        (1, {}, {"victory": 10**6}, 4),
        (1, {}, {"headhunter": True}, 1),
        (1, {}, {"victory": 3, "headhunter": True, "no_minions": True, "stage_1b": True}, 6),
        (1, {}, {"no_threat": True, "evasion": 0, "collection": [], "artifacts": ARTIFACTS}, 1),
        (1, {}, {"eliminated": ["Ana"]}, 1),
        (1, EXPERT, {"eliminated": ["ana"], "hit_points": {"BO": 1}, "victory": 2}, 0),
        (2, {}, {"collection": cards("Ana", None)}, 2),
        (2, {}, {"collection": cards(None, None, None)}, 1),
        (2, {}, {"collection": [], "no_threat": True, "stage_1b": True}, 3),
        (2, FLAT, {"collection": cards("Bo")}, 2),
        (2, FLAT, {"collection": cards("Bo", None)}, 1),
        (2, {"players": 4}, {"collection": cards("Ana", "Bo", "Cy", "Di")}, 2),
        (2, {"players": 1}, {"collection": cards("Ana", "Ana")}, 1),
        (2, EXPERT, {"collection": cards("Bo", "Bo", "Ana"), "eliminated": ["Bo"], "hit_points": {"Ana": 1}}, 1),
        (2, EXPERT, {"collection": cards("Bo", "Ana"), "eliminated": ["Bo"], "hit_points": {"Ana": 1}}, 2),
        (3, {}, {"artifacts": ARTIFACTS[:1]}, 1),
        (3, {}, {"artifacts": ARTIFACTS[:3]}, 2),
        (3, {}, {"artifacts": ARTIFACTS, "victory": 4}, 6),
        (4, {}, {"evasion": 0}, 2),
        (4, {"players": 4}, {"evasion": 2}, 1),
        (4, {}, {"evasion": 1, "stage_1b": True, "no_minions": True}, 3),
        (5, {}, {"victory": 3, "headhunter": True}, 0),
        (5, EXPERT, {}, 0),
    ],
)
def test_what_a_win_pays(group, scenario, table, win, pay):
    before = group.at(scenario, **table)("begin").view["units"]["Ana"]
    assert group("win", **win).view["units"]["Ana"] == before + pay


@pytest.mark.parametrize(
    ("table", "evasion", "pincer", "main"),
    [
        ({"players": 3}, 0, 9, 0),
        ({"players": 3, **EXPERT}, 2, 3, 3),
        ({"players": 3, **EXPERT, **FLAT}, 1, 2, 1),
        ({"players": 3}, 7, 0, 0),
    ],
)
def test_ronans_extra_threat(group, table, evasion, pincer, main):
    health = {"hit_points": {"Ana": 1, "Bo": 1, "Cy": 1}} if "expert_campaign" in table else {}
    group.at(4, **table)("begin")("win", evasion=evasion, power_stone="cy", **health)("begin", expert_mode=True)
    assert [group.setup[key] for key in ("pincer_threat", "main_scheme_threat", "accused")] == [pincer, main, "Cy"]


@pytest.mark.parametrize(
    ("scenario", "table", "begun", "move", "cause"),
    [
        (1, {}, False, {"do": "win"}, "Begin"),
        (1, {}, False, {"do": "lose"}, "Begin"),
        (1, {}, True, {"do": "begin"}, "already in play"),
        (1, {}, True, {"do": "win", "victory": -1}, "victory"),
        (1, EXPERT, True, {"do": "win", "hit_points": {"Ana": 3}}, "Bo"),
        (1, EXPERT, True, {"do": "win", "hit_points": {"Ana": 3, "Bo": 2, "Zed": 1}}, "Zed"),
        (1, EXPERT, True, {"do": "win", "eliminated": ["Ana", "Bo"]}, "lost"),
        (2, {}, True, {"do": "win"}, "Collection"),
        (2, {}, True, {"do": "win", "collection": cards("Zed")}, "Zed"),
        (2, {}, True, {"do": "heal", "player": "Ana"}, "expert"),
        (2, {}, True, {"do": "buy", "player": "Ana", "card": "Brainstorm"}, "closed"),
        (2, {}, False, {"do": "buy", "player": "Ana", "card": "Onrush"}, "costs 5; Ana has 1"),
        (3, {}, True, {"do": "win", "artifacts": ["Crystal Ball", "crystal ball"]}, "twice"),
        (3, {}, True, {"do": "win", "artifacts": ["The Poison"]}, "The Poison"),
        (4, {}, True, {"do": "win"}, "evasion"),
        (4, {}, True, {"do": "win", "evasion": 1, "power_stone": "Zed"}, "Zed"),
    ],
)
def test_a_refusal_names_its_cause(group, scenario, table, begun, move, cause):
    group.at(scenario, **table)
    if begun:
        group("begin")
    assert cause in group.refused(move["do"], **{key: move[key] for key in move if key != "do"}).message


def test_headhunter_cards_go_by_the_number_of_marks(group):
    group.at(3)("begin")("win", victory=2, headhunter=True)("begin")
    assert (group.view["headhunter_marks"], group.setup["headhunter_cards"]) == (1, [183, 184])


def test_a_mark_without_its_victory_points_is_pointed_out(group):
    assert "worth 2" in group.at(1)("begin")("win", headhunter=True).notes
    assert "worth 2" not in group("undo")("win", headhunter=True, victory=2).notes


def test_collected_cards_are_out_for_every_try_of_scenario_3_only(group):
    group.at(2)("begin")("win", collection=cards("ana", "Ana", None))("begin")("lose")("begin")
    assert group.setup["remove"] == {"Ana": ["Energy", "Energy"], "Bo": []}
    assert not any(group("win")("begin").setup["remove"].values())


def test_a_heal_out_of_turn_can_be_forced(group):
    assert group.at(2, **EXPERT).refused("heal", player="Ana").forcible
    assert group("heal", player="Ana", force=True).view["hit_points"] == {"Ana": 10, "Bo": 5}
    assert "full health" in group("begin").refused("heal", player="Ana").message


def test_spending_the_last_unit_warns_a_hurt_hero(group):
    group.at(1, **EXPERT)("begin")("win", hit_points={"Ana": 3, "Bo": 9})
    assert "heal" in group("buy", player="Ana", card="Brainstorm").notes
    assert "heal" not in group("buy", player="Bo", card="In Defiance").notes


def test_only_an_expert_campaign_ends_with_a_loss_to_ronan(group):
    assert group.at(5)("begin", expert_mode=True)("lose").view["status"] == "between"
    assert group.at(5, **EXPERT)("begin")("lose").view["status"] == "lost"
    assert (group.view["scenario"], group("undo").view["status"]) == (5, "playing")


def test_a_hero_by_card_code(group):
    new = lines_to(1)[0] | {"players": [{"name": "Ana", "hero": "16029A"}, {"name": "Bo", "hero": "01001a"}]}
    assert group(new.pop("do"), **new).view["hit_points"] == {"Ana": 9, "Bo": 10}
