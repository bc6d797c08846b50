"""Age of Apocalypse, with values worked out from its book."""

import pytest

PLAYERS = [{"name": "Ana", "hero": "Thor"}, {"name": "Bo", "hero": "Hulk"}]
SEATTLE, EVACUATE = "Liberate the Seattle Core", "Evacuate Survivors"
WALL, MUTANTS = "Sabotage the Sea Wall", "Find Lost Mutants"
HURT = {"Ana": 5, "Bo": 9}


def start(group, at=1, seed=1, **arguments):
    return group("new", game="age-of-apocalypse", players=PLAYERS, seed=seed, start_at=at, **arguments)


def steps(group):
    return {step["id"]: f"{step['text']} {step['detail']}" for step in group.setup["steps"]}


def area(group):
    return {
        each["key"]: each["count"]
        for each in group.board["tracked"]
        if each["kind"] == "counter" and each["rule"] == "aoa-attempts"
    }


def attempt(group, attack, thwart):
    return group("mission_attack", amount=attack)("mission_thwart", amount=thwart)


def test_a_worked_expert_campaign(group):
    start(group, expert_campaign=True)("begin", choices={"mission": EVACUATE, "overseer": "Sugar Man"})
    assert area(group) == {"mission": 10, "overseer": 10, "attempts": 0}
    assert "Panicked Refugees" in steps(group)["mission"]
    assert area(attempt(group, 6, 4)) == {"mission": 6, "overseer": 4, "attempts": 1}  # The book's three allies.
    attempt(group, 6, 6)
    assert (group.board["answers"]["mission"], group.board["answers"]["overseer"]) == (True, True)
    group("win", mission=True, hit_points=HURT)("keep", player="Ana", entry="upgrade", card="Combat Training")
    assert (group.view["log"]["defeated"], group.view["log"]["overseers"]) == ([EVACUATE], ["Sugar Man"])
    assert group.view["to_settle"] == "Bo: choose an upgrade"

    assert group.refused("begin", choices={"mission": EVACUATE})
    assert group.refused("begin", choices={"overseer": "Sugar Man"})
    group("begin", choices={"mission": WALL, "overseer": "Abyss"})("heal", player="Ana")
    assert (group.hit_points, area(group)["mission"]) == ([14, 9], 13)
    assert "Combat Training" in steps(group)["deck-cards"]
    group("win", overseer=True, eliminated=["Bo"], hit_points={"Ana": 5})
    assert (group.view["log"]["failed"], group.view["log"]["overseers"]) == ([WALL], ["Sugar Man", "Abyss"])

    group("begin", choices={"mission": MUTANTS})
    assert (group.hit_points, area(group)["mission"]) == ([5, 18], 13)
    assert "North American Sea Wall" in steps(group)["encounter-cards"]
    group("win", mission=True, hit_points=HURT)("keep", player="Ana", entry="ally", card="Blink")
    assert "only one" in group.refused("keep", player="Bo", entry="ally", card="Blink").message

    assert group("begin").view["chosen"]["mission"] == [SEATTLE]
    group("win", mission=True, hit_points=HURT)("begin")
    assert "Protect the Professor" in steps(group)["mission"]
    assert "Desperate Measures" in steps(group)["desperate"]
    assert group("lose").view["status"] == "between"  # Unlike other boxes, this one lets experts try again.
    assert group("begin")("win", mission=True).view["status"] == "won"


def test_beating_apocalypse_without_saving_the_professor_loses_the_campaign(group):
    assert start(group, 5)("begin")("win").view["status"] == "lost"


def test_four_failed_attempts_at_the_professor_lose_the_game(group):
    start(group, 5)("begin")
    for _ in range(4):
        assert group.board["outcome"] is None
        attempt(group, 0, 1)
    assert "Protect the Professor has failed" in group.notes


def test_a_minion_keeps_an_empty_mission_open_and_an_agent_shields_the_overseer(group):
    start(group)("begin")("act", action="agent")
    assert area(attempt(group, 4, 10)) == {"mission": 0, "overseer": 9, "attempts": 1}
    assert not group.board["answers"]["mission"]
    assert group("mission_attack", amount=9).board["answers"]["mission"]


def test_failing_in_seattle_adds_two_threat_for_each_player(group):
    start(group)("begin", choices={"mission": SEATTLE})
    for _ in range(4):
        attempt(group, 1, 1)
    assert group.board["scheme"]["threat"] == 4
    assert group.refused("mission_attack", amount=1)


@pytest.mark.parametrize("seed", range(8))
def test_the_overseers_card_is_never_also_a_prelate(group, seed):
    start(group, 3, seed)("begin", choices={"overseer": "Abyss"})
    assert "Abyss" not in [card["id"] for card in group.board["cards"]]


def test_an_attempt_is_three_taps_in_do_now(group):
    start(group)("begin", choices={"overseer": "Abyss"})("act", action="mission").answer("6").answer("4")
    assert area(group) == {"mission": 6, "overseer": 4, "attempts": 1}


def test_an_attempt_by_clicks_fills_in_the_victory_form(app):
    app.load(
        {"do": "new", "game": "age-of-apocalypse", "players": PLAYERS},
        {"do": "begin", "choices": {"mission": MUTANTS, "overseer": "Abyss"}},
    )
    app.click("Board page")
    app.click("What this scenario can do")
    app.press("1")
    app.press("1", "0")
    app.press("1", "0")
    assert app.shows("Everyone takes a campaign ally into hand")
    app.click("End the game")
    app.click("Record the win")
    assert app.table.view.log["defeated"] == (MUTANTS,)


def test_eliminated_players_go_without_a_reward_on_one_tile(group):
    players = [{"name": name, "hero": hero} for name, hero in {"Ana": "Thor", "Bo": "Hulk", "Cy": "Groot"}.items()]
    group("new", game="age-of-apocalypse", players=players, expert_campaign=True)
    group("begin", choices={"mission": "Evacuate Survivors"})
    group("win", mission=True, hit_points={"Ana": 3}, eliminated=["Bo", "Cy"])
    assert "Chosen upgrade (Bo and Cy)" in str(group.script.table.view.campaign.rewards)


def test_a_campaign_lost_over_the_professor_is_shown_as_a_defeat(app):
    new = {"do": "new", "game": "age-of-apocalypse", "players": [{"name": "Ana", "hero": "Thor"}], "start_at": 5}
    app.load(new, {"do": "begin"}, {"do": "win"})
    assert app.shows("Defeat · Scenario 5 of 5\nThe campaign is lost")


@pytest.mark.parametrize(("overseer", "after"), [("The Shadow King", (13, 4)), ("Sugar Man", (9, 9))])
def test_an_attempt_by_totals_asks_for_the_overseers_icons(group, overseer, after):
    attempt(start(group)("begin", choices={"overseer": overseer}), 5, 0)
    group("act", action="mission").answer("2").answer("1").answer("1")
    assert area(group) == {"mission": after[0], "overseer": after[1], "attempts": 2}


def test_agents_are_counted_discarded_and_shield_the_overseer_from_his_own_dial(group):
    start(group)("begin")("act", action="agent")("act", action="agent")
    assert "2 Agents" in [each["title"] for each in group.board["tracked"]]
    assert "already" in group.refused("act", action="agent").message
    assert "no damage" in group.refused("count", counter="overseer", amount=-1).message
    assert "Discard 1 Agent from the mission" in group("mission_attack", amount=4).to_do
    assert "not defeated while a minion" in group("mission_thwart", amount=10).notes


def test_the_board_says_how_the_mission_stands(app):
    app.load({"do": "new", "game": "age-of-apocalypse", "players": PLAYERS, "start_at": 5}, {"do": "begin"})
    app.click("Board page")
    assert app.shows("Defeat Protect the Professor before Apocalypse, or the campaign is lost. Ana has Mission Team")


def test_a_result_says_what_the_mission_leaves_behind(group):
    start(group)("begin", choices={"mission": EVACUATE})
    assert "take Panicked Refugees out of your decks" in group("lose").notes
    group("begin", choices={"mission": EVACUATE})("win", mission=True)
    assert "From now on: An upgrade each; take Panicked Refugees out of your decks" in group.notes
    assert "From now on: The Sea Wall in every game" in group("begin", choices={"mission": WALL})("win").notes


def test_a_copied_log_gives_each_mission_one_result_and_is_checked_at_set_up(group):
    start(group, 3)("edit_log", entry="defeated", value=[WALL])("edit_log", entry="failed", value=[WALL])
    assert (group.view["log"]["defeated"], group.view["log"]["failed"]) == ([], [WALL])
    assert "it has 1 mission, not 2" in steps(group("begin"))["mission"]
    assert "Check" not in steps(group("edit_log", entry="defeated", value=[SEATTLE]))["mission"]


def test_the_fullest_result_fits_its_page(app):
    names = {"Maximiliana Feather": "Thor", "Bartholomew Smythe": "Hulk", "Wilhelmina Whitcombe": "Groot"}
    players = [{"name": name, "hero": hero} for name, hero in names.items()]
    first, *others = names
    app.load(
        {"do": "new", "game": "age-of-apocalypse", "players": players, "expert_campaign": True},
        {"do": "begin", "choices": {"mission": WALL}},
        {"do": "win", "mission": True, "hit_points": {first: 3}, "eliminated": others},
    )
    assert app.shows("From now on: A support each; take North American Sea Wall out")
    assert app.faults() == []
