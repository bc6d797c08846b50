"""Going on from a paper log, and the house rule for a player who misses a game."""

import pytest
from PySide6.QtWidgets import QScrollArea

from assistant.games.champions.panels.campaign_log.paper import document
from tests.games.champions.playing import lines_to, new_line


def fill_in(app, form):
    app.click("Champions tab")
    app.shell.go(form)
    app.type("Player 1", "Ana")
    app.type("Hero 1", "Thor")
    app.click("Start at scenario 4")
    app.click("Copy the paper log")
    assert (app.shell.place.page, app.table.summary.games, app.table.summary.progress) == ("campaign-log", (), (3, 5))


def test_galaxys_most_wanted_goes_on_from_paper(app):
    fill_in(app, "galaxys-most-wanted")
    for name in ("Crystal Ball", "Scenario page"):
        app.click(name)
    assert app.shows("Won on paper")
    app.click("Set up scenario 4")
    assert app.shows("Shuffle in Crystal Ball")


def test_a_logbook_goes_on_from_paper(app):
    fill_in(app, "red-skull")
    for name in ("Ana: Tech upgrade", "Laser Cannon", "Ana: Rescued allies", "Elektra", "Done", "Exo-Suit"):
        app.click(name)
    app.click("On to scenario 4")
    app.click("Set up scenario 4")
    assert all(map(app.shows, ("Ana: Laser Cannon", "Ana: Elektra", "encounter deck: Exo-Suit")))


def test_four_players_columns_fit_on_one_screen_and_open_to_be_corrected(app):
    app.load(new_line(4, game="red-skull", start_at=4, expert_campaign=True))
    for name in ("Campaign log page", "Correct Di’s part of the log", "Obligations", "Martial Law", "Done"):
        app.click(name)
    assert app.shows("Obligations: Martial Law")
    assert {area.verticalScrollBar().maximum() for area in app.visible(QScrollArea)} == {0}


def test_a_game_without_one_player_is_sized_paid_and_credited_for_the_rest(group):
    group.at(2, 3, expert_campaign=True)("begin", absent=["Ana"])
    assert (list(group.board["heroes"]), group.board["villain"]["hit_points"]) == (["Bo", "Cy"], 13 * 2)
    assert "sitting this game out" in str(group.refused("damage", player="Ana"))
    group("win", collection=[{"card": "Energy", "owner": "Cy"}], hit_points={"Cy": 7}, eliminated=["Bo"])
    assert group.view["hit_points"] == {"Ana": 5, "Bo": 9, "Cy": 7}
    assert group.view["units"]["Ana"] == group.view["units"]["Bo"] < group.view["units"]["Cy"]
    assert (group.view["games"][1]["unpaid"], group.view["games"][1]["absent"]) == (["Bo"], ["Ana"])
    assert [game.players for game in group.script.table.summary.games] == [("Ana", "Bo", "Cy"), ("Bo", "Cy")]
    assert group("begin", absent=["Bo"]).setup["remove"] == {"Ana": [], "Cy": ["Energy"]}
    assert group("lose").view["log"]["collection"] == [{"card": "Energy", "owner": "Cy"}]


def test_nobody_is_accused_for_an_absent_holder_of_the_power_stone(group):
    group.at(4)("begin")("win", evasion=0, power_stone="Ana")("begin", absent=["Ana"])
    assert (group.setup["accused"], group.view["log"]["power_stone"]) == (None, "Ana")
    assert "Ana, as Groot" in document("Ours", group.script.table.view).toPlainText()
    assert group("lose")("begin").setup["accused"] == "Ana"


@pytest.mark.parametrize(
    ("extra", "absent", "words"), [({}, ["Ana", "Bo"], "Somebody"), ({"standalone": 1}, ["Bo"], "Only")]
)
def test_sitting_out_needs_a_campaign_and_a_player(group, extra, absent, words):
    line = new_line(**extra)
    assert words in str(group(line.pop("do"), **line).refused("begin", absent=absent))


def test_every_page_follows_the_players_out_and_back(app):
    app.load(*lines_to(2, 3))
    for name in ("Campaign log page", "Scenario page", "On to scenario 2", "Someone is away", "Ana sits out"):
        app.click(name)
    assert app.shows("hit points · away")
    app.click("Set up scenario 2")
    assert app.shows("Play without Ana")
    assert [tuple(app.page.person(name))[1] for name in ("Bo", "Cy")] == [1, 2]
    for page in ("Board", "Market", "Campaign log", "Decks"):
        app.click(f"{page} page")
        assert (app.faults(), app.shows("Groot")) == ([], page == "Campaign log")
    app.click("Undo")
    app.click("Campaign log page")
    assert (app.shows("Groot"), app.shows("Away")) == (True, False)


def test_the_log_and_its_paper_keep_the_column_of_a_player_who_is_away(app):
    tech = {"do": "edit_log", "entry": "tech", "player": "Bo", "value": "Laser Cannon"}
    app.load(new_line(3, game="red-skull", start_at=4, expert_campaign=True), tech, {"do": "begin", "absent": ["Bo"]})
    app.click("Campaign log page")
    assert (app.shows("Away"), app.shows("9 hit points · Tech upgrade: Laser Cannon")) == (True, True)
    paper = " ".join(document("Ours", app.table.view).toPlainText().split())
    assert "Ana Bo (away for this game) Cy Identity Groot Rocket Raccoon Hulk" in paper
    assert "Tech upgrade – Laser Cannon –" in paper


def test_the_collection_can_be_corrected_while_one_of_its_owners_is_away(app):
    held = [{"card": "Energy", "owner": "Ana"}, {"card": "Genius", "owner": "Bo"}]
    app.load(*lines_to(3), {"do": "edit_log", "collection": held}, {"do": "begin", "absent": ["Ana"]})
    for name in ("Campaign log page", "Take out 2.", "1. Energy"):
        app.click(name)
    app.type("Which card of Ana’s?", "Strength", enter=True)
    assert app.shows("Strength · Ana")
    assert not app.shows("Genius · Bo")


def test_a_second_hero_who_sits_out_follows_their_players_new_name(group):
    players = [{"name": "Ana", "hero": "Thor"}, {"name": "Ana 2", "hero": "Hulk", "played_by": "Ana"}]
    group("new", game="mad-titan", players=players)("begin", absent=["Ana 2"])("identity", player="Ana", name="Ann")
    assert group("lose")("begin")("lose").script.table.summary.games[-1].players == ("Ann", "Ann")


def test_a_player_who_is_away_can_be_renamed(app):
    players = [{"name": "Ana", "hero": "Thor"}, {"name": "Ana 2", "hero": "Hulk", "played_by": "Ana"}]
    app.load({"do": "new", "game": "red-skull", "players": players}, {"do": "begin", "absent": ["Ana"]})
    for name in ("Campaign log page", "Ana is away", "Correct the name"):
        app.click(name)
    app.type("Name", "Ann", enter=True)
    assert app.table.view.campaign.absent == ("Ann",)
    assert [(each.name, each.played_by) for each in app.table.state.everyone] == [("Ann", ""), ("Ana 2", "Ann")]


@pytest.mark.parametrize(("change", "words"), [({"name": "bo"}, "Two players"), ({"hero": "Thor"}, "sitting")])
def test_a_player_who_is_away_takes_nobodys_name_and_keeps_their_hero(group, change, words):
    assert words in str(group.at(2)("begin", absent=["Ana"]).refused("identity", player="Ana", **change))


def test_an_upgrade_waits_for_a_player_who_has_been_away_since_it_was_won(group):
    players = [{"name": "Ana", "hero": "Thor"}, {"name": "Bo", "hero": "Hulk"}]
    group("new", game="red-skull", players=players, start_at=2)("begin", absent=["Ana"])("win", delay=1)
    assert group("upgrade", player="Ana", card="Laser Cannon").view["gained"]["Ana"] == ["Laser Cannon"]
    assert "before scenario 2" in str(group.refused("upgrade", player="Bo", card="Adrenal Stims"))


def test_the_players_come_along_to_another_campaigns_form(app):
    app.click("Champions tab")
    app.shell.go("galaxys-most-wanted")
    app.type("Player 1", "Ana")
    app.type("Hero 1", "Thor")
    for form in ("mad-titan", "galaxys-most-wanted", "red-skull"):
        app.shell.go(form)
    app.click("Start the campaign")
    assert (app.table.game.id, app.table.view.heroes) == ("red-skull", {"Ana": "Thor"})
    app.click("New table")
    assert [field.text() for field in app.page.names] == [""] * 4
