import json
import sqlite3
from contextlib import closing
from datetime import date
from urllib.parse import unquote

import pytest
import zxingcpp
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QScrollArea

from assistant.core.game import Finished, Seated
from assistant.games.united.rules import catalogue
from assistant.store.backup.backup_folder import all_backups
from assistant.store.bgstats.sending import ADDRESS
from assistant.store.history.played import Added, History
from assistant.store.history.widening import narrow_tables
from assistant.ui.history.again import _StartSheet, start_pairing
from assistant.ui.history.grid_view import GridView, name_lines
from assistant.ui.history.sending import send_game
from tests.support.finished_games import BACKUP, SCRIPTS, finish
from tests.ui.test_history import click_row, lines, listed


def history(app, *kinds):
    for kind in kinds:
        finish(app.store, kind)
    app.shell.go("history", tab="home")
    app.settle()


def scanned(app):
    """What a decoder that shares no code with the encoder reads in a picture of the whole window."""
    picture = app.window.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    pixels = memoryview(bytes(picture.constBits())).cast("B", (picture.height(), picture.bytesPerLine()))
    (code,) = zxingcpp.read_barcodes(pixels, zxingcpp.BarcodeFormat.QRCode)
    return code.text


@pytest.mark.parametrize("kind", ["champions", "campaign", "united", "phoenix", "legendary"])
def test_every_result_page_paints_a_code_that_holds_its_link(app, kind):
    app.load(*SCRIPTS[kind])
    assert app.faults() == []
    app.click("Send to BG Stats")
    app.click("Copy the link")
    link = QGuiApplication.clipboard().text()
    assert (scanned(app), app.faults()) == (link, [])
    play = json.loads(unquote(link.removeprefix(ADDRESS)))
    assert play["board"].startswith(app.table.summary.games[0].opponent)
    assert [each["name"] for each in play["players"]] == ["Ana", "Bo"]


def test_five_long_names_still_give_a_code_that_can_be_read(app):
    players = [f"{name} Åkesson-Grünewald III" for name in ("Ana", "Bo", "Cy", "Di", "Ed")]
    app.load(SCRIPTS["legendary"][0] | {"players": players}, SCRIPTS["legendary"][1])
    history(app)
    app.look("light")
    click_row(app, "Games", 0)
    app.click("Send to BG Stats")
    assert [each["name"] for each in json.loads(unquote(scanned(app).removeprefix(ADDRESS)))["players"]] == players


def test_the_whole_code_stays_in_sight_when_zoomed(app):
    history(app, "champions")
    app.zoom(2.0)
    send_game(app.shell, listed(app, "Games").items[0])
    app.settle()
    assert scanned(app).startswith(ADDRESS)


@pytest.mark.parametrize("kind", SCRIPTS)
def test_any_record_is_played_again_with_the_same_set_up(app, kind):
    history(app, kind)
    (before,) = listed(app, "Games").items
    click_row(app, "Games", 0)
    assert app.faults() == []
    app.click("Play this again")
    assert (app.sheet, app.table.summary.status) == (None, "playing")
    move = {"do": "end_game", "result": "lost"} if app.table.family == "legendary" else {"do": "lose"}
    app.load({"do": "open", "table": app.table.id}, move)
    (again,) = app.table.summary.games
    again = again._replace(setup=tuple(part for part in again.setup if part[0] != "beneath"))
    same = ("opponent", "heroes", "setup", "difficulty", "options")
    assert [getattr(again, field) for field in same] == [getattr(before, field) for field in same]
    assert [seat[:3] for seat in again.seats] == [seat[:3] for seat in before.seats]


def test_a_backup_is_previewed_imported_played_again_and_removed_as_one(app, monkeypatch):
    app.window.take_file(BACKUP)
    app.settle()
    assert (len(lines(app, "Games to import")), History(app.store).read().games, app.faults()) == (4, [], [])
    click_row(app, "Names", 0)
    assert lines(app, "Names")[0] == "Ms Marvel. Kept as typed, not Ms. Marvel"
    app.click("Import 4 games")
    games = {game.opponent: game for game in listed(app, "Games").items}
    assert games["Nebula"].heroes == ("Ms Marvel", "Groot")
    for number, opponent in enumerate(games):
        history(app)
        click_row(app, "Games", number)
        app.click("Play this again")
        if opponent == "Nebula":
            assert "no hero called “Ms Marvel”" in app.message
            app.type("Hero 1", "Ms. Marvel")
            app.click("Start the game")
        assert (app.sheet, app.table.summary.players) == (None, ("Ana", "Bo"))
    history(app)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(BACKUP), ""))
    app.click("BG Stats import…")
    app.click("Import a backup…")
    assert "4 already in History" in app.message
    app.click("BG Stats import…")
    app.click("Remove 4 imported games")
    assert lines(app) == []
    app.click("Put it back")
    assert len(lines(app)) == 4


def test_respelling_an_imported_game_keeps_the_rest_of_it(app):
    app.window.take_file(BACKUP)
    app.click("Import 4 games")
    app.type("Find in History", "badoon")
    (before,) = listed(app, "Games").items
    click_row(app, "Games", 0)
    app.click("Change or remove…")
    app.type("Hero 2", "Hulk")
    app.click("Save")
    seats = (before.seats[0], before.seats[1]._replace(hero="Hulk"))
    assert listed(app, "Games").items == [before._replace(heroes=(before.heroes[0], "Hulk"), seats=seats)]


def test_a_date_and_a_note_are_edited_and_two_spellings_merged_and_separated(app):
    history(app, "super-villain", "champions", "solo")
    click_row(app, "Games", 0)
    app.click("Date and note…")
    app.type("Date", "29 Feb 2024")
    app.type("Note", "<b>So close", enter=True)
    last = listed(app, "Games").items[-1]
    assert (last.opponent, last.when.date(), last.note) == ("Exodus", date(2024, 2, 29), "<b>So close")
    app.click("Aspects")
    assert lines(app, "Wins") == ["Protection: 1 won, 0 lost"]
    app.click("Solo")
    assert lines(app, "Best solo scores")[0].startswith("40 points: Won: Exodus")
    app.click("Players")
    app.click("Merge two spellings…")
    app.type("This spelling", "Cy")
    app.type("The name to keep", "Nobody")
    app.click("Merge")
    assert "Nobody in History is called" in app.message
    app.type("The name to keep", "Bo")
    app.click("Merge")
    assert ([line.partition(":")[0] for line in lines(app, "Wins")], app.faults()) == (["Ana", "Bo"], [])
    app.click("Merge two spellings…")
    app.click("Separate Cy from Bo")
    assert len(lines(app, "Wins")) == 3


def test_the_grid_speaks_each_cell_and_an_empty_one_starts_that_game_by_keyboard(app):
    history(app, "champions", "campaign")
    app.click("Show the grid")
    (grid,) = app.visible(GridView)
    table = QAccessible.queryAccessibleInterface(grid)
    spoken = {table.child(at).text(QAccessible.Text.Name) for at in range(3 * (grid.model().columnCount() + 1))}
    assert {"Groot against Rhino: beaten on Expert, 1 of 1 won", "Groot against Drang: not beaten in 1 game"} <= spoken
    assert (grid.model().columnCount() >= 65, app.faults(), app.painting_faults()) == (True, [], [])
    app.type("Find in the grid", "klaw")
    grid.setFocus(Qt.FocusReason.TabFocusReason)
    app.press("Right")
    assert app.shows("Spider-Man (Miles Morales) against Klaw: not played yet")
    app.press("Return")
    app.click("Expert")
    app.click("Start the game")
    view = app.table.view
    assert (view.scenario_name, view.heroes["Ana"], len(view.heroes)) == ("Klaw", "Spider-Man (Miles Morales)", 2)
    assert app.table.state.attempt.expert_mode


@pytest.mark.parametrize(("title", "words"), [("United", "gambit thanos"), ("Legendary", "elektra galactus")])
def test_a_click_on_an_empty_cell_starts_the_other_games_too(app, title, words):
    history(app)
    app.click("Show the grid")
    app.click(f"The grid of {title}")
    app.type("Find in the grid", words)
    (grid,) = app.visible(GridView)
    hero, opponent = grid.pairings.pair(cell := grid.model().index(0, 0))
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.visualRect(cell).center())
    app.settle()
    app.click("Hard" if title == "United" else "Standard")
    app.click("Start the game")
    assert title != "United" or app.table.state.challenges == ("Hard",)
    state = json.dumps(app.table.head.state)
    assert (hero in state, opponent in state, f"{hero} {opponent}".lower()) == (True, True, words)


def test_a_filled_cell_lists_its_games(app):
    history(app, "champions", "campaign")
    app.click("Show the grid")
    app.visible(GridView)[0].setFocus(Qt.FocusReason.TabFocusReason)
    app.press("Down", "Space")
    assert [game.opponent for game in listed(app, "Games").items] == ["Rhino"]


def test_old_summaries_are_widened_when_history_opens(app):
    table = finish(app.store, "champions")
    old = table.summary._asdict() | {"games": [dict(list(table.summary.games[0]._asdict().items())[:5])]}
    app.store.database.read("UPDATE tables SET summary = ?", json.dumps(old))
    assert narrow_tables(app.store) == [table.id]
    history(app)
    assert listed(app, "Games").items[0].difficulty == "Expert"


@pytest.mark.parametrize("zoom", [1.25, 2.0])
def test_zoomed_in_neither_history_nor_its_sheets_scroll_sideways(app, zoom):
    def sideways():
        return [area for area in app.visible(QScrollArea) if area.horizontalScrollBar().maximum()] + app.faults()

    history(app, "legendary", "champions")
    app.zoom(zoom)
    for view in ("grid", "wins"):
        app.click(f"Show the {view}")
        assert sideways() == []
    click_row(app, "Wins", 0)
    assert (len(lines(app)), listed(app, "Wins"), sideways()) == (1, None, [])
    for open_sheet in (lambda: click_row(app, "Games", 0), lambda: app.click("Add a game")):
        open_sheet()
        assert (bool(app.sheet), sideways()) == (True, [])
        app.press("Escape")
    app.click("Show the wins")
    app.zoom(1.0)
    assert listed(app, "Games").items
    assert listed(app, "Wins").items


@pytest.mark.parametrize(("mode", "difficulty"), [("heroic 2", "Heroic 2"), ("Expert, two-handed", "Expert")])
def test_a_game_added_by_hand_is_played_again_at_the_difficulty_in_its_mode(app, mode, difficulty):
    added = Added(game="champions", date=date.today(), opponent="Rhino", result="lost", heroes=("Groot",), mode=mode)
    History(app.store).keep(added)
    history(app)
    click_row(app, "Games", 0)
    app.click("Play this again")
    app.load({"do": "open", "table": app.table.id}, {"do": "lose"})
    assert app.table.summary.games[0].difficulty == difficulty


def test_the_record_of_teams_without_named_players_says_which_heroes_lost(app):
    new, win = SCRIPTS["teams"]
    app.load(new | {"players": []}, win)
    history(app)
    click_row(app, "Games", 0)
    assert (app.shows("Blue · Lost"), app.shows("Gold · Won")) == (True, True)


@pytest.mark.parametrize(
    ("beaten", "hero", "again"),
    [
        (["Cyclops", "Emma Frost"], "Cyclops", ["Emma Frost", "Cyclops"]),
        (["Cyclops", "Magik", "Colossus"], "Wasp", ["Colossus", "Magik"]),
        (["Cyclops", "Magik", "Colossus"], "Cyclops", ["Colossus", "Cyclops"]),
    ],
)
def test_a_phoenix_five_game_keeps_its_stack_and_is_played_again_over_it(app, beaten, hero, again):
    new, begin, win = SCRIPTS["phoenix"]
    copied = ({"do": "copy_game", "villain": villain} for villain in beaten)
    app.load(new, *copied, begin | {"heroes": ["Hulk", hero]}, win)
    history(app)
    click_row(app, "Games", 0)
    assert app.shows(", ".join(reversed(beaten)))
    app.click("Play this again")
    assert list(app.table.state.beneath("Namor")) == again


def test_a_record_says_what_decided_the_game_and_names_its_scheme_once(app):
    new = SCRIPTS["legendary"][0] | {"scheme": "Portals to the Dark Dimension"}
    app.load(new, *[{"do": "twist"}] * 7)
    app.load(SCRIPTS["united"][0], {"do": "lose", "reason": "master-plan"})
    history(app)
    endings = {game.opponent: game.ending for game in listed(app, "Games").items}
    assert endings["Red Skull"] == "The heroes lose: a Master Plan card is due and none is left."
    click_row(app, "Games", list(endings).index("Exodus"))
    assert (app.shows("Twists played reached 7."), app.shows("Dimension · Epic"), app.faults()) == (True, False, [])


def test_with_no_boxes_ticked_an_imported_game_is_not_set_up_from_every_box(app):
    app.window.take_file(BACKUP)
    app.click("Import 4 games")
    states = {}
    for opponent in ("Loki", "Ultron"):
        history(app)
        app.type("Find in History", opponent)
        click_row(app, "Games", 0)
        app.click("Play this again")
        states[opponent] = app.table.state
    assert states["Loki"].setup.boxes == ("Core Set",)
    core = catalogue.names("locations", catalogue.core_boxes())
    assert [place.name in core for place in states["Ultron"].locations] == [True] * 6


def test_epic_is_offered_only_against_a_mastermind_that_has_that_side(app):
    history(app)
    start_pairing(app.shell, "legendary", app.shell.library.listing_of("legendary").chronicle(), "M", "Loki", ["Ana"])
    app.settle()
    assert not app.shows("Epic")
    app.type("Opponent", "Exodus")
    app.click("Epic")
    app.type("Opponent", "Loki")
    app.click("Start the game")
    setup = app.table.view.setup
    assert (setup.mastermind, setup.epic, set(setup.boxes)) == ("Loki", False, {"Core Set", "Messiah Complex"})


@pytest.mark.parametrize(
    ("remembered", "after"), [(["Cy", "Ana", "Bo"], ["Ana", "Bo"]), (["Cy", "Ana"], ["Bo", "Ana"])]
)
def test_a_merged_spelling_is_no_longer_seated_at_a_set_up(app, remembered, after):
    history(app, "super-villain")
    app.shell.group.seat(remembered)
    app.click("Players")
    app.click("Merge two spellings…")
    app.type("This spelling", "Cy")
    app.type("The name to keep", "Bo")
    app.click("Merge")
    assert app.shell.group.players == after


def test_the_grid_keeps_the_end_of_a_long_name(app):
    assert name_lines("Black Panther (Shuri)", 120) == ["Black Panther", "(Shuri)"]
    assert name_lines("Groot", 120) == ["Groot"]


def test_playing_again_brings_in_the_box_that_a_scheme_needs(app):
    history(app)
    game = Finished("Loki", "won", seats=(Seated("Ana"),), setup=(("scheme", "The Dark Phoenix Saga"),))
    _StartSheet(app.shell, "legendary", app.shell.library.listing_of("legendary").chronicle(), game, "Again")
    app.click("Start the game")
    setup = app.table.view.setup
    assert ([each.name for each in setup.extras], set(setup.boxes)) == (
        ["Jean Grey"],
        {"Core Set", "X-Men", "Dark City"},
    )


def test_a_bg_stats_import_is_backed_up_first(app, qtbot):
    history(app, "solo")
    app.window.take_file(BACKUP)
    app.click("Import 4 games")
    qtbot.waitUntil(lambda: "Added 4 games" in app.message)
    (before,) = (each for each in all_backups(app.store.folder) if each.reason == "before-import")
    with closing(sqlite3.connect(before.path)) as copy:
        assert copy.execute("SELECT count(*) FROM kept WHERE key LIKE 'bg-stats/%'").fetchone() == (0,)
    assert len(History(app.store).read().games) == 5
