"""Time from the release of a button in the real window to its repainted screen, with the move stored."""

import gc
import sqlite3
import time
from contextlib import closing
from statistics import quantiles

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

from tests.support.driver import Driver


def _timed(action):
    began = time.perf_counter()
    action()
    for _ in range(3):  # Layout, then paint, then whatever those asked for.
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return (time.perf_counter() - began) * 1000


def _click(app, name):
    button = app.find(name)
    QTest.mousePress(button, Qt.MouseButton.LeftButton)
    app.settle()
    return _timed(lambda: QTest.mouseRelease(button, Qt.MouseButton.LeftButton))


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

        times = [_timed(tap) for _ in range(count)]
    window.close()
    return times


def rounds(app, scene, count):
    """Plays the scene's round of taps over and over, going back (untimed) to its start each time."""
    start, times = app.table.head, []
    while len(times) < count:
        for name in scene.round:
            revision = app.table.row.revision
            took = _click(app, name)
            assert app.sheet or app.table.row.revision > revision, f"“{name}” stored nothing: {app.message}"
            times.append(took)
        app.table.branch("Again", start)
        app.settle()
    return times


def visits(app, there, back, count):
    """The times taken to show a page."""
    times = []
    for _ in range(count):
        times.append(_click(app, there))
        _click(app, back)
    return times
