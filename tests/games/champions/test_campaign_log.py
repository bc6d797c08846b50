"""What the campaign declares for its screens: rewards, goals, sections and what each player can do."""

import pytest

from tests.games.champions.playing import new_line

HELD = [{"card": "Bug", "owner": "Bo"}]


def rewards(group):
    return {each["title"]: each["text"] for each in group.view["campaign"]["rewards"]}


@pytest.mark.parametrize(
    ("scenario", "answers", "shown"),
    [
        (1, {}, {}),
        (1, {"headhunter": True, "victory": 2}, {"Headhunter": "Defeated: 1 mark"}),
        (2, {"collection": []}, {}),
        (2, {"collection": HELD}, {"Left in The Collection": "1 card"}),
        (3, {}, {}),
        (3, {"artifacts": ["Crystal Ball"]}, {"Logged": "1 artifact"}),
        (4, {"evasion": 2}, {"Logged": "2 evasion counters"}),
        (5, {}, {"Units won": "5", "Market cards": "0", "Headhunter marks": "0"}),
    ],
)
def test_a_win_shows_what_it_put_into_the_log(group, scenario, answers, shown):
    assert rewards(group.at(scenario)("begin")("win", **answers)) == shown


def test_a_loss_shows_no_reward(group):
    assert rewards(group.at(4)("begin")("lose")) == {}


@pytest.mark.parametrize(
    ("scenario", "expert", "goal"), [(1, True, "bonus unit"), (5, True, "one try"), (5, False, "")]
)
def test_the_stakes_are_told_before_a_scenario(group, scenario, expert, goal):
    goals = " ".join(group.at(scenario, expert_campaign=expert).view["campaign"]["goals"])
    assert goal in goals if goal else not goals


def test_only_the_last_scenario_offers_its_challenge_and_a_retry_keeps_the_choice(group):
    assert group.at(4)("begin")("lose").view["campaign"]["begin_questions"] == []
    assert group.view["campaign"]["chosen"]["kree_supremacy"] is False
    for wanted in (True, False):
        campaign = group.at(5)("begin", kree_supremacy=wanted)("lose").view["campaign"]
        assert (campaign["begin_questions"][0]["key"], campaign["chosen"]["kree_supremacy"]) == (
            "kree_supremacy",
            wanted,
        )


def test_the_log_has_a_box_for_each_scenario_but_the_last(group):
    marks = group.at(1).view["campaign"]["sections"][0]
    assert [each["value"] for each in marks["options"]] == [1, 2, 3, 4]


def test_the_victory_display_lists_the_challenge_and_the_headhunter(group):
    display = group.at(2).view["campaign"]["questions"][0]["options"]
    assert [(each["label"], each["points"]) for each in display] == [
        ("Gallery of Splendor", 1),
        ("Badoon Headhunter", 2),
    ]


def test_a_hurt_player_is_offered_a_heal_and_warned_of_spending_its_unit(group):
    group.at(1, expert_campaign=True)
    assert not group.view["campaign"]["players"]["Ana"]["can_shop"]
    players = group("begin")("win", hit_points={"Ana": 9, "Bo": 9}).view["campaign"]["players"]
    assert (players["Ana"]["setup"]["move"], players["Bo"]["setup"]) == ({"do": "heal", "player": "Ana"}, None)
    assert (players["Ana"]["can_shop"], list(group.view["spends_heal"])) == (True, ["Ana"])
    assert "Brainstorm" in group.view["spends_heal"]["Ana"]


@pytest.mark.parametrize(
    ("scenario", "expert", "word"), [(1, True, "minion"), (3, True, "attachment"), (4, False, "Techniques")]
)
def test_a_fresh_board_asks_for_what_set_up_left_to_chance(group, scenario, expert, word):
    assert word in group.at(scenario, expert_campaign=expert, content=1)("begin").to_do[0]
    assert group.at(scenario)("begin").to_do == []
    assert word in group.at(scenario, expert_campaign=expert, content=1)("begin")("incite").to_do[0]
    assert group("villain_phase")("end_round").to_do == []


_STEPS = {
    1: (["challenge", "headhunter", "expert"], "digs for a minion", "Card 183:"),
    2: (["challenge", "headhunter", "expert"], "card from hand", "Cards 183–184:"),
    3: (["challenge", "remove-1", "headhunter", "expert"], "digs for an attachment", "Cards 183–185:"),
    4: (["challenge", "16130", "headhunter", "expert"], "Technique", "Cards 183–186:"),
    5: (["accused", "pincer", "headhunter", "expert"], "Add 2 threat", "Cards 183–187:"),
}


@pytest.mark.parametrize("scenario", _STEPS)
def test_a_full_log_gives_each_scenario_only_its_own_steps(group, scenario):
    log = {"marks": [1, 2, 3, 4], "collection": HELD, "artifacts": ["Crystal Ball"], "power_stone": "Bo"}
    steps = group.at(scenario, expert_campaign=True)("edit_log", **log)("begin").steps
    ids, expert, numbers = _STEPS[scenario]
    assert list(steps)[4:] == ids
    assert (expert in steps["expert"], numbers in steps["headhunter"]) == (True, True)


@pytest.mark.parametrize(
    ("evasion", "icons", "words"),
    [
        (1, True, "X = 3 − 1 = 2 per player: place 4 more"),
        (1, False, "X = 3 − 1 = 2: place 2 more"),
        (3, True, "X = 3 − 3 = 0"),
        (4, True, "X stops at 0"),
    ],
)
def test_pincer_maneuver_shows_its_sum(group, evasion, icons, words):
    group.at(5, per_player_icons=icons)("correct", key="logged_evasion", to=evasion)
    assert words in group("begin").steps["pincer"]


def test_a_single_scenario_is_one_of_the_five_and_has_no_headhunter(group):
    arguments = {key: value for key, value in new_line().items() if key != "do"}
    assert group("new", **arguments, standalone=1)("begin").setup["headhunter_cards"] == []
    for number in (0, 6):
        assert "standalone" in group.refused("new", **arguments, standalone=number).message


def test_a_correction_of_the_log_is_checked_and_says_what_it_did(group):
    assert "now Bug" in group.at(3)("edit_log", collection=HELD).notes
    assert "name each owner" in group.refused("edit_log", collection=[{"card": "Starshark"}]).message
    assert "marks" in group.refused("edit_log", marks=[0]).message
    assert "Bo has it" in group("edit_log", power_stone="Bo").notes
    assert "as flat" in group("edit_log", per_player_icons=False).notes
    assert group("correct", key="units:Bo", to=7).view["units"]["Bo"] == 7


def test_a_market_card_is_put_back_with_or_without_its_price(group):
    assert group.at(2)("buy", player="Ana", card="Brainstorm")("assign", card="Brainstorm").view["units"]["Ana"] == 0
    assert (
        group("buy", player="Bo", card="Brainstorm")("assign", card="Brainstorm", refund=True).view["units"]["Bo"] == 1
    )


def test_a_win_says_what_it_logged(group):
    assert "Logged from The Collection: Bug" in group.at(2)("begin")("win", collection=HELD).notes
    assert "Bo has the Power Stone" in group.at(4)("begin")("win", evasion=0, power_stone="Bo").notes


def test_each_board_starts_with_what_its_scenario_tracks(group):
    assert group.at(1)("begin").board["tracked"][1]["exhausts"] == 3
    assert (group.board["evasion"], group.board["collection_limit"], group.to_do) == (0, None, [])
    assert (group.at(2)("begin", expert_mode=True).board["collection_limit"], group.board["tracked"][0]["taxed"]) == (
        10,
        "",
    )
    assert "each player’s choice" in group.to_do[0]
    assert group("damage", amount=28).board["tracked"][0]["taxed"] == "adds 1 threat"
    assert group.at(4)("begin").board["tracked"][2]["exhausts"] == 0
    assert group.at(5)("begin").board["tracked"][0]["nobody"] == "Ronan"
