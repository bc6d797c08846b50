"""Time from a typed key to the repainted window, in search and in the longest pickers of each game."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from assistant.ui.kit import Button
from tests.benchmark.taps import timed

_NAMES = ("spider man", "captain", "iron", "the green goblin", "black widow", "doctor")
_QUESTIONS = ("can I shatter the mastermind", "stalwrt", "what order do the bams go in", "spider man hit points")


def _keys(app, field, words):
    times = []
    for word in words:
        field.setFocus()
        field.selectAll()
        times += [timed(partial(QTest.keyClick, field, key)) for key in (Qt.Key.Key_Backspace, *word)]
    if popup := QApplication.activePopupWidget():
        popup.hide()
    app.window.sheets.dismiss_all()
    app.window.activateWindow()
    app.settle()
    return times


def _in_sheet(app, words):
    QTest.qWait(600)  # A player's hand goes to the keyboard.
    return _keys(app, app.visible(QLineEdit)[0], words)


def _form(app, family):
    listing = next(each for each in app.listings if each.id == family)
    app.shell.start(family, listing.any_game.id)
    app.settle()


def measure(app):
    """The times of the keys typed in each place."""
    _form(app, "champions")
    times = {"Champions' heroes": _keys(app, app.find("Hero 1", QLineEdit), _NAMES)}
    app.click("Scenario")
    times["Champions' scenarios"] = _in_sheet(app, _NAMES)
    _form(app, "legendary")
    app.click(next(each for each in app.visible(Button) if each.accessibleName().startswith("Hero: ")))
    times["Legendary's Heroes"] = _in_sheet(app, _NAMES)
    _form(app, "united")
    app.click("These are our boxes")
    for place, field in (("heroes", "Hero 1"), ("villains", "Another villain"), ("Locations", "Location 1")):
        times[f"United's {place}"] = _keys(app, app.find(field, QLineEdit), _NAMES)
    app.shell.go(tab="home")
    app.click("Search")
    times["search"] = _in_sheet(app, _QUESTIONS)
    return times
