"""What the campaign declares for its screens: rewards, goals, sections and what each player can do."""

import pytest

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
    assert group.at(scenario, expert_campaign=expert, content=1)("begin")("incite").to_do == []
