"""Agents of S.H.I.E.L.D., worked from its book. Thor has 14 hit points and REC 4, and Hulk 18 and 4."""

from collections import Counter
from itertools import product

import pytest

from assistant.cli.script import Script
from assistant.core.referee import read_move
from assistant.games.champions.packs.agents_of_shield.rules.cards import COMBINATIONS, EVIDENCE, KINDS
from assistant.games.champions.panels.campaign_log.paper import document
from tests.games.champions.playing import Group

PLAYERS = [{"name": "Ana", "hero": "Thor"}, {"name": "Bo", "hero": "Hulk"}]
MEDICAL, SURVEILLANCE, TACTICAL = (f"Chief {word} Officer" for word in ("Medical", "Surveillance", "Tactical"))
BY_APP = {"envelopes": "The app draws"}


def new(group, **arguments):
    return group("new", game="agents-of-shield", players=PLAYERS, **arguments)


def counters(group):
    dials = (each for each in group.board["tracked"] if each["kind"] == "counter")
    return {each["key"].removeprefix("secrets_"): each["count"] for each in dials}


def tags(group):
    return {tile["title"]: tile["tag"] for shelf in group.view["shelves"] for tile in shelf["tiles"]}


def named(*cards):
    return dict(zip(("means", "motive", "opportunity"), cards, strict=True))


def secrets(group, member, amount):
    return group("count", counter=f"secrets_{member}", amount=amount)


def test_an_expert_campaign_from_the_book(group):
    new(group, expert_campaign=True)("begin")
    assert counters(group) == {"medical": 2, "surveillance": 2, "tactical": 2}
    group("win", in_play=3, medical=0, surveillance=3, tactical=1, hit_points={"Ana": 5, "Bo": 16})
    assert group.view["log"]["owed"] == 1
    group("evidence", card="wiretap")("begin")
    assert counters(group) == {"alert": 3, "medical": 0, "surveillance": 3, "tactical": 1}
    assert "Justice ally" in group.steps["evidence"]
    group("heal", player="Ana")("heal", player="Bo")
    group("choose", key="secret-1", value=TACTICAL)("choose", key="secret-2", value=SURVEILLANCE)
    assert (group.hit_points, counters(group)) == (
        [9, 18],
        {"alert": 3, "medical": 0, "surveillance": 4, "tactical": 2},
    )
    assert group.board["answers"]["turned"] == [SURVEILLANCE]
    assert group.refused("heal", player="Ana")
    group("lose")("begin")
    assert (group.hit_points, counters(group)["surveillance"], group.board["answers"]["turned"]) == ([5, 16], 3, [])
    group("win", captives=2, medical=1, surveillance=4, tactical=1, hit_points={"Ana": 7}, eliminated=["Bo"])
    assert (group.view["log"]["owed"], group.view["log"]["turned"]) == (0, [SURVEILLANCE])

    group("begin")("choose", key="secret-2", value=MEDICAL)
    assert (group.hit_points, counters(group)["locks"], counters(group)["medical"]) == ([7, 4], 4 + 6 - 4, 2)
    group("choose", key="rejoin", value="At full hit points")("choose", key="locks", value="1 for each captive")
    assert (group.hit_points, counters(group)["locks"]) == ([7, 18], 4 + 6 - 2)
    health = {"hit_points": {"Ana": 14, "Bo": 18}}
    group("win", adaptoids=["Strong Upgrade"], medical=1, surveillance=0, tactical=2, **health)
    assert group.view["log"]["owed"] == 0, "A member who has turned is no environment, and gives no evidence"
    group("begin")("win", thunderbolts=["Jolt", "Moonstone"], medical=0, surveillance=1, tactical=0, **health)
    assert group.view["log"]["owed"] == 1
    group("evidence", card="Money")("begin")
    assert "Strong Upgrade" in group.steps["adaptoids"]
    assert "Gravitational Pull" in group.steps["thunderbolts"]
    assert "Jolt" in group.steps["jolt"]

    group("evidence", card="Medical Records", member=MEDICAL)
    assert counters(group) == {"medical": 2, "surveillance": 1, "tactical": 0}
    assert tags(group)["Security Scanner"] == "The mole’s"
    assert group.refused("evidence", card="Security Scanner")
    assert group.refused("evidence", card="Travel", member=MEDICAL)
    assert group.refused("accuse", **named("Wiretap", "Blackmail", "Travel"))
    group("accuse", **named("Security Scanner", "Blackmail", "Travel"))
    group("unmask", **named("Security Scanner", "Blackmail", "Authority"))
    assert counters(group) == {"medical": 3, "surveillance": 2, "tactical": 1}
    assert (group.view["log"]["mole"], group.board["scheme"]["threat"]) == (SURVEILLANCE, 2 * 2)
    assert group("win").view["status"] == "won"


def test_the_wrong_name_is_a_wrong_guess_and_three_secrets_more(group):
    new(group, start_at=5)
    for member in ("medical", "surveillance", "tactical"):
        group("edit_log", entry=f"{member}_4", value=0)
    group("begin")("accuse", **named("Medical Records", "Money", "Travel"))
    group("unmask", **named("Medical Records", "Money", "Authority"))
    assert counters(group) == {"medical": 5, "surveillance": 2, "tactical": 2}
    assert (group.view["log"]["mole"], group.board["scheme"]["threat"]) == (TACTICAL, (5 + 2) * 2)


def test_members_turn_at_three_in_expert_mode_and_three_of_them_lose_any_scenario(group):
    new(group)("begin", expert_mode=True)
    secrets(secrets(group, "medical", 1), "tactical", 1)
    assert (group.board["answers"]["turned"], group.board["outcome"]) == ([MEDICAL, TACTICAL], None)
    assert secrets(group, "surveillance", 1).board["outcome"] == "lost"


def test_a_full_alert_flips_as_the_game_is_set_up(group):
    new(group, start_at=2)("edit_log", entry="in_play", value=4)("begin", expert_mode=True)
    assert (counters(group)["alert"], group.board["tracked"][0]["title"]) == (0, "High alert")
    assert "High" in group.steps["alert"]


def test_a_loss_to_zemo_deals_the_evidence_again(group):
    new(group, start_at=5)("edit_log", entry="evidence", value=["Wiretap", "Money"])("begin")
    group("evidence", card="Travel")("lose")
    assert [group.view["log"][key] for key in ("evidence", "uncovered", "owed")] == [[], [], 2]
    assert "Seal the evidence again" in group.view["to_settle"]
    assert "again" in group("begin").steps["envelopes"]
    assert "again" not in group("evidence", card="Money").steps["envelopes"]


def test_the_log_cannot_hold_all_three_of_a_kind(group):
    assert "A.I.M." in str(new(group).refused("edit_log", entry="evidence", value=list(KINDS["Motive"])))


def test_the_grid_has_the_shape_of_the_printed_one():
    assert list(COMBINATIONS) == list(product(*KINDS.values()))
    for card in EVIDENCE:
        assert sorted(Counter(who for cards, who in COMBINATIONS.items() if card in cards).values()) == [1, 3, 5]


def test_nothing_shown_or_stored_depends_on_the_mole_until_the_envelope_is_opened(qapp, library):
    shown, moles = set(), set()
    for seed in range(15):
        group = new(Group(Script(library)), seed=seed, start_at=5)("begin", choices=BY_APP)
        table = group("accuse", **named("Wiretap", "Money", "Travel")).script.table
        shown.add(
            (
                repr((table.head.state, table.head.draws, table.view)),
                group.notes,
                document("Ours", table.view).toPlainText(),
            )
        )
        moles.add(group("unmask").view["log"]["mole"])
    assert (len(shown), moles) == (1, {MEDICAL, SURVEILLANCE, TACTICAL})


@pytest.mark.parametrize("seed", range(3))
def test_six_of_the_apps_cards_leave_one_mole(group, seed):
    new(group, seed=seed, start_at=4)("begin", choices=BY_APP)("win", medical=0)("evidence")
    assert (len(group.view["log"]["evidence"]), group.view["log"]["owed"]) == (1, 0)
    group("begin")
    for _ in range(5):
        group("evidence")
    assert group.refused("evidence")
    (mole,) = (title for title, tag in tags(group).items() if tag == "The mole")
    before = counters(group)
    group("accuse", **named(*(title for title, tag in tags(group).items() if tag == "The mole’s")))("unmask")
    assert (group.view["log"]["mole"], counters(group)) == (mole, before)


def test_the_evidence_and_the_accusation_by_clicks(app):
    first = {"do": "new", "game": "agents-of-shield", "players": PLAYERS, "start_at": 4}
    app.load(first, {"do": "begin"}, {"do": "win", "medical": 0}, {"do": "begin"})
    app.click("Evidence page")
    app.click("Wiretap")
    for title, key in (("Money", "1"), (TACTICAL, "1"), ("Ideology", "1")):
        app.click(title)
        assert app.faults() == []
        app.press(key)
        assert app.faults() == []
    log = app.table.view.log
    assert (log["evidence"], log["uncovered"], log["mole"]) == (("Wiretap",), ("Money",), TACTICAL)


def test_the_log_its_change_form_and_its_preview_name_no_evidence(app):
    first = {"do": "new", "game": "agents-of-shield", "players": PLAYERS, "start_at": 5}
    app.load(first, {"do": "begin", "choices": BY_APP}, {"do": "count", "counter": "secrets_medical"})
    app.click("Log page")
    seen = [*app.texts()]
    for button in ("Change…", "Remove…"):
        app.click(button)
        assert app.sheet
        seen += app.texts()
        app.press("Escape")
    assert [word for word in (*EVIDENCE, "mole is") if word in " ".join(seen)] == []


def test_more_captives_than_the_box_has_are_refused(group):
    assert "only 4" in str(new(group, start_at=2)("begin").refused("win", captives=5))


def test_the_form_does_not_ask_about_a_member_who_turned_in_an_earlier_game(group):
    new(group)("begin")("win", tactical=4)("begin")
    asked = group.view["campaign"]["questions"][-1]
    assert [each["value"] for each in asked["options"]] == [MEDICAL, SURVEILLANCE]
    assert list(group("win", tactical=1).view["log"]["turned"]) == [TACTICAL]


def test_evidence_bought_is_named_in_undo_and_the_unmasking_leads_to_its_instructions(app):
    cards = {"means": "Medical Records", "motive": "Money", "opportunity": "Travel"}
    app.load(
        {"do": "new", "game": "agents-of-shield", "players": PLAYERS, "start_at": 4},
        {"do": "begin"},
        {"do": "win", "medical": 0},
        {"do": "evidence", "card": "Wiretap"},
        {"do": "begin"},
        {"do": "evidence", "card": "Blackmail", "member": MEDICAL},
        {"do": "accuse", **cards},
    )
    app.click("Undo")
    assert app.shows("Undo: Gained Blackmail")
    for name in ("Redo", "Evidence page", "Travel"):
        app.click(name)
    app.press("1")
    app.click("Back to the board")
    assert app.shows("Turn to Fighting Zemo")


def test_zemos_checklist_has_the_accusation_and_shuffles_no_evidence_in(group):
    steps = {step["id"]: step["detail"] for step in new(group, start_at=5)("begin").setup["steps"]}
    assert "The Accusation and Fighting Zemo" in steps["scheme"]
    assert "Sets: Baron Zemo, S.H.I.E.L.D. Executive Board, Standard" in steps["villain"]
    assert not any("Unseen" in detail or "2 secret counters" in detail for detail in steps.values())


def test_the_last_game_is_told_with_the_card_that_was_drawn_for_it(group):
    def told():
        return {each["title"]: each["text"] for each in group.view["campaign"]["rewards"]}

    secrets = {"Secrets": "Medical 0, Surveillance 2, Tactical 2"}
    new(group)("begin")("win", medical=0)
    assert told() == {**secrets, "Evidence still to draw": "1"}
    group("evidence", card="Money")
    assert told() == {**secrets, "Evidence drawn": "Money"}
    group("begin")("lose")
    assert told() == {}


def test_the_log_and_its_print_have_each_scenarios_secrets_and_the_crossed_out_grid(qapp, group):
    new(group)("begin")("win", medical=0, tactical=3)("evidence", card="Wiretap")("begin")("win", medical=1)
    view = group.script.table.view
    secrets, combinations = view.campaign.grids
    assert ["".join(cell.text or "-" for cell in cells[1:]) for cells in secrets.rows] == ["01--", "22--", "33--"]
    assert [cell.struck for cells in combinations.rows for cell in cells] == [
        "Wiretap" in cell.text for cells in combinations.rows for cell in cells
    ]
    html = document("Ours", view).toHtml()
    assert (html.count("line-through"), html.count(" · Money · "), "18 of 27 left" in html) == (9, 9, True)


def test_a_paper_log_is_copied_into_its_table_by_clicks(app):
    app.load({"do": "new", "game": "agents-of-shield", "players": PLAYERS, "start_at": 3})
    app.click("Campaign log page")
    app.click("Tactical secrets after scenario 2")
    app.type("Tactical secrets after scenario 2", "4", enter=True)
    assert app.faults() == []
    app.click("Evidence combinations")
    assert app.shows("Wiretap · Money · Travel")
    assert app.faults() == []
    app.table.play(read_move(app.table.game, {"do": "begin"}))
    assert app.table.view.board.answers["turned"] == [TACTICAL]


def test_black_widows_last_stage_has_twenty_hit_points_for_each_player(group):
    new(group)("begin", expert_mode=True)("damage", amount=32)
    assert group.board["villain"]["hit_points"] == 40


def test_each_starting_minion_is_one_tap_and_is_not_revealed(app):
    app.load({"do": "new", "game": "agents-of-shield", "players": PLAYERS}, {"do": "begin"})
    app.click("Board page")
    for name, minion in (("Ana", "A.I.M. Scientist"), ("Bo", "A.I.M. Soldier")):
        assert (app.faults(), app.out_of_sight()) == ([], [])
        app.click(f"{minion}: Which minion did {name} find?")
    assert [card.engaged for card in app.table.view.board.cards] == ["Ana", "Bo"]
    assert list(app.table.to_do) == [], "Neither surge nor When Revealed"
    app.table.play(read_move(app.table.game, {"do": "add", "card": "A.I.M. Soldier", "player": "Bo"}))
    assert [each.text for each in app.table.to_do] == ["Resolve the When Revealed text"]


@pytest.mark.parametrize(("expert", "limit"), [(False, 4), (True, 3)])
def test_a_loyal_members_dial_says_where_they_turn(group, expert, limit):
    secrets(new(group)("begin", expert_mode=expert), "medical", 2)
    assert [each["limit"] for each in group.board["tracked"]] == [None, limit, limit]


def test_crisis_does_not_stop_the_threat_that_batrocs_fall_removes(group):
    new(group, start_at=2)("begin")("add", card="Roadblock", kind="side_scheme", start=2, icons=["crisis"])
    assert group("damage", amount=group.board["villain"]["hit_points"]).board["scheme"]["threat"] == 12 - 6


def test_in_batrocs_last_stage_attacks_go_to_a_captive(group):
    new(group, start_at=2)("begin")("threat", amount=-12)("threat", amount=-6)("act", action="leave")
    table = group("form", player="Ana", form="hero")("villain_phase").script.table
    assert "captive" in next(each.detail for each in table.to_do if each.key == "activation")


@pytest.mark.parametrize(("upgrade", "threat"), [("Flying Upgrade", 2 + 2), ("Strong Upgrade", 2)])
def test_the_first_adaptoids_are_revealed_with_their_upgrade_in_play(group, upgrade, threat):
    new(group, start_at=3)("begin")("own_draw", key="upgrades", value=[upgrade])
    assert group.board["scheme"]["threat"] == threat
    steps = list(group.steps)
    assert steps[steps.index("adaptoid") - 1].startswith("card-")


def test_monica_is_villainous_only_once_her_chief_is_beaten(group):
    def sum_of_hers():
        return next(each.detail for each in group.script.table.to_do if each.text.startswith("Monica"))

    new(group, start_at=5)("begin")("add", card="Monica Rappaccini", player="Ana")("villain_phase")
    assert sum_of_hers() == "SCH 3"
    group("add", card="Scientist Supreme", player="Ana")("clear", card="Scientist Supreme")
    assert sum_of_hers() == "SCH 3 + boost"


def test_jolt_is_a_thunderbolt_who_guards_stops_citizen_v_and_can_be_the_backup(group):
    new(group, start_at=4)("begin")
    first, _, backup = group.board["cards"]
    assert ("guard" in first["traits"], "guard" in backup["traits"], "backup" in backup["traits"]) == (
        True,
        False,
        True,
    )
    group("clear", card=first["id"])
    assert [each["text"] for each in group.board["warnings"]] == ["Guard: Bo cannot attack the villain."]
    table = group("add", card="Jolt", player="Ana")("damage", card="Jolt", amount=3)("villain_phase").script.table
    assert "he heals 4" in next(each.detail for each in table.to_do if each.key == "activation")
    cards = {card["id"]: card for card in group("end_round").board["cards"]}
    assert (cards["Jolt"]["engaged"], cards["Jolt"]["left"], cards[backup["id"]]["engaged"]) == (None, 4, "Ana")


def test_modoks_form_waits_for_the_upgrades_and_promises_no_evidence_before_the_secrets(app):
    first = {"do": "new", "game": "agents-of-shield", "players": PLAYERS, "start_at": 3}
    app.load(first, {"do": "edit_log", "entry": "medical_2", "value": 0}, {"do": "begin"})
    app.click("Start the scenario")
    assert not app.shows("Evidence still to draw")
    for name in ("0 Medical secrets", "2 Surveillance secrets", "2 Tactical secrets"):
        app.click(name)
    assert app.shows("Evidence still to draw: 1")
    assert app.shows("answer “Adaptoid environments in play”")
    app.click("Strong Upgrade")
    app.click("Record the win")
    assert app.table.view.log["adaptoids"] == ("Strong Upgrade",)


def test_zemos_board_offers_evidence_while_a_member_is_clear_and_leads_to_its_page(app):
    first = {"do": "new", "game": "agents-of-shield", "players": PLAYERS, "start_at": 5}
    app.load(first, {"do": "begin"}, {"do": "count", "counter": "secrets_medical", "amount": -2})
    app.click("Board page")
    assert app.shows("you may buy evidence")
    app.click("Evidence")
    app.click("Wiretap")
    app.click("Put 2 secrets on Medical")
    assert (app.table.view.log["uncovered"], list(app.table.to_do)) == (("Wiretap",), [])


def test_without_the_board_the_secrets_are_corrected_before_the_envelope_is_opened(app):
    first = {"do": "new", "game": "agents-of-shield", "players": PLAYERS, "start_at": 5}
    turned = {"do": "edit_log", "entry": "tactical_4", "value": 4}
    app.load(first, turned, {"do": "begin"}, {"do": "accuse", **named("Medical Records", "Money", "Travel")})
    app.click("Evidence page")
    for tile, answer in ((MEDICAL, "1 secret"), (TACTICAL, "6 secrets"), ("Money", "Medical Records, Money, Travel")):
        app.click(tile)
        assert app.faults() == []
        app.click(answer)
    assert app.table.view.board.scheme.threat == (1 + 6) * 2
    assert app.shows("Your accusation was right")
    app.table.play(read_move(app.table.game, {"do": "win"}))
    assert f"The {MEDICAL} was the mole" in app.table.view.campaign.ending


def test_an_accusation_that_loses_the_game_says_so_on_the_evidence_page(app):
    first = {"do": "new", "game": "agents-of-shield", "players": PLAYERS, "start_at": 5}
    app.load(first, {"do": "begin"}, {"do": "accuse", **named("Medical Records", "Money", "Travel")})
    for name in ("Evidence page", "Wiretap", "Wiretap, Blackmail, Travel"):
        app.click(name)
    assert app.shows("The whole board has turned: you have lost")
    app.click("Back to the scenario")
    app.click("We lost")
    assert app.table.view.games[-1].reason == "The whole board has turned"
