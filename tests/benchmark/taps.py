"""Time from the release of a button in the real window to its repainted screen, with the move stored."""

import gc
import re
import sqlite3
import time
from contextlib import closing
from random import Random
from statistics import quantiles

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

from assistant.ui.kit import Button, Poster
from tests.support.driver import Driver

_LONGEST_GAME = 2000


def timed(action):
    began = time.perf_counter()
    action()
    for _ in range(3):  # Layout, then paint, then whatever those asked for.
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return (time.perf_counter() - began) * 1000


def _click(app, button):
    QTest.mousePress(button, Qt.MouseButton.LeftButton)
    app.settle()
    return timed(lambda: QTest.mouseRelease(button, Qt.MouseButton.LeftButton))


def p95(times):
    return quantiles(times, n=20)[-1]


def opened(folder):
    app = Driver(folder)
    app.store.database.read("PRAGMA synchronous = EXTRA")
    gc.freeze()  # As the real start does.
    return app


def floor(folder, count):
    """One synced commit, and repainting a 1280x640 window with one label."""
    window, label = QMainWindow(), QLabel()
    window.setCentralWidget(label)
    window.resize(1280, 640)
    window.show()
    QTest.qWaitForWindowExposed(window)
    with closing(sqlite3.connect(folder / "floor.sqlite3", isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("CREATE TABLE IF NOT EXISTS taps (number)")

        def tap():
            connection.execute("INSERT INTO taps VALUES (1)")
            label.setText(str(time.perf_counter()))
            window.update()

        times = [timed(tap) for _ in range(count)]
    window.close()
    return times


def _next_button(app, scene, rng):
    """An answer if something is asked, or else one of the scene's taps. None once the board has a result."""
    live = [button for button in app.visible(Button) if not button.why_not]

    def called(pattern):
        return [button for button in live if re.fullmatch(pattern, button.accessibleName() or button.text())]

    if app.sheet:
        return rng.choice(called("(?!Close|An ?(other|ally|attach)|Other|Heal).*"))
    asked = "|".join(re.escape(step.text.rstrip(".")) for step in app.table.to_do if step.answers)
    if answers := called(f"(?!Another).*: ({asked})\\.?"):
        return rng.choice(answers)
    open_now = {pattern: share for pattern, share in scene.taps.items() if called(pattern)}
    return rng.choice(called(rng.choices(list(open_now), list(open_now.values()))[0])) if open_now else None


def played(app, scene, rng):
    """Plays on by seeded taps until the result page shows, and yields each tap's time and name."""
    for _ in range(_LONGEST_GAME):
        button = _next_button(app, scene, rng) if app.table.summary.status == "playing" else None
        if not button:
            assert app.visible(Poster), f"There is nothing to tap among {app.texts()}"
            return
        name = button.accessibleName() or button.text()
        yield _click(app, button), name
    raise AssertionError("The game does not end")


def games(app, scene, count):
    """Whole games, each from the scene's start, until there have been so many taps."""
    start, times, rng = app.table.head, [], Random(1)
    while len(times) < count:
        times += [took for took, _name in played(app, scene, rng)]
        app.table.branch("Again", start)
        app.shell.go(scene.page)
        app.settle()
    return times


def visits(app, there, back, count):
    """The times taken to show a page."""
    times = []
    for _ in range(count):
        times.append(_click(app, app.find(there)))
        _click(app, app.find(back))
    return times
