"""A worked NeXt Evolution campaign. Its expected values come from the book and the cards."""

import pytest

PLAYERS = [{"name": "Ana", "hero": "Cable"}, {"name": "Bo", "hero": "Domino"}]


def start(group, **options):
    return group("new", game="next-evolution", players=PLAYERS, **options)


def in_play(group):
    return {card["id"] for part in ("cards", "allies", "attachments") for card in group.board[part]}


def test_an_expert_campaign_from_the_morlocks_to_stryfe(group):
    start(group, expert_campaign=True)("side_scheme", card="Gear Up")("begin")
    assert group.left("Gear Up") == 8
    assert "Overburdened" in group.steps["encounter-cards"]
    group("clear", card="Gear Up")("count", counter="knock", amount=3)
    routed = []
    for _ in range(3):
        routed.append(group.board["villain"]["name"])
        group("damage", amount=99)
    answers = group.board["answers"]
    assert (answers["earned"], answers["morlocks"], answers["marauders"]) == (True, 2, sorted(routed))
    group("win", **{**answers, "hit_points": {"Ana": 5, "Bo": 11}})

    assert "scenario 1" in str(group.refused("side_scheme", card="Gear Up"))
    group("begin", choices={"side-scheme": "Assemble the Team"})
    assert group.hit_points == [5, 9]
    assert "tough" in group.board["villain"]["statuses"]
    assert {"Geared Up", "Assemble the Team"} <= in_play(group)
    assert "2 times" in group.steps["morlocks"]
    assert "Overburdened and Malice" in group.steps["encounter-cards"]
    group("heal", player="Ana")
    assert (group.hit_points, group.board["acceleration"]) == ([12, 9], 1)
    group("clear", card="Assemble the Team")("lose")
    assert "same" in str(group.refused("side_scheme", card="Mission Prep"))
    group("begin")
    assert (group.hit_points, group.left("Assemble the Team")) == ([5, 9], 8)
    group("win", hit_points={"Ana": 5}, eliminated=["Bo"])
    assert group.view["log"]["earned"] == ["Geared Up"]

    assert "Black Tom Cassidy" in str(group.refused("begin", modular_sets=["Nasty Boys"]))
    group("begin")("choose", key="side-scheme", value="Prepare Defenses")
    assert group.board["villain"]["attack_now"] == 2 + 1 + 1
    assert "2 Creeping Willows" in group.steps["black-tom"]
    assert (group.hit_points, group.board["acceleration"]) == ([5, 9], 0)
    assert "facedown encounter card to Bo" in group.steps["heal"]
    group("damage", card="Hope Summers", amount=2)("clear", card="Prepare Defenses")
    assert (group.board["answers"]["hope"], group.board["answers"]["earned"]) == (2, True)
    group("win", **group.board["answers"])

    group("begin", choices={"side-scheme": "Mission Prep"})
    assert (group.left("Teleported Away"), group.left("Hope Summers")) == (3 + 2 + 2 * 2 + 2, 3)
    group("choose", key="hope", value="Damage on Hope Summers")("heal", player="Ana")
    assert (group.left("Teleported Away"), group.left("Hope Summers")) == (3 + 2 + 2 * 2, 1)
    assert group.board["acceleration"] == 1
    group("win", earned=True, hope=1, hit_points={"Ana": 3, "Bo": 9})

    group("begin")("heal", player="Ana")
    assert group.view["log"]["scheme_5"] in ("Establish Safehouse", "Practice Maneuvers")
    assert group.left("Stryfe’s Grasp") == 4 + 6 * 2 + 3 * 2 + 1
    assert "makes 23" in group.steps["hope"]
    assert "Overburdened, Malice, Under Pressure, Scrambler and " in group.steps["encounter-cards"]
    assert "facedown encounter card to Ana" in group.steps["heal"]
    assert "Psionic" in group.steps["stryfe"]
    assert group("lose").view["status"] == "lost"


@pytest.mark.parametrize("seed", range(4))
def test_a_routed_marauder_never_carries_hope_off(group, seed):
    routed = ["Arclight", "Blockbuster", "Chimera", "Greycrow", "Harpoon", "Riptide"]
    start(group, start_at=2, seed=seed)("edit_log", entry="marauders", value=routed)("begin")
    assert (group.board["villain"]["name"], list(group.board["villain"]["statuses"])) == ("Vertigo", [])


def test_a_correction_of_the_log_reaches_the_set_up(group):
    start(group)("begin", choices={"side-scheme": "Gear Up"})("edit_log", entry="scheme_1", value="Mission Prep")
    assert (group.view["chosen"]["side-scheme"], group.left("Mission Prep")) == (["Mission Prep"], 8)


def test_a_deck_with_hope_summers_is_pointed_out(group):
    start(group, start_at=3)("deck", player="Bo", cards={"Hope Summers": 1})("begin")
    assert "Bo" in group.steps["no-hope"]


def test_an_environment_is_still_earned_once_its_counter_is_spent(group):
    start(group)("begin", choices={"side-scheme": "Gear Up"})("clear", card="Gear Up")
    assert [card["left"] for card in group.board["cards"] + group.board["attachments"]] == [1]
    group("count", card="Geared Up", amount=-1)
    assert group.board["answers"]["earned"] is True
    assert "only 4 Morlocks" in str(group.refused("win", morlocks=5))


def test_the_group_is_sent_to_choose_its_side_scheme(app):
    app.load({"do": "new", "game": "next-evolution", "players": PLAYERS})
    app.press("Space")
    app.click("Gear Up")
    app.click("On to scenario 1")
    assert not app.shows("Choose a side scheme")
    app.click("Set up scenario 1")
    assert app.shows("Put Gear Up into play: 4 × 2 = 8 threat")
    app.click("Change: Put Gear Up")
    for name in ("Mission Prep", "Back to the scenario"):
        app.click(name)
    assert app.shows("Put Mission Prep into play")


def test_the_marauder_minions_guard_once_the_captor_is_desperate(group):
    start(group, start_at=2)("edit_log", entry="marauders", value=["Arclight", "Chimera", "Riptide"])("begin")
    group("add", card="Arclight", player="Ana")
    assert "Guard" not in str(group.board["warnings"])
    group("damage", amount=99)
    assert "Guard: Ana cannot attack the villain" in str(group.board["warnings"])


def test_the_first_villain_phase_recalls_the_cards_dealt_at_set_up(app):
    app.load({"do": "new", "game": "next-evolution", "players": PLAYERS, "start_at": 3}, {"do": "begin"})
    app.click("Start the scenario")
    app.click("Board page")
    for round_number in (1, 2):
        app.click("Villain phase")
        assert ("dealt at set-up" in app.table.to_do[-1].detail) == (round_number == 1)
        app.click(f"End round {round_number}")


def test_the_form_of_a_lost_board_leads_to_the_loss(app):
    new = {"do": "new", "game": "next-evolution", "players": PLAYERS, "start_at": 3}
    app.load(new, {"do": "begin"}, {"do": "damage", "card": "Hope Summers", "amount": 3})
    app.click("Scenario page")
    assert [offer.text for offer in app.page.offers() if offer.primary] == ["We lost"]


def test_a_missed_side_scheme_is_told_before_and_after_the_win(app):
    new = {"do": "new", "game": "next-evolution", "players": PLAYERS, "start_at": 2}
    app.load(new, {"do": "begin", "choices": {"side-scheme": "Gear Up"}})
    app.click("Start the scenario")
    app.click("Scenario page")
    assert app.shows("Missed for good: Gear Up")
    app.click("Gear Up was defeated")
    assert not app.shows("Missed for good")
    app.click("Gear Up was defeated")
    app.click("Record the win")
    assert app.shows("Missed for good: Gear Up")
    app.click("Choose a side scheme")
    assert app.shows("agree on a player side scheme for scenario 3")


def test_the_price_of_healing_is_shown_and_a_loss_says_what_the_next_try_keeps(app):
    new = {"do": "new", "game": "next-evolution", "players": PLAYERS, "expert_campaign": True}
    win = {"do": "win", "hit_points": {"Ana": 5}, "eliminated": ["Bo"]}
    app.load(new, {"do": "begin", "choices": {"side-scheme": "Gear Up"}}, win)
    for name in ("Choose a side scheme", "Mission Prep", "On to scenario 2"):
        app.click(name)
    assert app.shows("May heal at set-up, for an acceleration token.")
    assert app.shows("Eliminated: rejoins for an acceleration token.")
    for name in ("Set up scenario 2", "Heal Ana to 12"):
        app.click(name)
    assert not app.shows("May heal at set-up")
    for name in ("Start the scenario", "Scenario page", "We lost"):
        app.click(name)
    assert app.shows("Mission Prep is your side scheme again")
    assert app.shows("Ana at 5, unless healed at set-up")
    assert app.faults() == []


def test_a_finished_campaign_offers_a_new_one(app):
    app.load({"do": "new", "game": "next-evolution", "players": PLAYERS, "start_at": 5}, {"do": "begin"}, {"do": "win"})
    table = app.table.id
    app.click("New campaign")
    assert (app.table.id != table, app.table.view.scenario) == (True, 1)


def test_a_paper_log_with_gaps_is_pointed_out(group):
    start(group, start_at=2)("begin", choices={"side-scheme": "Gear Up"})
    assert "Side scheme 1 and Marauders defeated" in group.steps["gaps"]
    assert "scenario 2" in str(group.refused("edit_log", entry="scheme_1", value="Gear Up"))
    group("edit_log", entry="earned", value=["Mission Prepped"])
    group("edit_log", entry="marauders", value=["Arclight", "Chimera", "Riptide"])
    assert "gaps" not in group.steps
    assert list(group.steps).index("marauders") < list(group.steps).index("villain")


def test_the_marauders_are_several(app):
    app.load({"do": "new", "game": "next-evolution", "players": PLAYERS}, {"do": "begin"})
    app.click("Start the scenario")
    app.click("Scenario page")
    app.click("We lost")
    assert app.shows("The Marauders prevail")
    assert not app.shows("prevails")


def test_the_form_waits_for_three_marauders_and_offers_only_the_morlocks_that_came(app):
    app.load({"do": "new", "game": "next-evolution", "players": PLAYERS}, {"do": "begin"})
    app.click("Start the scenario")
    app.click("Scenario page")
    app.click("2 Morlocks")
    assert not {"3", "More"} & set(app.texts())
    for number, name in enumerate(("Arclight", "Chimera", "Harpoon", "Vertigo"), 1):
        app.click(name)
        assert bool(app.find("Record the win").why_not) == (number != 3)
    assert app.shows("tick 3, not 4")


def test_the_checklist_has_the_counters_and_spares_hope_a_fatal_choice(group):
    start(group, start_at=4)("edit_log", entry="earned", value=["Geared Up", "Prepared Defenses"])
    group("edit_log", entry="hope_3", value=3)("begin")
    assert group.steps["environments"].endswith("Put a counter on Geared Up.")
    assert group.steps["hope"].startswith("Place 3 more threat on Teleported Away")
    assert group.left("Teleported Away") == 3 + 2 + 2 * 2 + 3


def test_the_deck_check_names_the_barred_hope_summers(group):
    group("new", game="next-evolution", players=[{"name": "Ana", "hero": "Cable"}])
    group("deck", player="Ana", cards={"Hope Summers": 1})
    assert "bars Hope Summers" in group.view["decks"]["Ana"]["problems"][0]
