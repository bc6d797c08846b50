"""Any United game, solo and entering a dashboard, by real clicks."""

from assistant.games.united.rules import catalogue
from assistant.ui.kit import sliced_work
from tests.games.united.playing import new


def open_form(app, *boxes):
    app.click("Start any United game")
    for box in boxes:
        app.click(box)
    app.click("These are our boxes")


def test_red_skull_from_home_is_lost_by_fear_and_the_rematch_keeps_the_group(app):
    open_form(app, "Marvel United")
    app.type("Player 1", "Ana")
    app.click("Challenges…")
    for name in ("Hard", "Moderate", "Done"):
        app.click(name)
    app.click("Set up the game")
    assert {*app.table.view.locations} <= {*catalogue.names("locations", ["Marvel United"])}
    app.click("To the table")
    for _ in range(8):
        app.click("BAM!")
    app.click("Fear: more")
    app.click("Overflow")
    assert app.table.view.status == "playing"
    app.press("3")
    assert (app.table.view.ending, app.shows("Red Skull wins")) == ("The heroes lose: Fear reached 20.", True)
    app.click("Rematch")
    view = app.table.view
    assert (view.status, view.seats[0].player, view.challenges) == ("playing", "Ana", ("Moderate",))


def test_the_boxes_are_asked_once_and_never_by_an_expansion(app):
    app.click("Start Secret Invasion")
    app.click("Set up the game")
    assert (app.taps, app.table.view.villain) == (2, "Queen Veranke")
    app.shell.start("united", "any-united")
    app.settle()
    app.click("These are our boxes")
    app.restart()
    assert (app.shows("Set up the game"), app.shows("These are our boxes")) == (True, False)


def test_the_draw_fills_the_form_and_keeps_what_is_locked(app):
    open_form(app, "Marvel United X-Men")
    app.click("Magneto")
    for name in ("Draw the night…", "Lock: Villain", "Draw", "Keep this"):
        app.click(name)
    drawn = app.page.locations.chosen()
    app.click("Set up the game")
    assert (app.table.view.villain, app.table.view.locations, len(drawn)) == ("Magneto", drawn, 6)


def test_a_solo_phoenix_five_hero_turn_is_one_tap_or_key_and_its_tokens(app):
    for name in ("Start Phoenix Five", "Solo", "Choose a villain", "Cyclops"):
        app.click(name)
    app.type("Hero 2", "Storm")
    app.type("Hero 3", "Beast")
    for name in ("Face Cyclops", "To the table", "BAM!"):
        app.click(name)
    before = app.taps
    app.click("Beast: Draw a card. Who plays next?")
    assert (app.table.view.turn, app.taps - before) == ("Beast", 1)
    app.press("3", "C")
    app.press("2")
    assert (app.table.view.turn, app.table.view.missions["Rescue Civilians"]) == ("Storm", 1)
    app.press("Space")
    assert (app.table.view.turn, app.table.view.round) == ("villain", 2)
    app.click("KO Storm")
    assert app.table.view.status == "lost"


def test_one_sheet_enters_nemesis_whose_bam_then_names_his_victims(app):
    app.load(new("Nemesis", mirror=True), {"do": "move", "hero": "Quake", "location": "Queens"})
    app.click("Table")
    app.click("Enter the dashboard")
    typed = {"Health against 2 heroes": "x", "Counter 1": "Rage", "Limit of counter 1": "5", "Threat 1: name": "Guard"}
    for name, text in {**typed, "Threat 1: health": "3"}.items():
        app.type(name, text)
    for name in ("Each side: Each", "BAM! amount: more", "Add another", "BAM! gives: Counter", "Save the dashboard"):
        app.click(name)
    assert "is not a number" in app.message
    app.type("Health against 2 heroes", "7")
    app.click("Save the dashboard")
    app.click("BAM!")
    view = app.table.view
    assert (app.page.do_now.painted(), view.villain_health, view.numbers[0].now) == (["Quake: take 2 damage"], 7, 1)
    assert [each.health for each in view.threats if each.name == "Guard"] == [3]
    app.press("Ctrl+Z", "Ctrl+Z")
    assert (app.table.view.villain_health, app.table.view.numbers) == (None, ())


def test_a_solo_game_against_ultron_is_won_from_home(app):
    open_form(app, "Marvel United")
    for name in ("Ultron", "Solo", "Set up the game", "To the table", "BAM!"):
        app.click(name)
    app.press("2", *"C" * 9)
    app.press("1", *"T" * 9, *"A" * 8)
    assert app.shows("Ultron falls")


def test_in_solo_the_digits_answer_an_overflow_before_they_pass_the_turn(app):
    app.load(new("Red Skull", mode="solo", heroes=["Quake", "Ronin", "Storm"]))
    app.click("Table")
    app.press("O", "2")
    assert (app.table.view.turn, app.table.view.numbers[0].now) == ("villain", 2)
    app.press("2")
    assert app.table.view.turn == "Ronin"


def test_the_log_changes_a_solo_set_up_on_the_form_and_keeps_its_variants(app, qtbot, monkeypatch):
    monkeypatch.setattr(sliced_work, "SLICE", 1000)
    variants = {"mode": "solo", "solo_knockouts": 2, "challenges": ["hard"]}
    app.load(new("Loki", heroes=["Quake", "Ronin", "Storm"], **variants), {"do": "end_turn"})
    app.press("Ctrl+L")
    app.page.lines.choose(1)
    app.click("Change…")
    app.type("Hero 3", "Beast")
    app.click("Preview")
    qtbot.waitUntil(lambda: app.shows("Mend"))
    app.click("Mend")
    view = app.table.view
    assert (view.heroes[2], view.mode, view.solo_knockouts, view.challenges) == ("Beast", "solo", 2, ("Hard",))


def test_the_draw_prefers_the_mode_and_challenge_that_are_still_unbeaten(app):
    three = {"heroes": ["Quake", "Ronin", "Storm"], "players": ["Ana", "Bo", "Cy"]}
    for challenges in ([], ["Moderate"], ["Hard", "Takeover"]):
        app.load(new("Magneto", mode="super-villain", solo=True, challenges=challenges, **three), {"do": "win"})
    app.shell.group.seat(three["players"])
    app.click("Home")
    open_form(app, "Marvel United X-Men")
    for name in ("Magneto", "Draw the night…", "Lock: Villain"):
        app.click(name)
    for _ in range(6):
        app.click("Draw")
        assert (app.page.draft.get("mode", ""), app.page.draft.get("challenges", [])) == ("standard", ["Heroic"])
