from itertools import chain

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from assistant.ui.kit import Scroll
from tests.games.united.playing import TEAMS, TRACK, VULNERABLE, campaign, single


def open_table(app, *lines):
    app.load(*lines)
    app.click("Table")


def test_a_five_game_campaign_by_clicks(app):
    app.shell.start("united", "phoenix-five")
    app.click("Choose a villain")
    app.click("Cyclops")
    app.type("Hero 2", "Namor")
    app.click("Face Cyclops")
    assert "Namor is locked" in app.message
    app.type("Hero 2", "<b>Al & Jo")
    order = ["Cyclops", "Emma Frost", "Colossus", "Namor", "Magik"]
    for beaten, villain in enumerate(order):
        if beaten:
            app.click("Choose the next villain")
        app.click(villain)
        assert app.page.health.text() == str(4 + beaten)
        assert len(app.page.stack.widgets) == beaten + 1
        app.click(f"Face {villain}")
        app.click("To the table")
        app.click("BAM!")
        assert len(app.page.dashboard.stack.widgets) == beaten + 1
        assert app.faults() == []
        if beaten:
            app.click("Result")
            app.click("The heroes win")
            continue
        for control, times in (("Add to Train Hope", 3), ("Add to Clear Threats", 4), ("Damage Cyclops", 4)):
            for _ in range(times):
                app.click(control)
    assert app.shows("The campaign is won")
    assert [game.opponent for game in app.table.summary.games] == [f"{name} (Phoenix Five)" for name in order]


def test_one_ko_reaches_every_panel_and_one_undo_restores_them(app):
    train = [{"do": "train", "hero": "Quake", "drawn": [1, 2]}, {"do": "keep", "hero": "Quake", "card": 1}]
    open_table(app, single("Dark Beast", dna=TRACK), {"do": "token", "kind": "defeated"}, *train)

    def seen():
        row = app.find("Hero: Quake").face.detail
        app.click("Camp Hammond")
        training = app.page.discard.text(), len(app.page.hands.widgets[0].cards.widgets)
        app.click("Mutant DNA")
        slot = app.find("Column 1, top slot").stage
        app.click("Table")
        return row, training, slot

    assert seen() == ("1 training card · next", ("0", 1), "filled")
    app.click("KO Quake")
    assert seen() == ("KO'd · next", ("1", 0), "open")
    app.press("Ctrl+Z")
    assert seen() == ("1 training card · next", ("0", 1), "filled")


def test_a_round_without_the_mouse(app):
    open_table(app, *campaign("Emma Frost", "Namor", mirror=True))
    for key in "M31V2 3CXPH1U1 K2D2 ":
        app.press(key.strip() or "Space")
    view = app.table.view
    assert (view.round, view.turn, view.figures[0].location) == (2, "villain", "Camp Hammond")
    assert view.missions == {"Train Hope": 1, "Rescue Civilians": 1, "Clear Threats": 1}
    assert (view.training.discard, view.seats[0].crisis, view.seats[1].down) == (1, 0, True)
    assert view.threats[0].cleared


def test_figures_move_by_tap_and_by_drag_and_mirroring_is_remembered(app):
    open_table(app, single("Nemesis"))
    app.click("Mirror the board")
    assert app.shell.settings.get("united/mirror", False)
    app.click("Location: Queens")
    app.click("Figure: Ronin")
    app.click("Location: Avalon")
    chip, tile = app.find("Figure: Quake"), app.find("Location: Times Square")
    QTest.mousePress(chip, Qt.MouseButton.LeftButton)
    QTest.mouseMove(chip, chip.mapFromParent(tile.geometry().center()))
    QTest.mouseRelease(chip, Qt.MouseButton.LeftButton)
    view = app.table.view
    assert [each.location for each in (*view.figures, *view.seats)] == ["Queens", "Times Square", "Avalon"]


def test_any_villain_from_the_form_with_health_asked_once(app):
    for typed in (True, False):
        app.shell.start("united", "secret-invasion")
        app.settle()
        app.type("Another villain", "<b>Doom & Co")
        if typed:
            app.click("Printed health: set")
            app.type("Printed health", "7", enter=True)
        app.click("Set up the game")
        view = app.table.view
        assert (view.villain, view.villain_health, view.mirror, view.training.in_play) == (
            "<b>Doom & Co",
            7,
            False,
            True,
        )


def test_team_vs_team_from_the_form(app):
    app.shell.start("united", "secret-invasion")
    for name in ("Skrulls", "Team vs Team", "Accelerated Villain"):
        app.click(name)
    app.type("Where Blue starts", "San Francisco")
    app.click("Set up the game")
    app.click("To the table")
    app.click("Add to Defeat Thugs for Gold")
    view = app.table.view
    assert ([team.missions[0].placed for team in view.teams], view.hero_turns) == ([0, 1], 2)
    assert view.seats[0].location == "San Francisco"


def test_early_damage_is_refused_and_can_be_overridden(app):
    open_table(app, single("Queen Veranke"))
    app.click("Damage Queen Veranke")
    assert "Clear Threats" in app.message
    app.click("Do it anyway")
    assert app.table.view.villain_health == 2


def test_the_real_training_deck_and_naming_in_place(app):
    app.load(single("Nemesis"))
    for name in ("Camp Hammond", "Ronin trains"):
        app.click(name)
    app.type("Type to find", "Drill", enter=True)
    assert app.table.view.training.held["Ronin"] == (1,)
    app.click("Name card 9")
    app.type("Name", "Sparring", enter=True)
    app.click("Use Drill")
    assert (app.table.view.training.names[8], app.table.view.training.discard) == ("Sparring", 1)


def test_matching_the_dna_layout(app):
    app.load(single("Dark Beast", **TEAMS))
    app.click("Mutant DNA")
    assert app.shows("Example: match it to your card")
    for name in ["Edit the layout", *["Remove the last column"] * 4, "Column 1, top slot", "Column 2: Threat"]:
        app.click(name)
    for name in ("Add two slots", "Under Pressure after column: more", "It matches my card", "Column 1, bottom slot"):
        app.click(name)
    view = app.table.view
    assert view.dna_track.layout == (("rescued", "rescued"), ("cleared",), ("rescued", "defeated"))
    assert (view.dna[0], view.under_pressure, app.shows("Example")) == ((False, True), True, False)


def test_a_banished_hero_is_replaced_in_one_undo(app):
    open_table(app, *campaign("Magik"))
    app.click("KO Quake")
    app.press("1")
    app.type("Type to find", "wolverine", enter=True)
    assert app.table.view.heroes == ("Wolverine", "Ronin")
    app.press("Ctrl+Z")
    assert (app.table.view.heroes[0], app.table.view.seats[0].down) == ("Quake", False)


def test_a_skrull_is_saved_by_clicks(app):
    open_table(app, single("Skrulls", mode="super-villain", villain_health=1), VULNERABLE)
    for name in ("Super Villain card: health", "Damage Skrull 3"):
        app.click(name)
    assert app.table.to_do[-1].text == "Spend a Crisis token to save Skrull 3?"
    app.click("Spend 1 Crisis")
    assert (app.table.view.villain_health, app.table.view.villain_crisis) == (4, 0)
    app.click("Damage Skrull 3")
    assert app.table.view.figures[2].health == 0


def test_the_players_own_deal_is_guided(app):
    app.load(*campaign("Cyclops", "Magik", "Namor", own_deal=True))
    app.click("Location: Camp Hammond")
    app.click("Location: Avalon")
    assert app.page.prompt.words.text() == "Swap the Threats at Camp Hammond and Queens"
    app.click("Location: Queens")
    assert not app.table.view.mirror


def test_the_fullest_tables_fit(app):
    six = ["Sabretooth & Wildchild", "<b>Al & Jo", "Magneto (Age of Apocalypse)", "X-Man", "Quake", "Ronin"]
    versus = {"mode": "team-vs-team", "heroes": six, "mirror": True}
    five = campaign("Cyclops", "Emma Frost", "Colossus", "Namor", "Magik", heroes=six[:4], mirror=True)
    for lines in (five, [single("Skrulls", **versus)], [single("Dark Beast", dna=TRACK * 4, **versus)]):
        app.load(*lines, {"do": "train", "hero": "X-Man"})
        for page in [spec.id for spec in app.window.stage.pages if spec.id != "log"]:
            app.shell.go(page)
            assert app.faults() == [], page


def test_the_roster_seats_a_hero_or_says_why_not(app):
    app.load(*campaign("Magik"), {"do": "win"})
    app.click("Choose the next villain")
    app.click("Roster: Namor")
    assert "Namor is locked" in app.message
    for name in ("Roster: Magik", "Roster: Hope Summers", "Roster: Hope Summers", "Namor", "Face Namor", "Campaign"):
        app.click(name)
    assert app.table.view.heroes == ("Quake", "Ronin", "Magik")
    details = [app.find(f"Roster: {hero}").face.detail for hero in ("Magik", "Namor")]
    assert details == ["Unlocked, game 1", "Locked until beaten"]


def test_a_draw_moves_no_button(app):
    app.load(single("Nemesis"))
    app.click("Camp Hammond")
    app.click("The app deals")
    button = app.find("Quake trains")
    before = button.mapTo(app.window, button.rect().center())
    app.click(button)
    assert (app.shows("Quake keeps one"), button.mapTo(app.window, button.rect().center())) == (True, before)


def test_the_last_training_card_needs_no_second_tap(app):
    draws = [
        ({"do": "train", "hero": "Quake", "drawn": [card, 16]}, {"do": "keep", "hero": "Quake", "card": card})
        for card in range(1, 16)
    ]
    open_table(app, single("Nemesis"), *chain(*draws), {"do": "end_turn", "next": "Ronin"})
    app.click("Train")
    assert app.table.view.training.held["Ronin"] == (16,)


@pytest.mark.parametrize("mode", ["standard", "super-villain", "team-vs-team"])
def test_the_longest_checklists_do_not_scroll(app, mode):
    more = {"heroes": ["X-Man", "Morph"], "mode": mode}
    tables = [[single(villain, **more)] for villain in ("Dark Beast", "Skrulls", "Apocalypse (Age of Apocalypse)")]
    if mode != "team-vs-team":
        tables.append(campaign("Cyclops", "Emma Frost", "Namor", own_deal=True, **more))
    for lines in tables:
        app.load(*lines)
        app.shell.go("setup")
        app.settle()
        assert app.page.findChild(Scroll).verticalScrollBar().maximum() == 0, lines[0]


def test_heroes_keep_their_keys_while_crisis_is_handed_out(app):
    open_table(app, *campaign("Emma Frost", heroes=["Quake", "Ronin", "Morph"]))
    for key in "V121":
        app.press(key)
    assert "already reached Quake" in app.message
    assert [hero.crisis for hero in app.table.view.seats] == [1, 1, 0]


def test_a_surprise_deals_a_hero_to_each_named_player(app):
    app.shell.group.seat(["Ana", "Bo", "Cy", "Player 4"])
    assert app.shell.group.players == ["Ana", "Bo", "Cy"]
    app.shell.start("united", "phoenix-five")
    app.click("Choose a villain")
    app.click("Cyclops")
    app.click("Surprise us with heroes")
    app.click("Face")
    assert len(app.table.view.heroes) == 3
