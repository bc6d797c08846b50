import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QScrollArea

from assistant.games.champions.panels.campaign_log.paper import document
from tests.games.champions.playing import lines_to, new_line


def tap(app, *names):
    for name in names:
        app.click(name)


def start_from_home(app):
    app.click("Start Galaxy’s Most Wanted")
    for seat, (name, hero) in enumerate((("Ana", "Groot"), ("Bo", "rocket")), 1):
        app.type(f"Player {seat}", name)
        app.type(f"Hero {seat}", hero)


def test_the_market_leads_on_to_the_next_scenario_when_opened_by_its_tab(app):
    start_from_home(app)
    tap(app, "Start the campaign", "Set up scenario 1", "Start the scenario", "Record the win")
    tap(app, "Market page", "On to scenario 2", "Set up scenario 2")
    assert (app.table.view.scenario, app.table.view.status) == (2, "playing")


def test_an_expert_campaign_from_home_to_the_ending(app):
    start_from_home(app)
    tap(app, "Expert campaign", "Start the campaign", "Set up scenario 1")
    assert app.shows("Reveal Badoon Blitz, side A (178)")
    assert app.taps <= 8
    tap(app, "Start the scenario", "Badoon Blitz", "Badoon Headhunter", "No minions")
    tap(app, "Ana’s hit points", "Ana: 4 left", "Bo: eliminated")
    assert app.shows("0 + 5 = 5 units")
    app.double_click("Record the win")
    assert (app.table.view.units, app.table.view.status) == ({"Ana": 5, "Bo": 0}, "between")
    tap(app, "Visit The Market", "Buy Onrush", "Spend it", "Undo", "Buy Close Call", "Buy Safeguard")
    assert app.message == "Safeguard costs 5; Ana has 2."
    tap(app, "On to scenario 2", "Set up scenario 2", "Heal Ana", "Start the scenario", "We lost")
    tap(app, "Rematch", "Start the scenario", "Add a card of Ana’s", "Dauntless", "Ana is at full")
    app.restart()
    tap(app, "Record the win", "Bo: 8 left", "On to scenario 3", "Set up scenario 3")
    assert app.shows("Ana takes Dauntless out of the game")
    assert app.shows("Set hit points: Ana 10, Bo 8")
    full = ("Ana is at full", "Bo is at full", "Record the win")
    tap(app, "Start the scenario", "Magical Teapot", "Crystal Ball", *full, "On to", "Set up scenario 4")
    assert app.shows("Nebula becomes tough")
    tap(app, "Start the scenario", "1 evasion counter", "Bo has the Power Stone", *full)
    tap(app, "On to", "Kree Supremacy", "Set up scenario 5")
    assert all(map(app.shows, ("face down to Bo", "X = 3 − 1 = 2 per player: place 4", "Reveal Kree Supremacy")))
    tap(app, "Start the scenario", "We lost")
    assert app.shows("The campaign is lost")
    tap(app, "Undo", "Record the win")
    assert app.shows("The campaign is won")
    assert app.table.view.units == {"Ana": 7, "Bo": 6}


def test_a_usual_expert_win_takes_six_taps(app):
    app.load(new_line(expert_campaign=True), {"do": "begin"})
    app.press("Space")
    tap(app, "Badoon Blitz", "Badoon Headhunter", "No minions", "Record the win", "Bo: 9 left")
    assert app.table.view.status == "playing"
    tap(app, "Ana: 4 left")
    assert (app.taps, app.table.view.units["Bo"], app.table.view.hit_points) == (6, 5, {"Ana": 4, "Bo": 9})


def test_hit_points_are_typed_in_one_run(app):
    app.load(new_line(4, expert_campaign=True), {"do": "begin"})
    for key in ("Space", "R", "X", "Return"):
        app.press(key)
    assert "Ana’s hit points as a number" in app.message
    assert app.faults() == []
    for key in ("Backspace", "4", "Tab", "0", "Return", "1", "2", "Return", "2", "0", "Return"):
        app.press(key)
    assert app.table.view.hit_points == {"Ana": 4, "Bo": 9, "Cy": 12, "Di": 14}
    assert app.table.view.units == {"Ana": 1, "Bo": 0, "Cy": 1, "Di": 1}


def test_the_form_names_what_is_wrong_and_takes_a_typed_hero(app):
    start_from_home(app)
    app.type("Player 2", "")
    app.click("Start the campaign")
    assert app.message == "Player 2 needs a name."
    app.type("Player 2", "Bo")
    app.type("Hero 2", "Howard")
    app.type("Hit points 2", "7")
    tap(app, "One scenario", "Nebula", "Start the game")
    assert (app.table.view.scenario, app.table.view.hit_points) == (4, {"Ana": 10, "Bo": 7})


def test_a_remembered_player_takes_a_seat_that_is_given_only_a_hero(app):
    app.shell.group.seat(["Ana", "Bo", "Cy"])
    app.shell.start("champions")
    app.settle()
    app.type("Player 2", "ana")
    assert [name.placeholderText() for name in app.page.names] == ["Bo", "Player 2", "Cy", "Player 4"]
    app.type("Hero 1", "Groot")
    app.type("Hero 2", "Drax")
    app.click("Start the campaign")
    assert app.table.view.hit_points == {"Bo": 10, "ana": 14}


def take_off(app, counter, amount):
    word = "Remove threat" if "threat" in counter else "Damage"
    tap(app, f"{counter}: change", f"{word}: more than")
    app.type(word, str(amount), enter=True)


_BOARD = {
    1: (["Badoon Blitz: options", "Defeat it", "Add a minion for Bo", "Badoon Grunt"], "Drang’s hit points"),
    2: (["The Collection", "1. Name", "Dauntless", "Take out 2.", "Done"], "Collector’s hit points"),
    3: (
        [step for card in ("Crystal Ball", "Magical Teapot") for step in ("Add a side", card, f"{card}: op", "Defeat")],
        "Main scheme threat",
    ),
    4: (["Villain phase", "Power Stone", "Bo"], "Nebula’s hit points"),
    5: (["Pincer Maneuver: options", "Defeat it"], "Ronan the Accuser’s hit points"),
}
_FORM = {
    1: ["Badoon Blitz", "The main scheme is on stage 1B"],
    2: ["Add a card of Ana’s", "Dauntless"],
    3: ["Crystal Ball", "Magical Teapot"],
    4: ["The main scheme is on stage 1B", "1 evasion counter", "Bo has the Power Stone"],
    5: [],
}


@pytest.mark.parametrize(("scenario", "units"), [(1, 3), (2, 3), (3, 5), (4, 7), (5, 5)])
def test_a_win_on_the_board_equals_the_same_answers_in_the_form(app, scenario, units):
    app.load(*lines_to(scenario), {"do": "begin"})
    tap(app, "Start the scenario", *_FORM[scenario], "Record the win")
    assert app.taps <= 6
    typed = app.table.view
    app.load(*lines_to(scenario))
    steps, goal = _BOARD[scenario]
    tap(app, *["On to"][: scenario - 1], "Track the game", "Set up scenario", "Start the scenario", *steps)
    for _ in range(4):
        if not app.table.view.board.outcome:
            take_off(app, goal, 99)
    tap(app, *["Record the win"] * (1 if scenario == 5 else 2))
    assert app.table.view.units == typed.units == {"Ana": units, "Bo": units}
    assert app.table.view.log == typed.log


def test_a_round_by_keyboard(app):
    app.load(new_line(), {"do": "begin"}, {"do": "add", "card": "Furnax"})
    for typed in ("A25", "T13", "X23", " ", "D14", "D22", "I1", "E21", " "):
        app.press(*(key.strip() or "Space" for key in typed))
    board = app.table.view.board
    assert (board.cards[-2].left, board.scheme.threat, board.round) == (1, 4 - 3 + 4 + 1, 2)
    assert board.cards[-1].engaged == "Bo"
    assert [hero.hit_points for hero in board.heroes.values()] == [10, 7]


def test_a_minion_for_any_player_and_a_large_hit_take_two_taps_each(app):
    app.load(new_line(4), {"do": "begin"}, {"do": "status", "status": "tough"})
    tap(app, "Add a minion for Cy", "Furnax", "Drang’s hit points: change", "Piercing damage 5")
    board = app.table.view.board
    assert (board.cards[-1].engaged, board.villain.hit_points, board.villain.statuses) == ("Cy", 52 - 5, ())
    tap(app, "Ana’s growth counters: more", "Ana: tough", "Ana’s hit points: change", "Correct the number")
    app.type("Ana’s hit points", "6", enter=True)
    hero = app.table.view.board.heroes["Ana"]
    assert (hero.hit_points, hero.growth, hero.statuses) == (6, 1, ("tough",))


def test_a_player_goes_shopping_from_their_card(app):
    app.load(*lines_to(2))
    tap(app, "On to", "Spend Bo’s units", "Buy Brainstorm")
    assert app.table.view.market == {"Ana": [], "Bo": ["Brainstorm"]}


def test_an_eliminated_players_collected_cards_need_no_titles(app):
    beaten = [{"do": "damage", "amount": 99, **target} for target in ({"player": "Bo"}, {}, {})]
    app.load(*lines_to(2, expert_campaign=True), {"do": "begin"}, *beaten)
    tap(app, "Record the win")
    assert app.shows("asks for 2 titles")
    tap(app, "Record the win", "Dauntless")
    assert app.table.view.status == "playing"
    tap(app, "Energy")
    assert [each.card for each in app.table.view.log.collection] == ["Dauntless", "Energy"]


def test_a_touched_board_does_not_answer_the_form_unasked(app):
    app.load(new_line(), {"do": "begin"}, {"do": "damage"})
    app.click("Scenario")
    assert not app.find("No minions").checked
    tap(app, "Board", "End the game")
    assert app.find("No minions").checked


def test_a_card_is_typed_in(app):
    app.load(new_line(), {"do": "begin"}, {"do": "damage"})
    tap(app, "Add a side scheme", "Another card")
    app.type("Title", "Bomb Scare")
    tap(app, "Add it")
    assert app.message == "Give Bomb Scare its starting threat."
    tap(app, "Starts with: more", "Hinder: more", "Amplify", "Add it")
    assert (app.table.view.board.cards[-1].left, app.table.view.board.amplify) == (2, 1)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_full_table_fits_a_small_laptop(app, theme):
    names = {"Bo": "<b>Al & Jo", "Cy": "Maximiliana Featherstonehaugh-Cholmondeley"}
    cards = ["Cannonade", "Vendetta", "Pirate Commander", "Pirate Lackey", "Pirate Lackey", "Badoon Headhunter"]
    app.look(theme)
    app.load(
        *lines_to(4, 4, expert_campaign=True),
        *({"do": "identity", "player": old, "name": new} for old, new in names.items()),
        {"do": "edit_log", "marks": [1, 2, 3], "artifacts": ["16127", "16128", "16129", "16130"]},
        {"do": "edit_log", "power_stone": names["Cy"]},
        {"do": "begin", "expert_mode": True},
        *({"do": "add", "card": card, "player": names["Bo"]} for card in cards),
    )
    for page in ("Board", "Scenario", "Back to set-up", "Market", "Campaign log", "Decks"):
        app.click(page)
        assert app.faults() == [], page
        assert not any(area.verticalScrollBar().maximum() for area in app.visible(QScrollArea)), page
        assert app.shows("<b>Al & Jo")


def test_the_log_is_corrected_in_place_and_saved(app, monkeypatch, tmp_path):
    app.load(*lines_to(3), {"do": "identity", "player": "Bo", "name": "<b>Al & Jo"})
    tap(app, "Campaign log", "Ana’s units: more", "2. Infiltrate", "Crystal Ball", "Power Stone control", "Ana")
    tap(app, "Add a Market card for Ana", "Onrush", "Add a card to", "Ana", "Energy")
    view = app.table.view
    assert (view.units["Ana"], view.market["Ana"], view.log.marks) == (4, ["Onrush"], (2,))
    assert (view.log.artifacts, view.log.power_stone, view.log.collection[0].card) == (
        ["Crystal Ball"],
        "Ana",
        "Energy",
    )
    assert all(words in document("Ours", view).toPlainText() for words in ("<b>Al & Jo", "Onrush", "Ana, as Groot"))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "log"), ""))
    app.click("Save as PDF")
    assert (tmp_path / "log.pdf").read_bytes().startswith(b"%PDF")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "gone" / "log.pdf"), ""))
    app.click("Save as PDF")
    assert "could not be saved" in app.message


def test_decks_by_starter_hand_paste_and_drop(app, tmp_path):
    app.load(new_line())
    tap(app, "Decks", "Use the starter deck", "Dauntless: one less")
    assert app.shows("1 short of the minimum of 40")
    app.type("Add a card", "Haymaker", enter=True)
    assert app.shows("40 cards")
    (tmp_path / "deck.txt").write_text("Rocket Raccoon\n2x Reload\nwho knows")
    assert app.page.take_file(tmp_path / "deck.txt")
    app.settle()
    assert app.table.view.deck_sizes == {"Ana": 40, "Bo": 2}
    assert app.shows("1 line not read: “who knows”")
    QGuiApplication.clipboard().setText("Bug x1")
    app.click("Bo’s deck")
    app.press("Ctrl+V")
    QGuiApplication.clipboard().clear()
    assert app.table.view.decks["Bo"].cards == {"Bug": 1}


def test_an_old_expert_win_is_played_differently_on_its_own_form(app, monkeypatch):
    monkeypatch.setattr("assistant.ui.kit.sliced_work.SLICE", 1000)
    app.load(*lines_to(3, expert_campaign=True))
    app.press("Ctrl+L")
    app.type("Find in the Log", "set up brotherhood")
    app.click("Change…")
    assert not app.shows("Kree Supremacy")
    app.press("Escape")
    app.type("Find in the Log", "badoon is won")
    tap(app, "Change…", "Badoon Headhunter", "Bo’s hit points", "Bo: eliminated", "Record the win", "Mend")
    assert (app.table.view.units, app.table.view.headhunter_marks) == ({"Ana": 5, "Bo": 2}, 1)


def test_a_typed_amount_is_one_number_and_its_enter_does_not_start_the_next_phase(app):
    app.load(new_line(), {"do": "begin"}, {"do": "damage"})
    app.click("Drang’s hit points: change")
    assert app.faults() == []
    app.press("1", "1", "Return")
    assert (app.table.view.board.villain.hit_points, app.table.view.board.phase) == (26 - 1 - 11, "players")
