from functools import partial
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from assistant.ui.display.board import Board, places
from assistant.ui.display.second_window import SecondWindow
from assistant.ui.keys import CHOICES
from assistant.ui.page import Offer
from tests.support.live_screens import Tell
from tests.support.tally import Add
from tests.support.tally_screens import TallyPanel

NEW = {"do": "new", "game": "tally"}


@pytest.fixture
def app(tally_app):
    tally_app.load(NEW)
    return tally_app


def shown(app):
    return [board.display.figures[0].value for board in app.visible(Board)]


def second_window(app):
    app.press("Shift+F11")
    (tv,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, SecondWindow) and each.isVisible())
    return tv


@pytest.fixture
def tv(app):
    return second_window(app)


def press_on(app, tv, keys):
    tv.activateWindow()
    QTest.qWaitForWindowActive(tv)
    key = QKeySequence(keys)[0]
    QTest.keyClick(tv, key.key(), key.keyboardModifiers())
    app.settle()


def test_full_screen_keeps_the_keys_the_questions_and_undo(app):
    app.press("F11")
    assert (app.window.isFullScreen(), app.page.isVisible(), shown(app)) == (True, False, ["0"])
    app.press("Space")
    app.press("A")
    app.press("Esc")
    assert (app.sheet, shown(app)) == (None, ["1"])
    app.press("A")
    app.press("2")
    app.window.rebuild()
    app.settle()
    assert shown(app) == ["4"]
    app.press("Ctrl+Z")
    assert shown(app) == ["1"]


def test_full_screen_shows_the_answers_to_a_question_that_the_page_asks(app, monkeypatch):
    def offers(page):
        return [] if page.view.total else [Offer("Storm", partial(page.play, Add(amount=3)), CHOICES[0], in_bar=False)]

    monkeypatch.setattr(TallyPanel, "offers", offers)
    app.press("F11")
    app.click("Storm")
    assert (shown(app), app.shows("Storm")) == (["3"], False)


@pytest.mark.parametrize("keys", ["Esc", "F11", "Ctrl+1", "Ctrl+Q"])
def test_full_screen_is_left_by_its_keys_by_another_page_and_by_quitting(app, keys):
    app.press("F11")
    app.press(keys)
    assert (app.window.isFullScreen(), app.window.stage.isHidden(), shown(app)) == (False, False, [])


def test_the_second_window_follows_the_table_and_takes_its_keys(app, tv):
    app.click("Add one")
    app.click("Home tab")
    assert tv.board.accessibleDescription() == "Counting. Total 1"
    press_on(app, tv, "Space")
    press_on(app, tv, "Return")
    press_on(app, tv, "Ctrl+Z")
    assert (app.table.view.total, tv.board.display.figures[0].value) == (2, "2")
    app.load(NEW)
    assert tv.board.display.figures[0].value == "0"


def test_the_second_window_hands_a_question_to_the_main_one_and_shows_a_refusal(app, tv):
    press_on(app, tv, "Ctrl+Z")
    assert (tv.problem.isVisible(), tv.problem.text()) == (True, "There is nothing to undo.")
    press_on(app, tv, "A")
    assert (app.sheet.title.text(), app.window.isActiveWindow()) == ("How many?", True)


def test_the_second_window_closes_on_escape_and_with_the_main_window(app, tv):
    press_on(app, tv, "Esc")
    assert not tv.isVisible()
    app.window.activateWindow()
    app.settle()
    app.press("Shift+F11")
    assert tv.isVisible()
    app.window.close()
    assert not tv.isVisible()


@pytest.mark.parametrize("size", [(1920, 760), (600, 900)])
def test_the_figures_share_the_room_without_overlapping(size):
    room = QRectF(0, 0, *size)
    for count in range(1, 7):
        cards = places(count, room, 20)
        assert all(room.adjusted(-1, -1, 1, 1).contains(card) for card in cards)
        assert not any(one.intersects(other) for one, other in combinations(cards, 2))
        assert sum(card.width() * card.height() for card in cards) > 0.65 * size[0] * size[1]


def test_from_the_log_the_display_has_the_keys_of_play(tally_app):
    tally_app.load({"do": "new", "game": "tally"})
    for keys in ("Ctrl+L", "F11", "Space"):
        tally_app.press(keys)
    assert tally_app.table.view.total == 1


def test_undo_straight_after_a_digit_on_the_second_window_takes_back_that_answer(live):
    live.table.play(Tell(text="Ana takes damage", key="ana"))
    tv = second_window(live)
    tv._keyboard._pause.setInterval(60_000)  # However slow the machine, Undo comes first.
    press_on(live, tv, "3")
    press_on(live, tv, "Ctrl+Z")
    assert live.message == "Undone: Counted 3."
