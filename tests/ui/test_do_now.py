"""The Do now area, on the table and on the display."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from assistant.ui import keys
from assistant.ui.home.table_row import TableRow
from assistant.ui.kit import DoNow, Option, Step
from assistant.ui.kit.step_view import StepView
from assistant.ui.offer import Offer
from tests.support.live_screens import Tell


def tell(app, *texts, **more):
    for text in texts:
        app.table.play(Tell(text=text, **more))
    app.settle()


def steps(app):
    return [view.accessibleName() for view in app.visible(StepView)]


def test_instructions_are_numbered_and_kept_and_the_bar_has_only_records(live):
    assert live.shows("Count on.")
    tell(live, "Deal a card", "Deal a card", "Shuffle", "Deal a card")
    assert steps(live) == ["1. Deal a card\xa0×2", "2. Shuffle", "3. Deal a card"]
    assert live.message == "Told."
    assert not live.shows("Count on.")
    live.restart()
    live.press("Ctrl+Z")
    assert steps(live) == ["1. Deal a card\xa0×2", "2. Shuffle"]


def test_a_click_or_enter_on_an_instruction_opens_its_rule(live):
    tell(live, "Shuffle")
    live.click(live.visible(StepView)[0])
    rule = live.sheet.title.text()
    live.press("Escape")
    live.visible(StepView)[0].setFocus()
    live.press("Return")
    assert live.sheet.title.text() == rule
    assert "ndo" in rule
    assert live.table.view.total == 0


def test_an_answer_is_one_tap_and_any_other_number_opens_beside_it(live):
    tell(live, "Ana takes damage", key="ana")
    tell(live, "Bo takes damage", key="bo")
    live.click("3: Bo takes damage")
    assert (live.table.view.total, steps(live)) == (3, ["1. Ana takes damage"])
    live.click("Another number: Ana")
    live.click("11")
    assert (live.table.view.total, steps(live)) == (14, [])


def test_a_number_of_two_digits_answers_one_question(live, qtbot):
    tell(live, "Ana takes damage", key="ana")
    tell(live, "Bo takes damage", key="bo")
    QTest.keyClicks(live.window, "12")
    qtbot.waitUntil(lambda: live.table.view.total == 12)
    assert steps(live) == ["1. Bo takes damage"]
    live.press("Return")  # Meant for the number, and too late for it.
    assert live.table.view.total == 12
    live.press("0", "Return")
    assert (live.table.view.total, steps(live)) == (12, [])


def test_a_number_shows_while_it_is_typed_and_a_click_that_drops_it_says_so(live):
    tell(live, "Ana takes damage", key="ana")
    live.window.keyboard._pause.setInterval(60_000)  # However slow the machine, the click comes first.
    QTest.keyClicks(live.window, "12")
    assert live.shows("12_")
    live.click("3: Ana takes damage")
    assert live.message == "The 12 that you typed was not entered. Counted 3."
    assert (live.table.view.total, live.shows("12_")) == (3, False)


def test_undo_straight_after_a_digit_takes_back_that_answer(live):
    tell(live, "Ana takes damage", key="ana")
    live.press("3", "Ctrl+Z")
    assert (live.message, steps(live)) == ("Undone: Counted 3.", ["1. Ana takes damage"])


def test_a_panels_question_comes_first_and_has_the_keys(live):
    tell(live, "Ana takes damage", key="ana")
    live.click("Ask")
    assert steps(live) == ["Who counts?", "1. Ana takes damage"]
    live.press("2")
    assert (live.message, live.table.view.total) == ("Bo counts.", 0)


@pytest.mark.parametrize("display", [False, True], ids=["table", "display"])
def test_the_type_shrinks_until_every_instruction_fits(live, display):
    if display:
        live.show_display()
    (area,) = live.visible(DoNow)
    tell(live, "Put Bonebreaker in front of Bo")
    largest = area.type_size
    tell(live, *(f"Put Purifier {number} in front of Bo" for number in range(9)), detail="He has the fewest.")
    assert live.out_of_sight() == []
    assert 15 <= round(area.type_size) < largest
    assert live.faults() + live.painting_faults() == []


def test_with_too_many_to_fit_the_newest_is_in_sight_and_the_rest_are_reported(live):
    tell(live, *(f"Put Purifier {number} in front of Bo, who has the fewest" for number in range(25)))
    missing = live.out_of_sight()
    assert missing[0].startswith("Put Purifier 0 ")
    assert not any("Purifier 24" in text for text in missing)


def test_short_of_room_later_answers_fold_behind_one_button(live):
    for name in ("Ana", "Bo", "Cy", "Di", "Ed", "Flo"):
        tell(live, f"{name} takes damage", key=name)
    assert live.out_of_sight() == []
    live.click("Answer: Flo")
    live.click("2")
    assert (live.table.view.total, len(steps(live))) == (2, 5)


def test_the_display_has_every_answer_and_the_panels_question(live):
    tell(live, "Ana takes damage", key="ana")
    live.click("Ask")
    live.show_display()
    assert steps(live) == ["Who counts?", "1. Ana takes damage"]
    live.click("0: Ana takes damage")
    assert (live.message, steps(live)) == ("Counted 0.", ["Who counts?"])


def test_zoomed_so_that_it_can_scroll_away_the_bar_repeats_a_new_instruction(live):
    live.zoom(2.0)
    tell(live, "Shuffle")
    assert live.message == "Told. Shuffle"


def whole(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


@pytest.mark.parametrize(("size", "zoom"), [((1280, 640), 1.5), ((1280, 640), 2.0), ((1920, 1080), 2.0)])
def test_a_zoomed_page_scrolls_to_a_new_instruction(live, size, zoom):
    live.look(size=size)
    live.zoom(zoom)
    assert not whole(live.page.do_now.title)
    for name in ("Ana", "Bo", "Cy"):
        tell(live, f"{name} takes damage", key=name)
        assert whole(live.visible(StepView)[-1])
    assert live.window.footer.turn.isVisible()


@pytest.mark.parametrize("by_finger", [False, True], ids=["mouse", "finger"])
def test_after_a_tap_on_a_zoomed_page_nothing_moves_and_the_bar_leads_to_the_new_instruction(live, by_finger):
    live.zoom(2.0)
    button = live.page.total.less
    button.tries, button.on_click = True, lambda: live.table.play(Tell(text="Shuffle"))
    point = button.mapTo(live.window, button.rect().center())
    handle = live.window.windowHandle()
    QTest.mouseMove(handle, live.window.header.geometry().center())
    if by_finger:
        live.swipe(button, 0)
    else:
        QTest.mouseMove(handle, point)
        QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=point)
    live.settle()
    (step,) = live.visible(StepView)
    assert (live.window.childAt(point), whole(step)) == (button, False)
    assert live.faults() == []
    live.click("Scroll to Do now")
    assert (whole(step), live.window.footer.turn.isVisible()) == (True, True)


def test_a_key_scrolls_to_a_new_instruction_wherever_the_pointer_rests(live):
    live.zoom(2.0)
    QTest.mouseMove(live.window.windowHandle(), live.window.stage.geometry().center())
    live.window.keyboard.offer([Offer.by_key(keys.VILLAIN, lambda: live.table.play(Tell(text="Shuffle")))])
    live.press("V")
    assert live.window.stage.underMouse()
    assert whole(live.visible(StepView)[0])


def test_the_button_for_another_number_never_stands_in_a_row_alone(live):
    for count in range(1, 20):
        live.page.do_now.set([Step("Damage", answers=[Option(str(n), print) for n in range(count)], amount=print)])
        live.settle()
        assert live.find("Another number: Damage").y() == live.find(f"{count - 1}: Damage").y(), count


def test_a_right_click_is_no_tap(live):
    tell(live, "Shuffle")
    QTest.mouseClick(live.visible(StepView)[0], Qt.MouseButton.RightButton)
    live.press("Ctrl+1")
    QTest.mouseClick(live.visible(TableRow)[0], Qt.MouseButton.RightButton)
    assert (live.sheet, live.table) == (None, None)


def test_the_digit_keys_answer_it_in_the_logs_sheet_of_forgotten_moves(live):
    tell(live, "Ana takes damage", key="ana")
    live.press("Ctrl+L")
    live.click("Add a move after…")
    live.press("3")
    assert (live.find("Total: set").text(), live.table.view.total) == ("3", 0)


def test_with_too_many_to_fit_a_repeat_of_an_early_instruction_is_in_sight(live):
    tell(live, "Shuffle", *(f"Put Purifier {number} in front of Bo, who has the fewest" for number in range(25)))
    tell(live, "Shuffle")
    assert live.page.do_now.painted()[-1] == "Shuffle"


def test_an_answer_that_goes_hands_the_focus_to_no_other_button(live):
    tell(live, "Ana takes damage", key="ana")
    live.find("4: Ana takes damage").setFocus()
    live.press("Return", "Return")
    assert live.table.view.total == 5
