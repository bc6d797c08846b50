"""Joining a Phoenix Five campaign in the middle."""

from tests.games.united.playing import campaign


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
