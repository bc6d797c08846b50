"""Do now calls a card by its printed name, unless another version of it is at the table."""

import pytest

from tests.games.united.playing import RING, campaign, single

MAGNETO = "Magneto (Age of Apocalypse)"


@pytest.mark.parametrize(
    ("villain", "heroes", "called"),
    [
        ("Nemesis", [MAGNETO, "Morph"], "Magneto"),
        ("Nemesis", ["Storm (Mohawk)", "Morph"], "Storm"),
        ("Nemesis", [MAGNETO, "Magneto"], MAGNETO),
        ("Nemesis", ["Storm (Mohawk)", "Storm"], "Storm (Mohawk)"),
        ("Magneto", [MAGNETO, "Morph"], MAGNETO),
        ("Nemesis", ["Bob (our own)", "Morph"], "Bob (our own)"),
    ],
)
def test_a_hero_is_called_alike_in_do_now_and_on_the_display(game, villain, heroes, called):
    game.load(single(villain, heroes=heroes))
    assert game("end_turn").startswith(heroes[0])
    table = game.script.table
    assert (game.to_do(), table.records) == ([f"{called}: draw a card and play a card"], ())
    assert (table.game.display(table.state).headline, game.view.turn) == (f"{called}'s turn", heroes[0])


def test_an_answer_keeps_its_disc_and_plays_the_whole_name(app):
    ring = ["The Core (Seattle Slave Camp)", *RING[1:]]
    app.load(*campaign("Namor", heroes=[MAGNETO, "Morph"], locations=ring, mirror=True))
    for name in ("Table", "Figure: Namor", "Location: The Core", "BAM!"):
        app.click(name)
    question = app.page.do_now.question
    assert question.detail == "One of the heroes at The Core."
    assert [(each.text, each.person.name) for each in question.answers] == [("Magneto", "Magneto"), ("Morph", "Morph")]
    app.press("1")
    assert [each.text for each in app.table.to_do] == ["Magneto: take 1 damage"]
    assert (app.table.view.bam_reached, app.out_of_sight()) == ((MAGNETO,), [])
