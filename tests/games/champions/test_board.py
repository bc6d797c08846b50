import pytest


@pytest.mark.parametrize(
    ("scenario", "expert", "hit_points", "threat", "target"),
    [(1, False, 39, 6, 24), (2, True, 42, 12, 30), (3, True, 30, 21, 33), (4, False, 42, 6, 18), (5, True, 54, 6, 21)],
)
def test_the_board_starts_right_for_three(group, scenario, expert, hit_points, threat, target):
    board = group.at(scenario, 3)("begin", expert_mode=expert).board
    assert (board["villain"]["hit_points"], board["scheme"]["threat"]) == (hit_points, threat)
    assert board["scheme"]["target"] == target


def test_stages_advance_without_carrying_over_and_then_decide_the_game(group):
    group.at(1)("begin")("status", status="stunned")("damage", amount=40)
    assert (
        group.board["villain"] | {"stage": "II", "hit_points": 28, "statuses": ["stalwart"]} == group.board["villain"]
    )
    assert group("incite", amount=15).board["scheme"]["threat"] == 8
    assert group("threat", amount=8).board["outcome"] == "lost"
    assert group("correct", key="threat", to=15).board["outcome"] is None
    assert group("damage", amount=28).board["outcome"] == "won"


def test_the_villain_phase_counts_acceleration_and_charges_the_ship(group):
    group.at(1)("begin", expert_mode=True)("count", counter="acceleration")("add", card="Bombardment")("villain_phase")
    assert (group.board["scheme"]["threat"], group.board["barrage"]) == (4 + 4 + 2, 2)
    assert group.refused("villain_phase").forcible
    group("add", card="Badoon Engineer")("count", counter="barrage")
    assert (group.board["barrage"], "2 indirect damage" in group.notes) == (0, True)
    group("end_round")
    assert (group.board["round"], group.board["first_player"], group.board["milano"]) == (2, "Bo", "Bo")


def test_groot_loses_tough_then_growth_then_hit_points(group):
    group.at(1)("begin")("count", counter="growth", player="Ana", amount=3)("status", player="Ana", status="tough")
    groot = group("damage", player="Ana", amount=5).board["heroes"]["Ana"]
    assert (groot["statuses"], groot["growth"], groot["hit_points"]) == ([], 3, 10)
    groot = group("damage", player="Ana", amount=5).board["heroes"]["Ana"]
    assert (groot["growth"], groot["hit_points"]) == (0, 8)


def test_stalwart_clears_and_bars_and_piercing_gets_through(group):
    group.at(5)("begin")("status", status="stunned")("status", status="confused")("status", status="stalwart")
    assert group.board["villain"]["statuses"] == ["tough", "stalwart"]
    assert group.refused("status", status="stunned").rule == "stalwart"
    assert group("damage", amount=3, piercing=True).board["villain"]["hit_points"] == 25
    assert group("add", card="Kree Lieutenant").refused("status", card="Kree Lieutenant", status="confused")


def test_patrol_crisis_and_amplify(group):
    group.at(1)("begin")("add", card="Badoon Lieutenant", player="Bo")("add", card="Vendetta")
    assert [each["text"] for each in group.board["warnings"]] == ["Patrol: Bo cannot thwart the main scheme."]
    assert group.refused("threat", amount=-1, player="Bo").rule == "patrol"
    assert group("threat", amount=-1, player="Ana").board["amplify"] == 1
    assert group("add", card="Blockade").left("Blockade") == 6
    assert "Crisis" in group.refused("threat", amount=-1).message


def test_only_this_games_cards_are_added_unless_typed_in(group):
    group.at(1)("begin")("add", card="Badoon Headhunter")("damage", card="Badoon Headhunter", amount=7)
    assert group.board["answers"] == {"victory": 2, "headhunter": True, "no_minions": True, "stage_1b": True}
    assert "none is left" in group.refused("add", card="Badoon Headhunter").message
    assert "not among" in group.refused("add", card="Starshark").message
    group("add", card="Sandman", kind="minion", start=4)
    assert group.at(1)("begin")("add", card="sandman")("add", card="sandman").left("Sandman 2") == 4


def test_an_eliminated_player_is_skipped_and_nothing_shrinks(group):
    group.at(1, 3)("begin")("add", card="Furnax", player="Bo")("damage", player="Bo", amount=9)
    assert group.board["cards"][-1]["engaged"] == "Cy"
    assert group.board["phase_threat"] == 6
    assert group("villain_phase")("end_round").board["first_player"] == "Cy"
    assert group("damage", player="Ana", amount=10)("damage", player="Cy", amount=18).board["outcome"] == "lost"


def test_the_collection_grows_to_its_limit(group):
    assert len(group.at(2, expert_campaign=True)("begin", expert_mode=True).board["collection"]) == 4
    group("name_collected", card="dauntless", owner="Ana")("add", card="Starshark")("clear", card="Starshark")
    assert group.board["collection"][0] == {"card": "Dauntless", "owner": "Ana"}
    assert group("damage", amount=28).board["scheme"]["threat"] == 8 + 7
    assert group("collect", card="Bug", owner="Bo", from_play=True).board["scheme"]["threat"] == 16
    assert group("clear", card="Gallery of Splendor").board["reason"] == "The Collection holds 10 cards"
    assert group("release", card="Bug", owner="Bo").board["outcome"] is None


def test_escaping_the_museum(group):
    group.at(3)("begin")("damage", amount=16)("damage", amount=50)
    assert (group.board["villain"]["hit_points"], group.board["scheme"]["threat"]) == (None, 8)
    assert group.board["milano"] is None
    assert group("villain_phase")("end_round").board["villain"]["hit_points"] == 16
    group("threat", amount=-99)
    assert (group.board["scheme"]["threat"], group.board["milano"], group.board["villain"]["attack"]) == (22, "Bo", 3)
    assert group("threat", amount=2 * 15 - 22).board["outcome"] == "lost"
    assert group("threat", amount=-30).board["phase_threat"] == 3
    assert group("threat", amount=-16).board["outcome"] == "won"


def test_nebulas_new_counter_counts_at_once(group):
    group.at(4)("edit_log", artifacts=["Hujahdarian Monarch Egg", "Crystal Ball"])("begin")
    assert (group.board["evasion"], group.board["villain"]["statuses"], group.board["phase_threat"]) == (
        1,
        ["tough"],
        4,
    )
    assert group("villain_phase").board["scheme"]["threat"] == 8
    assert group("clear", card="Guerrilla Tactics")("threat", amount=4).board["evasion"] == 6
    assert group("add", card="Crystal Ball").left("Crystal Ball") == 7


def test_ronan_takes_the_stone_and_locks_his_scheme(group):
    assert group.at(5)("begin").board["power_stone"] == "Ana"
    assert group("threat", amount=10).board["power_stone"] is None
    assert group.refused("threat", amount=-1).rule == "power-stone"
    group("give", item="power_stone", player="Bo")("threat", amount=-1)("damage", amount=28, piercing=True)
    assert (group.left("Cut the Power"), group.board["villain"]["statuses"]) == (6, ["tough", "stalwart"])


def test_a_heal_reaches_a_board_that_is_already_in_use(group):
    group.at(2, expert_campaign=True)("begin")("damage", player="Bo", amount=3)("heal", player="Bo")
    assert group.board["heroes"]["Bo"]["hit_points"] == 6
    assert group("villain_phase").refused("heal", player="Ana").forcible


def test_nothing_engages_an_eliminated_player(group):
    group.at(1)("begin")("add", card="Badoon Assassin")
    assert group.notes.endswith("1 hit point.")
    group("damage", player="Bo", amount=9)
    assert "eliminated" in group.refused("add", card="Furnax", player="Bo").message
    assert "eliminated" in group.refused("engage", card="Badoon Assassin", player="Bo").message


def test_nebulas_second_stage_gives_its_discards_as_a_final_number(group):
    group.at(4)("begin")("threat", amount=7)("villain_phase")
    assert "1 evasion × 2 = 2" in group.notes
    assert "Discard 6 cards" in group.notes
