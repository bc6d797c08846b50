"""A worked Mutant Genesis campaign. Its expected values come from the book and the cards."""

import pytest

from assistant.games.champions.panels.campaign_log.paper import document
from assistant.games.champions.panels.logbook.shelves import TileButton
from assistant.games.champions.panels.scenario.questions import Questions
from assistant.ui.kit import Scroll

PLAYERS = [{"name": "Ana", "hero": "Colossus"}, {"name": "Bo", "hero": "Shadowcat"}]
BRAWLER = {"Coup de Grâce", "Swagger", "Brazen Defense", "Ferocious Attack", "War Cry"}


def start(group, **options):
    group("new", game="mutant-genesis", seed=3, players=PLAYERS, **options)
    return group("role", player="Ana", role="Brawler")("role", player="Bo", role="peacekeeper")


def spent(group):
    return [each["spent"] for each in group.view["log"]["players"].values()]


def in_play(group):
    return [card["id"] for part in ("cards", "allies", "attachments") for card in group.board[part]]


def test_an_expert_campaign_from_sabretooth_to_magneto(group):
    start(group, expert_campaign=True)("begin", choices={"upgrade-1": "War Cry", "upgrade-2": "Fortitude"})
    assert group.left("Frightened Police") == 6
    assert "War Cry" in group.steps["upgrade-1"]
    assert "Ana: Aggression or Protection. Bo: Justice or Leadership." in group.steps["role-building"]
    group("clear", card="Frightened Police")
    assert "Metro P.D." in in_play(group)
    assert any("Future Past" in each for each in group.to_do)
    assert group.board["answers"]["side_scheme"] is True
    group("win", side_scheme=True, future=["Nimrod"], hit_points={"Ana": 16, "Bo": 4})
    assert spent(group) == [["War Cry"], ["Fortitude"]]

    group("begin")
    assert group.hit_points == [14, 4]
    assert group.left("Enemy of My Enemy") == 6
    assert group.view["chosen"]["upgrade-1"][0] in BRAWLER - {"War Cry"}
    assert "War Cry" in str(group.refused("choose", key="upgrade-1", value="War Cry"))
    assert "encounter deck: Nimrod /" in group.steps["future-past"]
    group("choose", key="upgrade-1", value="Swagger")("choose", key="upgrade-2", value="Surprise!")
    group("heal", player="Bo")
    assert (group.hit_points, group.board["acceleration"]) == ([14, 9], 1)
    group("add", card="Nimrod")("clear", card="Nimrod")("add", card="Bastion")("clear", card="Mutants at the Mall")
    group("add", card="Rictor")("clear", card="Rictor")("add", card="Wolfsbane")
    answers = group.board["answers"]
    assert (answers["future"], answers["future_beaten"]) == (["Bastion"], ["Nimrod"])
    assert (answers["side_scheme"], answers["jubilee"], answers["captives"]) == (False, True, ["Rictor", "Wolfsbane"])
    group("win", **{**answers, "hit_points": {"Bo": 7}, "eliminated": ["Ana"]})
    log = group.view["log"]
    assert (log["future"], log["future_gone"], log["defeated"]) == (["Bastion"], ["Nimrod"], ["Frightened Police"])
    assert spent(group) == [["War Cry", "Swagger"], ["Fortitude", "Surprise!"]]

    group("captive", card="Rictor", player="Ana")("captive", card="Rictor", player="Bo")("begin")
    assert group.view["gained"] == {"Ana": [], "Bo": ["Rictor"]}
    assert "upgrade-1" not in group.steps
    assert "Check your book" in group.steps["role-building"]
    assert (group.hit_points, group.board["acceleration"]) == ([14, 7], 1)
    assert (group.left("Find the Prisoners"), group.left("Jubilee")) == (6, 3)
    prisoners = {"Ana": "Polaris", "Bo": "Rictor"}
    group("win", side_scheme=True, jubilee=True, prisoners=prisoners, hit_points={"Ana": 5, "Bo": 7})
    assert spent(group) == [["War Cry", "Swagger"], ["Fortitude", "Surprise!"]]

    group("begin", choices={"upgrade-1": "Coup de Grâce", "upgrade-2": "Mentorship"})
    assert (group.left("Surprise Attack"), group.left("Jubilee"), group.board["acceleration"]) == (6, 3, 0)
    assert "Polaris and Rictor" in group.steps["prisoners"]
    assert "Wolfsbane" in group.steps["captives"]
    assert "Rictor" not in group.steps["captives"]
    assert group.view["gained"] == {"Ana": ["Coup de Grâce"], "Bo": ["Mentorship"]}
    group("win", side_scheme=True, hit_points={"Ana": 5, "Bo": 7})

    group("begin")
    assert "Jubilee" not in in_play(group)
    assert group.view["chosen"]["upgrade-1"][0] in ("Brazen Defense", "Ferocious Attack")
    assert group.left("Magneto’s Fortress") == 4
    group("clear", card="Magneto’s Fortress")
    assert (group.board["villain"]["attack_now"], group.board["villain"]["scheme_now"]) == (3, 3)
    assert group("lose").view["status"] == "lost"


@pytest.mark.parametrize(("reading", "bo"), [("It goes back", []), ("It is gone", ["Fortitude"])])
def test_a_loss_keeps_the_log_but_for_the_upgrades(group, reading, bo):
    start(group)("begin", choices={"upgrade-1": "War Cry", "upgrade-2": "Fortitude", "unused": reading})
    group("clear", card="Frightened Police")("use_up", player="Ana")
    assert "no role upgrade" in str(group.refused("use_up", player="Ana"))
    group("lose")
    assert (spent(group), group.view["log"]["defeated"]) == ([["War Cry"], bo], [])
    group("begin")("use_up", player="Ana")
    assert group.left("Frightened Police") == 6


def test_roles_differ_and_are_fixed_by_the_first_game(group):
    group("new", game="mutant-genesis", seed=3, players=PLAYERS)("begin")
    ana, bo = (each["role"] for each in group.view["log"]["players"].values())
    assert "" != ana != bo != ""
    group("role", player="Ana", role=bo)
    assert [each["role"] for each in group.view["log"]["players"].values()] == [bo, ana]
    if bo != "Brawler":
        group("role", player="Ana", role="Brawler")
    assert group.view["chosen"]["upgrade-1"][0] in BRAWLER
    assert "whole campaign" in str(group("win").refused("role", player="Ana", role="Defender"))


def test_a_paper_log_is_taken_up_without_inventing_roles(group):
    group("new", game="mutant-genesis", players=PLAYERS, start_at=4)("begin")
    assert group.view["to_settle"] == "Ana and Bo: choose a role"
    group("edit_log", entry="defeated", value=["Find the Prisoners"])("role", player="Ana", role="Brawler")
    group("edit_log", entry="spent", player="Ana", value=sorted(BRAWLER - {"Swagger"}))
    assert group.view["chosen"]["upgrade-1"] == ["Swagger"]
    group("edit_log", entry="spent", player="Ana", value=sorted(BRAWLER))
    assert group.view["gained"]["Ana"] == []


def test_a_player_who_sits_out_keeps_their_upgrades_and_hands_a_captive_on(group):
    start(group, start_at=3)("edit_log", entry="defeated", value=["Enemy of My Enemy"])
    group("edit_log", entry="captives", value=["Rictor"])("captive", card="Rictor", player="Ana")
    group("begin", absent=["Ana"], choices={"upgrade-2": "Fortitude"})("captive", card="Rictor", player="Bo")
    assert group.left("Find the Prisoners") == 3
    group("win")
    assert (spent(group), group.view["gained"]) == ([[], ["Fortitude"]], {"Ana": [], "Bo": ["Rictor"]})


@pytest.mark.parametrize("scenario", [2, 3])
def test_the_longest_victory_forms_have_every_question_in_sight(app, scenario):
    new = {"do": "new", "game": "mutant-genesis", "players": PLAYERS, "start_at": scenario}
    app.load(new, {"do": "edit_log", "entry": "jubilee", "value": True}, {"do": "begin"})
    app.click("Start the scenario")
    app.click("Scenario page")
    assert app.shows("Is Jubilee in play?")
    scrolls = app.visible(Questions)[0].findChild(Scroll).verticalScrollBar().maximum()
    assert (app.faults(), scrolls) == ([], 0)


def test_the_hit_points_sheet_shows_every_player(app):
    app.load({"do": "new", "game": "mutant-genesis", "players": PLAYERS, "expert_campaign": True}, {"do": "begin"})
    app.click("Start the scenario")
    app.click("Scenario page")
    app.click("Record the win")
    assert app.sheet.findChild(Scroll).verticalScrollBar().maximum() == 0


def test_a_role_is_taken_and_its_upgrade_used_by_clicks(app):
    app.load({"do": "new", "game": "mutant-genesis", "players": PLAYERS})
    app.click("Roles page")
    app.click("Brawler")
    app.press("1")
    app.click("Defender")
    app.press("2")
    app.click("On to scenario 1")
    app.click("Set up scenario 1")
    upgrade = app.table.view.chosen["upgrade-1"][0]
    app.click("Roles page")
    app.click(next(each for each in app.visible(TileButton) if each.tile.text.startswith("In play")))
    app.press("1")
    app.click("Scenario page")
    app.click("Start the scenario")
    app.click("Scenario page")
    app.click("We lost")
    assert not app.shows("Ana used")
    app.click("Record the loss")
    assert app.table.view.log["players"] == {
        "Ana": {"role": "Brawler", "spent": (upgrade,), "allies": (), "borrowed_event": "", "borrowed_upgrade": ""},
        "Bo": {"role": "Defender", "spent": (), "allies": (), "borrowed_event": "", "borrowed_upgrade": ""},
    }


def test_ordinary_cards_that_share_a_campaign_title_stay_in_a_deck(group):
    start(group)("deck", player="Ana", cards={"Coup de Grâce": 2, "Wolfsbane": 1, "Swagger": 1})
    assert group.script.table.state.deck_of(0).cards == {"Coup de Grâce": 2, "Wolfsbane": 1}


def test_the_form_waits_for_the_card_that_the_side_scheme_brought_in(app):
    players = [{"name": "Ana", "hero": "Colossus"}]
    app.load({"do": "new", "game": "mutant-genesis", "players": players}, {"do": "begin"})
    app.click("Start the scenario")
    app.click("Scenario page")
    question = "Which Future Past card joined the game?"
    assert not app.shows(question)
    app.click("Frightened Police was defeated")
    assert question in app.find("Record the win").why_not
    app.click(f"{question}: Nimrod")
    app.click("Record the win")
    assert list(app.table.view.log["future"]) == ["Nimrod"]


def borrow(group, kind, card=None, player="Ana"):
    return group("borrow", player=player, kind=kind, card=card)


def test_a_borrowed_card_is_of_the_roles_aspects_and_lies_beside_the_deck(group):
    start(group)("deck", player="Ana", starter=True)
    borrow(borrow(group, "event", "uppercut"), "upgrade", "Combat Training")
    assert group.view["gained"]["Ana"] == ["Uppercut", "Combat Training"]
    assert group.view["log"]["players"]["Ana"]["borrowed_event"] == "Uppercut"
    for card, why in {
        "For Justice!": "Justice event",
        "Haymaker": "Basic event",
        "Combat Training": "Aggression upgrade",
        "War Cry": "The Brawler borrows",
        "Powerful Punch": "deck has Powerful Punch already",
    }.items():
        assert why in group.refused("borrow", player="Ana", kind="event", card=card).message
    assert "Did you mean Uppercut?" in borrow(group, "event", "Upercut").notes
    assert borrow(group, "event").view["gained"]["Ana"] == ["Combat Training"]


def test_a_deck_list_may_name_the_one_borrowed_copy(group):
    def deck():
        return group.view["decks"]["Ana"]

    start(group)("deck", player="Ana", starter=True)("edit_deck", player="Ana", card="Uppercut", by=1)
    assert (deck()["size"], len(deck()["problems"])) == (41, 1)
    borrow(group, "event", "Uppercut")
    assert (deck()["size"], deck()["problems"]) == (40, [])
    group("edit_deck", player="Ana", card="Uppercut", by=1)("begin")
    assert "out of aspect" in deck()["problems"][0]
    assert "Ana: the deck has Uppercut already" in group.steps["role-building"]


def test_borrowed_cards_stay_until_changed_unless_the_reading_or_the_role_bars_them(group):
    borrow(start(group), "event", "Uppercut")("role", player="Ana", role="Defender")
    assert group.view["gained"]["Ana"] == []
    borrow(group, "event", "For Justice!")("begin")("damage", amount=1)
    assert "under way" in group.refused("borrow", player="Ana", kind="event").message
    assert "Ana: For Justice!" in group("win")("begin").steps["role-building"]
    assert group("choose", key="building", value="Not allowed").view["gained"]["Ana"] == []
    assert "bars role-building" in group.refused("borrow", player="Bo", kind="event", card="For Justice!").message


def test_a_card_is_borrowed_by_clicks_from_those_that_fit(app):
    app.load(
        {"do": "new", "game": "mutant-genesis", "players": PLAYERS}, {"do": "role", "player": "Bo", "role": "Brawler"}
    )
    app.click("Roles page")
    app.click(next(each for each in app.visible(TileButton) if each.tile.tag == "Choose"))
    app.click("Borrow an event")
    app.type("Type to find", "for just")
    assert not app.shows("For Justice!")
    app.type("Type to find", "upperc", enter=True)
    app.click("Campaign log page")
    assert app.shows("Uppercut")
    assert app.table.view.gained["Bo"] == ["Uppercut"]


def test_a_deck_with_an_ally_left_in_prison_is_told_so_and_can_be_mended_during_set_up(group):
    start(group, start_at=3)("deck", player="Bo", starter=True)("begin")("win", prisoners={"Bo": "Wolverine"})
    assert group("begin").view["decks"]["Bo"]["problems"] == [
        "The campaign has taken Wolverine out of this deck for good."
    ]
    group("edit_deck", player="Bo", card="Wolverine", by=-1)("edit_deck", player="Bo", card="Uppercut", by=1)
    assert group.view["decks"]["Bo"]["problems"] == []
    assert "between scenarios" in group("damage", amount=1).view["decks"]["Bo"]["locked"]


def test_only_allies_are_offered_as_prisoners(app):
    app.load({"do": "new", "game": "mutant-genesis", "players": PLAYERS, "start_at": 3}, {"do": "begin"})
    for name in ("Start the scenario", "Scenario page", "Which ally is still in prison? Ana"):
        app.click(name)
    assert (app.shows("Polaris"), app.shows("Steel Fist")) == (True, False)


def test_a_roles_spent_upgrades_are_ticked_on_one_sheet_and_shown_whole(app):
    name = "Alexandria Montgomery-Smythe"
    new = {"do": "new", "game": "mutant-genesis", "players": [{"name": name, "hero": "Colossus"}], "start_at": 4}
    app.load({**new, "expert_campaign": True}, {"do": "role", "player": name, "role": "Brawler"})
    app.click("Campaign log page")
    app.click(f"{name}: Upgrades gone")
    assert not app.shows("Fortitude")
    for title in ("Swagger", "War Cry", "Brazen Defense", "Coup de Grâce", "Swagger", "Done"):
        app.click(title)
    assert app.table.view.log["players"][name]["spent"] == ("War Cry", "Brazen Defense", "Coup de Grâce")
    button = app.find(f"{name}: Upgrades gone")
    assert button.width() >= button.sizeHint().width()
    app.click("Roles page")
    assert app.faults() == []


def test_a_refused_tick_in_the_log_says_why_and_comes_off(app):
    new = {"do": "new", "game": "mutant-genesis", "players": PLAYERS, "start_at": 4}
    app.load(new, {"do": "edit_log", "entry": "allies", "player": "Ana", "value": ["Rictor"]})
    for name in ("Campaign log page", "Bo: Allies in deck", "Rictor"):
        app.click(name)
    assert app.shows("the box has only one")
    assert not app.find("Rictor").checked


@pytest.mark.parametrize("on_board", [False, True])
def test_a_loss_asks_which_upgrades_were_used(app, on_board):
    roles = ({"do": "role", "player": name, "role": role} for name, role in (("Ana", "Brawler"), ("Bo", "Defender")))
    begin = {"do": "begin", "choices": {"upgrade-1": "War Cry", "upgrade-2": "Bodyguard"}}
    killed = [{"do": "clear", "card": "Robert Kelly"}] if on_board else []
    app.load({"do": "new", "game": "mutant-genesis", "players": PLAYERS}, *roles, begin, *killed)
    for name in ("Board page", "Record the loss") if on_board else ("Start the scenario", "Scenario page", "We lost"):
        app.click(name)
    app.click("Bo used Bodyguard")
    app.click("Record the loss")
    assert [each["spent"] for each in app.table.view.log["players"].values()] == [(), ("Bodyguard",)]


def test_unlikely_answers_are_queried_and_jubilees_loss_is_spelled_out(group):
    start(group, start_at=3)("edit_log", entry="jubilee", value=True)("begin")
    group("win", future_beaten=["Nimrod"], prisoners={"Ana": "Polaris"})
    assert all(words in group.notes for words in ("Check Nimrod:", "Check Bo:", "Jubilee: out of the campaign"))
    group("begin")("win", side_scheme=True, future=["Bastion"], future_beaten=["Bastion"])
    assert "Check" not in group.notes


@pytest.mark.parametrize(
    ("scenario", "mode", "words"),
    [(1, {}, "1 damage"), (1, {"expert_mode": True}, "2 damage"), (2, {"heroic": 1}, "3 cards")],
)
def test_the_optional_harder_start_has_the_books_number(group, scenario, mode, words):
    assert f"Optional: start with {words}" in start(group, start_at=scenario)("begin", **mode).steps["harder"]


def test_roles_are_the_first_thing_asked_for(app):
    app.load({"do": "new", "game": "mutant-genesis", "players": PLAYERS})
    app.press("Space")
    assert app.shows("Peacekeeper")
    assert app.table.view.log["players"]["Ana"]["role"] == ""


def test_the_printed_log_runs_the_groups_lists_on_and_says_how_the_campaign_ended(app):
    new = {"do": "new", "game": "mutant-genesis", "players": PLAYERS, "start_at": 5}
    app.load(
        new, {"do": "edit_log", "entry": "captives", "value": ["Rictor", "Wolfsbane"]}, {"do": "begin"}, {"do": "win"}
    )
    printed = document("Ours", app.table.view).toPlainText()
    assert ("Rictor · Wolfsbane" in printed, "Mutant Genesis: won" in printed) == (True, True)


@pytest.mark.parametrize(("answer", "kept"), [("Yes", True), ("No", False)])
def test_the_form_waits_to_hear_of_jubilee(app, answer, kept):
    new = {"do": "new", "game": "mutant-genesis", "players": PLAYERS, "start_at": 4}
    app.load(new, {"do": "edit_log", "entry": "jubilee", "value": True}, {"do": "begin"})
    app.click("Start the scenario")
    app.click("Scenario page")
    assert app.shows("answer “Is Jubilee in play?”")
    app.click(answer)
    app.click("Record the win")
    assert (app.table.view.scenario, app.table.view.log["jubilee"]) == (5, kept)
