import pytest

from assistant.core.refusal import Refusal
from assistant.games.champions.rules.reference import cards
from tests.games.champions.playing import new_line


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ([("Ana", "Groot"), ("ANA", "Thor")], "Two players are called"),
        ([(" ", "Groot")], "cannot be empty"),
        ([("Ana", "Groot"), ("Bo", "16001a")], "each hero is unique"),
        ([("Ana", "Spider-Man")], "Miles Morales"),
        ([("Ana", "Grot")], "Did you mean Groot?"),
        ([], "at least 1"),
    ],
)
def test_a_bad_group_is_refused_with_its_cause(script, players, cause):
    with pytest.raises(Refusal, match=cause):
        script.send({**new_line(), "players": [{"name": name, "hero": hero} for name, hero in players]})


def test_a_typed_hero_is_remembered_and_namesakes_are_told_apart(group):
    group("new", game="champions", players=[{"name": "Ana", "hero": "Howard", "hit_points": 7}])
    seats = [("Ana", "howard"), ("Bo", "Miles Morales"), ("Cy", "01001a")]
    group("new", game="champions", players=[{"name": name, "hero": hero} for name, hero in seats])
    assert group.view["hit_points"] == {"Ana": 7, "Bo": 9, "Cy": 10}
    assert group("fact", key="hero:Howard", value=8).view["hit_points"]["Ana"] == 8


@pytest.mark.parametrize(
    ("scenario", "answers", "units"),
    [
        (1, {"victory": 9, "no_minions": True, "stage_1b": True}, 6),
        (1, {"no_threat": True, "evasion": 0}, 1),
        (2, {"collection": [{"card": "Starshark"}] * 2, "no_threat": True}, 3),
        (2, {"collection": [{"card": "Starshark"}] * 3}, 1),
        (3, {"artifacts": ["16127", "Magical Teapot", "philosopher's stone", "Crystal Ball"]}, 3),
        (3, {"artifacts": ["Hujadarian Monarch Egg"]}, 1),
        (4, {"evasion": 1, "stage_1b": True}, 3),
        (4, {"evasion": 2}, 1),
        (5, {"victory": 3}, 0),
    ],
)
def test_what_a_win_pays(group, scenario, answers, units):
    before = group.at(scenario).view["units"]["Bo"]
    assert group("begin")("win", **answers).view["units"]["Bo"] - before == units


@pytest.mark.parametrize(
    ("scenario", "answers", "cause"),
    [
        (1, {"hit_points": {"Ana": 3}}, "left for Bo"),
        (1, {"hit_points": {"Ana": 3, "Bo": 0}}, "eliminated"),
        (1, {"eliminated": ["Ana", "Bo"]}, "scenario is lost"),
        (1, {"victory": -1}, "cannot be negative"),
        (2, {}, "The Collection"),
        (3, {"artifacts": ["Crystal Ball", "crystal ball"]}, "twice"),
        (4, {}, "evasion counters"),
    ],
)
def test_an_incomplete_win_is_refused(group, scenario, answers, cause):
    assert cause in group.at(scenario, expert_campaign=True)("begin").refused("win", **answers).message


def test_an_eliminated_players_cards_count_for_the_bonus_but_are_not_logged(group):
    cards = [{"card": "Bug", "owner": "Bo"}, {"card": "Reload", "owner": "Bo"}, {"card": "Energy", "owner": "Ana"}]
    group.at(2, expert_campaign=True)("begin")("win", collection=cards, hit_points={"Ana": 2}, eliminated=["Bo"])
    assert group.view["units"] == {"Ana": 2, "Bo": 1}
    assert group("begin").setup["remove"] == {"Ana": ["Energy"], "Bo": []}
    assert group.view["hit_points"] == {"Ana": 2, "Bo": 9}


def test_outside_an_expert_campaign_everyone_is_paid(group):
    assert group.at(1)("begin")("win", eliminated=["Bo"]).view["units"] == {"Ana": 1, "Bo": 1}


def test_the_checklist_has_only_what_applies(group):
    assert list(group.at(1)("begin").steps) == [
        "hit-points",
        "obligations",
        "villain",
        "scheme",
        "challenge",
        "headhunter",
    ]
    group("adjust", expert_mode=True, modular_set="kree militants")
    assert group.setup["encounter_sets"][-2:] == ["Kree Militants", "Expert"]
    assert "Drang (II) and (III), 14 × 2 = 28" in group.steps["villain"]
    assert "side B (178) / Starts with 3 + Hinder 4 × 2 = 11" in group.steps["challenge"]
    assert "Spear" in group.steps["stage"]


@pytest.mark.parametrize(("evasion", "per_player", "extra"), [(2, True, 3), (2, False, 1), (0, True, 9), (5, True, 0)])
def test_pincer_maneuver_follows_the_log(group, evasion, per_player, extra):
    group.at(5, 3, expert_campaign=True)("begin")("edit_log", per_player_icons=per_player)
    group("correct", key="logged_evasion", to=evasion)
    assert group.setup["pincer_threat"] == extra
    assert group.left("Pincer Maneuver") == 9 + extra
    assert group.board["scheme"]["threat"] == 6 + (3 if per_player else 1)
    assert group.setup["challenge"] is None


def test_a_standalone_game_has_no_campaign_cards(group):
    group.at(1, standalone=5)("begin")
    assert list(group.steps) == ["hit-points", "obligations", "villain", "scheme"]
    assert group.board["cards"] == []
    assert not group.refused("buy", player="Ana", card="Brainstorm").forcible
    assert group("lose").view["status"] == "lost"
    assert group("begin")("win").view["status"] == "won"


def test_a_forced_purchase_takes_what_there_is_and_never_makes_two_owners(group):
    assert group.at(2)("buy", player="Ana", card="Onrush", force=True).view["units"]["Ana"] == 0
    assert "one copy" in group.refused("buy", player="Bo", card="Onrush", force=True).message
    assert group("assign", card="Onrush", player="Bo").view["market"] == {"Ana": [], "Bo": ["Onrush"]}
    assert group("assign", card="Onrush", refund=True).view["units"]["Bo"] == 6
    assert "closed" in group("begin").refused("buy", player="Bo", card="Onrush").message


def test_a_name_can_be_corrected_but_a_hero_is_kept(group):
    group.at(5)("edit_log", power_stone="Bo")("identity", player="Bo", name="Bob")
    assert group("begin").setup["accused"] == "Bob"
    assert group.refused("identity", player="Bob", hero="Thor").forcible


def test_villain_cards_are_named_as_history_names_the_opponents(group):
    played = {game.opponent for game in group.at(5)("begin")("win").script.table.summary.games}
    assert len(played) == 5
    assert {card.title.rsplit(" (", 1)[0] for card in cards() if card.section == "Villains"} >= played
