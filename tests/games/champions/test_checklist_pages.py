"""A checklist that is too long for one page."""

import pytest

from assistant.core.referee import read_move
from assistant.ui.kit import ChecklistRow
from tests.games.champions.playing import new_line


@pytest.fixture
def steps(app):
    famous = {"do": "edit_log", "entry": "reputation", "value": 25}
    app.load(new_line(4, game="sinister-motives", start_at=4, expert_campaign=True), famous, {"do": "begin"})
    return [step.text for step in app.table.view.setup.steps]


def in_sight(app):
    assert app.faults() == []
    return [row.key for row in app.visible(ChecklistRow)]


def test_its_pages_have_every_step_once_and_in_order(app, steps):
    seen = in_sight(app)
    while app.shows("More steps"):
        app.press("Space")
        seen += in_sight(app)
    assert (seen, app.page.step) == (steps, "checklist")
    app.click("First steps")
    assert in_sight(app)[0] == steps[0]


def test_the_keyboard_ticks_its_way_to_the_next_page(app, steps):
    first = in_sight(app)
    for text in first[:-1]:
        app.click(text)
    app.find(first[-1]).setFocus()
    app.press("Return")
    assert app.find(steps[len(first)]).hasFocus()
    app.restart()
    assert in_sight(app)[0] == steps[len(first)]


def test_a_taller_window_needs_no_second_page(app, steps):
    app.look(size=(1280, 1100))
    assert (in_sight(app), app.shows("More steps")) == (steps, False)


def laid_out(app):
    """Every page, as its rows' words and places."""
    pages = [[(row.key, row.geometry()) for row in app.visible(ChecklistRow)]]
    while app.shows("More steps"):
        app.press("Space")
        pages.append([(row.key, row.geometry()) for row in app.visible(ChecklistRow)])
    assert app.faults() == []
    return pages


def test_a_checklist_keeps_neither_the_page_nor_the_heights_of_the_one_before(app):
    famous = {"do": "edit_log", "entry": "reputation", "value": 25}
    app.load(new_line(4, game="sinister-motives", start_at=3, seed=1), famous, {"do": "begin"})
    assert len(laid_out(app)) > 1
    for move in ({"do": "win", "force": True}, {"do": "begin", "expert_mode": True, "force": True}):
        app.table.play(read_move(app.table.game, move))
        app.settle()
    reused = laid_out(app)
    assert [text for page in reused for text, _ in page] == [step.text for step in app.table.view.setup.steps]
    app.restart()
    assert reused == laid_out(app)
