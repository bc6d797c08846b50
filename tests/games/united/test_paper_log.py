"""Joining a Phoenix Five campaign in the middle."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.games.united.playing import campaign


def use(app, name):
    """Tabs to the button of this name, and presses Enter."""
    button = app.find(name)
    for _ in range(80):
        app.press("Tab")
        if button.hasFocus():
            app.press("Return")
            return
    raise AssertionError(f"Tab never reaches {name}")


def test_two_games_from_paper_give_the_rulebooks_third_game_and_no_history(app):
    for name in ("Start Phoenix Five", "Choose a villain", "Begun on paper?", "We beat Cyclops", "We beat Emma Frost"):
        app.click(name)
    app.press("Escape")
    app.restart()
    for name in ("Namor", "Roster: Cyclops", "Face Namor", "To the table"):
        app.click(name)
    view = app.table.view
    assert (view.game, view.villain_health, view.bam_order) == (3, 6, ("Namor", "Emma Frost", "Cyclops"))
    assert (view.heroes, sum(each.phoenix_force for each in view.threats)) == (("Hope Summers", "Cyclops"), 2)
    for name in ("Result", "The heroes win"):
        app.click(name)
    recap = [game.detail for game in app.page.poster.outcome.recap[:3]]
    assert recap == ["Won · on paper", "Won · on paper", "Won · today"]
    assert len(app.table.state.history()) == 1
    app.click("Choose the next villain")
    assert not app.shows("Begun on paper?")


def test_a_super_villain_campaign_counts_copied_losses_in_its_tokens(game):
    game.load(*campaign("Magik", mode="super-villain")[:1])
    game("copy_game", 2, villain="Magik", result="lost")
    assert (game.view.action_tokens, game.view.defeated, game.view.game) == (10, (), 3)
    assert "ended the campaign" in game.refused("copy_game", villain="Namor", result="lost").message


def test_a_copy_comes_before_the_games_played_here_and_once_for_each_villain(game):
    start, begin = campaign("Magik")
    game.load(start, {"do": "copy_game", "villain": "Namor"})
    assert "already been defeated" in game.refused("copy_game", villain="namor").message
    game.load(begin, {"do": "win"})
    assert "come before" in game.refused("copy_game", villain="Cyclops").message


def test_a_game_joined_from_paper_is_played_by_keyboard_alone(app):
    use(app, "Start Phoenix Five")
    app.press("Return")
    use(app, "Begun on paper?")
    app.press("1", "1", "Escape", "4")
    for name in ("Roster: Cyclops", "We deal the Threats", "Face Magik"):
        use(app, name)
    ring = app.table.view.locations
    for name in (f"Location: {ring[0]}", f"Location: {ring[1]}", "To the table"):
        use(app, name)
    assert sum(each.phoenix_force for each in app.table.view.threats) == 2
    app.press("G", "M", "3", str(ring.index(app.table.view.seats[0].location) + 1), "V", "K", "1", "1")
    QTest.keyClicks(QApplication.focusWidget(), "Quake")
    app.press("Return", "Space", "Space", "4")
    assert app.table.view.heroes == ("Quake", "Cyclops")
    assert app.table.to_do[-2].text.endswith("of 4, counting from the left")
    app.press(*"PPPXXXXAAAAAA")
    use(app, "Choose the next villain")
    assert (app.table.view.defeated, app.taps) == (("Cyclops", "Emma Frost", "Magik"), 0)
    assert app.shows("Game 4: villain")
