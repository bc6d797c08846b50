"""Colours, numbers, the turn, pads, pickers and the result."""

from functools import partial

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from assistant.games import GAMES
from assistant.ui import theme
from assistant.ui.kit import BigNumber, Option, Outcome, Person, Picker, Prize, Recap, Text, column, number
from assistant.ui.kit.text import elided
from tests.support.live_screens import PEOPLE, Count
from tests.support.painted import painted
from tests.ui.test_kit import luminance


@pytest.mark.parametrize("dark", [True, False], ids=["dark", "light"])
def test_text_keeps_its_contrast_on_every_tinted_card(monkeypatch, dark):
    monkeypatch.setattr(theme, "dark", dark)
    monkeypatch.setattr(theme, "TONES", theme.TONES | {listing.id: listing.accent for listing in GAMES})
    tones = ["villain", "scheme", "minion", "keyword", "good", "home", *(listing.id for listing in GAMES)]
    for tone in (*tones, *map(theme.player_tone, range(5)), *map(theme.team_tone, range(3))):
        ground = luminance(theme.blend(tone, "card", theme.tint()).name())
        for ink in ("text", "quiet", tone):
            darker, lighter = sorted((ground, luminance(theme.colour(ink).name())))
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (ink, tone)


@pytest.mark.parametrize(
    ("person", "initial"),
    [
        (Person("ana", 0), "A"),
        (Person("Storm", 1, "“Bo”"), "B"),
        (Person("e\u0301mile", 2), "E\u0301"),
        (Person("Player 2", 1), "2"),
        (Person(""), ""),
    ],
)
def test_a_disc_has_the_players_initial(person, initial):
    assert person.initial == initial


def words(widget):
    return [run.text for run in painted(widget)]


def test_a_number_shows_its_change_for_a_moment_and_then_nothing_runs(live, qtbot):
    left = live.page.left
    left.findChild(QTimer).setInterval(number._MOMENT // 4)
    live.press("Space", "Space")
    assert words(left) == ["18", "more", "−2"]
    qtbot.waitUntil(lambda: words(left) == ["18", "more"])
    assert not left.findChild(QTimer).isActive()


def test_settings_can_turn_motion_off(live):
    live.shell.go("settings", tab="home")
    live.click("Show changes")
    live.click("Tally tab")
    live.press("Space")
    assert words(live.page.left) == ["19", "more"]


def test_a_number_with_too_little_room_shrinks_and_is_never_cut(live):
    big = BigNumber("Hit points")
    big.set(125, beside="of 142")
    big.resize(50, 46)
    (run,) = painted(big)
    assert (run.text, run.box.right() <= 50) == ("125", True)
    sentence = "Nebula has 12345 hit points"
    cuts = {elided(theme.metrics(), sentence, width) for width in range(60, 180)}
    assert {cut for cut in cuts if "1" in cut and "12345" not in cut} == set()


def test_the_walk_notices_a_cut_number(live):
    text = Text("25", "number")
    text.setFixedWidth(30)
    live.shell.sheet("Nebula", column(text))
    assert [fault for fault in live.painting_faults() if "cuts the number 25" in fault]


def test_the_bar_says_whose_turn_it_is_until_a_refusal_needs_the_room(live):
    assert live.shows("Ana’s turn")
    assert live.shows("→ Bo → The goal")
    live.click("Total: less")
    assert not live.shows("Ana’s turn")


def test_a_pad_opens_beside_its_control_and_dims_nothing(live):
    button = live.find("Add some")
    corner = QRect(900, 100, 60, 60)
    before = live.window.grab(corner).toImage()
    live.click(button)
    place, pad = QRect(button.mapTo(live.window, QPoint()), button.size()), live.sheet.card.geometry()
    assert 0 < pad.top() - place.bottom() < 12
    assert live.window.grab(corner).toImage() == before
    assert live.faults() == []
    live.press("1", "2")
    assert (live.sheet, live.table.view.total) == (None, 12)


@pytest.mark.parametrize("on_a_pad", [True, False], ids=["pad", "sheet"])
def test_choices_that_are_numbers_are_typed_as_one_number(live, on_a_pad):
    picked = []
    ask = partial(live.shell.pad, live.find("Ask")) if on_a_pad else live.shell.choose
    ask("How many?", [Option(str(amount), partial(picked.append, amount)) for amount in range(13)])
    live.settle()
    assert live.window.rect().contains(live.sheet.card.geometry())
    live.press("2", "5")
    assert live.message == "25 is not one of the answers here."
    live.press("1", "2")
    assert picked == [12]


def test_a_picker_never_swaps_a_name_silently(live):
    picker = Picker("Hero", ())
    picker.offer(["Cyclops (First Class)", "Stormbreaker", "Alice"], {"Storm": "Storm is locked."})
    live.shell.sheet("Hero", column(picker))
    live.settle()
    live.type("Hero", "Cyclops", enter=True)
    assert picker.text() == "Cyclops"
    live.type("Hero", "ali", enter=True)
    assert (picker.text(), live.message) == ("Alice", "Took Alice for “ali”.")
    live.type("Hero", "storm", enter=True)
    assert (picker.text(), live.message) == ("storm", "Storm is locked.")


@pytest.mark.parametrize(
    ("typed", "doubt", "taken"),
    [
        ("spider", "Spider-Man: Already drawn.", "Spider-Man"),
        ("Cyclops", "“Cyclops” itself is not on offer.", "Cyclops (First Class)"),
        ("Howard", "Nothing here is called “Howard”.", "Howard"),
    ],
)
def test_a_list_asks_before_it_makes_up_or_swaps_a_name(live, typed, doubt, taken):
    picked = []
    reasons = {"Spider-Man": "Already drawn", "Cyclops (First Class)": ""}
    options = [Option(name, partial(picked.append, name), why_not=reason) for name, reason in reasons.items()]
    live.shell.choose("Which Hero?", options, typed=picked.append)
    live.settle()
    live.type("Type to find", typed, enter=True, confirm=False)
    assert (picked, live.message.startswith(doubt)) == ([], True)
    live.press("Return")
    assert picked == [taken]


def test_a_result_fills_the_page_and_is_saved_as_a_picture(live, monkeypatch, tmp_path):
    live.table.play(Count(key="", amount=20))
    live.settle()
    assert live.page.poster.size() == live.page.size()
    assert live.shows("Victory · Game 2 of 3")
    for path in (tmp_path / "no such folder" / "win.png", tmp_path / "win.png"):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_arguments, path=path: (str(path), ""))
        live.click("Save as a picture")
        assert ("win.png could not be saved" in live.message) != path.exists()
    assert QImage(str(path)).size() == QSize(1920, 1008)
    live.press("Return")
    assert live.shows("Begin")


def test_a_result_with_much_to_say_is_drawn_smaller_and_whole(live):
    live.table.play(Count(key="", amount=20))
    poster = live.page.poster
    prizes = [Prize(f"Prize {count}", "Each player takes a card from the Market, for nothing") for count in range(7)]
    recap = [Recap(f"Game {count}", "Ronan", "Won", "won") for count in range(9)]
    headline = "The Brotherhood of Badoon completes its terrestrial invasion at last"
    poster.set(Outcome(headline, "lost", "Game 9", PEOPLE, "It was close. " * 20, prizes, recap))
    live.settle()
    runs = painted(poster)
    assert [run.text for run in runs if "…" in run.text or not poster.rect().contains(run.box.toRect())] == []
    assert sum("nothing" in run.text for run in runs) == 7
