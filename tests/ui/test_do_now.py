"""The Do now area, on the table and on the display."""

import pytest
from PySide6.QtTest import QTest

from assistant.ui.kit import DoNow
from assistant.ui.kit.step_view import StepView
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
