"""The allies at an Age of Apocalypse mission. The three allies and their totals are those of the book's example."""

import pytest

PLAYERS = [{"name": "Ana", "hero": "Bishop"}, {"name": "Bo", "hero": "Magik"}]
NEW = {"game": "age-of-apocalypse", "players": PLAYERS}
THREE = ["Randall", "X-23", "Marrow"]


def sent(group, overseer="Abyss"):
    group("new", **NEW)("begin", choices={"mission": "Find Lost Mutants", "overseer": overseer})
    for card in THREE:
        group("mission_ally", player="Ana", card=card)
    return group


def area(group):
    return [each["count"] for each in group.board["tracked"] if each["key"] in ("mission", "overseer", "attempts")]


def allies(group, key):
    return [each[key] for each in group.board["mission_allies"]]


def test_attempts_are_worked_out_from_the_allies_and_wear_them_down(group):
    assert allies(sent(group), "icon") == ["wild", "physical", "energy"]
    assert (area(group("mission_attempt", allies=THREE)), allies(group, "hit_points")) == ([6, 4, 1], [2, 2, 1])
    assert area(group("mission_attempt", allies=["marrow", "Marrow"])) == [5, 2, 2]
    assert "Discard Marrow from the mission" in group.to_do
    assert group.refused("mission_attempt", allies=THREE)


def test_the_totals_can_still_be_given_and_hurt_the_allies_too(group):
    sent(group)("mission_attack", amount=1)("mission_thwart", amount=2)
    assert (area(group), allies(group, "hit_points")) == ([8, 9, 1], [2, 2, 1])


def test_a_defeated_mission_hurts_nobody_and_sends_the_allies_home(group):
    sent(group)("change_mission_ally", card="X-23", attack=10, thwart=10)("mission_attempt", allies=["X-23"])
    assert (group.board["answers"]["mission"], group.board["mission_allies"]) == (True, [])
    assert not any("Deal 1 damage" in each for each in group.to_do)
    assert "is over" in group.refused("mission_ally", player="Ana", card="Marrow").message


@pytest.mark.parametrize(
    ("overseer", "after"), [("The Shadow King", [10, 4, 2]), ("Sugar Man", [6, 7, 2]), ("Abyss", [6, 4, 2])]
)
def test_the_overseer_responds_before_the_allies_act(group, overseer, after):
    sent(group, overseer)("mission_attempt", allies=["X-23"])("mission_attempt", allies=["Randall", "Marrow"], icons=2)
    assert area(group) == after


def test_desperate_measures_adds_one_to_each_number_and_a_wild_icon(group):
    def marrow():
        return [allies(group, key)[2] for key in ("attack", "thwart", "hit_points", "icon")]

    sent(group)("change_mission_ally", card="Marrow", desperate=True)
    assert marrow() == [3, 2, 3, "wild"]
    group("change_mission_ally", card="Marrow", desperate=False)
    assert marrow() == [2, 1, 2, "energy"]


def test_what_the_card_data_does_not_settle_is_asked(group):
    def refusal(card):
        return sent(group).refused("mission_ally", player="Bo", card=card).message

    assert "ATK, THW, hit points and resource icon of Newcomer" in refusal("Newcomer")
    assert "ATK and THW of Spider-Man Noir" in refusal("Spider-Man Noir")
    assert "Say which" in refusal("Hawkeye")
    assert "no ally" in refusal("Haymaker")
    assert "unique" in refusal("Marrow")


def test_the_allies_outlast_a_restart_and_not_the_game(app):
    app.load({"do": "new", **NEW}, {"do": "begin"}, {"do": "mission_ally", "player": "Bo", "card": "Marrow"})
    app.restart()
    assert [each.player for each in app.table.view.board.mission_allies] == ["Bo"]
    app.load(
        {"do": "new", **NEW},
        {"do": "begin"},
        {"do": "mission_ally", "player": "Bo", "card": "Marrow"},
        {"do": "lose"},
        {"do": "begin"},
    )
    assert app.table.view.board.mission_allies == ()


def test_allies_are_sent_and_make_an_attempt_by_clicks(app):
    app.load({"do": "new", **NEW}, {"do": "begin", "choices": {"overseer": "The Shadow King"}})
    app.click("Board page")
    app.click("Allies")
    app.click("Send an ally of Ana")
    app.click("X-23")
    app.click("Send an ally of Bo")
    app.type("Type to find", "<b>Newcomer", enter=True)
    app.click("Send it")
    assert "all three numbers" in app.message
    for control in ("ATK: more", "THW: more", "Hit points: more", "Mental", "Send it"):
        app.click(control)
    for control in ("X-23 is matched", "<b>Newcomer is matched", "THW of X-23: more", "Icons discarded: more"):
        app.click(control)
    assert app.faults() == []
    app.click("Make the attempt: ATK 4, THW 3")
    counts = {each.key: each.count for each in app.table.view.board.tracked}
    assert counts == {"mission": 9, "overseer": 6, "attempts": 1, "mission_allies": 1}
    assert app.shows("Allies: 1")


def test_mister_sinister_lets_no_icon_match_two_allies(group):
    sent(group, "Mister Sinister")
    for card in ("One", "Two"):
        group("mission_ally", player="Bo", card=card, attack=1, thwart=1, hit_points=2, icon="physical")
    assert "only one ally" in group.refused("mission_attempt", allies=["X-23", "One", "Two"]).message
    assert area(group("mission_attempt", allies=[*THREE, "One"])) == [5, 3, 1]


def test_against_abyss_the_sheet_offers_no_wild_match_and_zoomed_it_keeps_the_names(app):
    begin = {"do": "begin", "choices": {"overseer": "Abyss"}}
    app.load({"do": "new", **NEW}, begin, {"do": "mission_ally", "player": "Ana", "card": "X-23"})
    app.click("Board page")
    app.click("Allies")
    assert app.shows("Physical only")
    app.press("Escape")
    app.zoom(1.75)
    app.click("Allies")
    assert app.find("X-23 is matched").width() > app.find("X-23 has Desperate Measures").width() * 0.9
