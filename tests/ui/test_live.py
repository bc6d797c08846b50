import sys
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from assistant.core.refusal import StoreError
from assistant.ui.commands import COMMANDS
from assistant.ui.live import clock, watch
from tests.support.tally import Add

NEW = {"do": "new", "game": "tally"}


class Night:
    """The watch, with a clock that the test turns and a stand-in for wakepy."""

    def __init__(self, app, monkeypatch):
        self.app, self.now, self.holders = app, 0, []
        monkeypatch.setattr(clock, "monotonic", lambda: self.now)
        self.keep = SimpleNamespace(presenting=self.presenting)
        monkeypatch.setitem(sys.modules, "wakepy", SimpleNamespace(keep=self.keep))
        self.watch = watch.watch_play(app.shell)

    @contextmanager
    def presenting(self, on_fail):
        self.holders.append(threading.current_thread())
        yield
        self.holders.remove(threading.current_thread())

    def wait(self, seconds):
        """So long passes, and then the timer fires if it is running."""
        self.now += seconds
        if self.watch.timer.isActive():
            self.watch.timer.stop()
            self.watch.timer.timeout.emit()

    def kept(self, table):
        return self.app.store.shelf(f"clock/{table.id}")


@pytest.fixture
def night(tally_app, monkeypatch):
    night = Night(tally_app, monkeypatch)
    yield night
    night.watch.close()


def test_the_clock_runs_only_in_play_and_adds_no_write_to_a_tap(night):
    app = night.app
    assert not night.watch.timer.isActive()
    night.wait(500)
    app.load(NEW)
    night.wait(30)
    night.now += 12
    queries = []
    app.store.database.connection.set_trace_callback(queries.append)
    app.click("Add one")
    app.table.play(Add(amount=20, force=True))
    assert (queries.count("COMMIT"), night.kept(app.table)) == (2, {"0": 30})
    night.wait(1)
    assert (night.kept(app.table), night.watch.timer.isActive()) == ({"0": 42}, False)


def test_sleep_is_left_out_and_quitting_keeps_the_rest(night):
    night.app.load(NEW)
    night.wait(8 * 3600)
    night.now += 10
    night.watch.close()
    assert night.kept(night.app.table) == {"0": clock.TICK + 2 + 10}


def test_the_clock_goes_on_at_home_and_moves_with_the_table(night):
    app = night.app
    app.load(NEW)
    first = app.table
    app.click("Home tab")
    night.wait(30)
    app.load(NEW)
    night.wait(20)
    assert (night.kept(first), night.kept(app.table)) == ({"0": 30}, {"0": 20})


def test_time_that_could_not_be_written_goes_with_the_next_save(night, monkeypatch):
    def full(*_):
        raise StoreError("The disk is full.")

    night.app.load(NEW)
    with monkeypatch.context() as patched:
        patched.setattr(night.app.store, "keep", full)
        night.wait(30)
    night.wait(30)
    assert night.kept(night.app.table) == {"0": 60}


def test_a_table_left_for_hours_lets_the_laptop_sleep_until_the_next_tap(night, qtbot):
    night.app.load(NEW)
    for _ in range(watch.LEFT_AFTER // 30 + 50):
        night.wait(30)
    assert night.kept(night.app.table) == {"0": watch.LEFT_AFTER}
    qtbot.waitUntil(lambda: not night.holders)
    night.app.click("Add one")
    assert night.watch.timer.isActive()


def test_the_screen_is_held_off_the_ui_thread_during_play_unless_turned_off(night, qtbot):
    app = night.app
    app.load(NEW)
    qtbot.waitUntil(lambda: len(night.holders) == 1)
    assert night.holders != [threading.main_thread()]
    for wanted in (False, True):
        app.shell.settings.put("keep_awake", wanted)
        app.click("Add one")
        qtbot.waitUntil(lambda wanted=wanted: len(night.holders) == wanted)
    app.table.play(Add(amount=20, force=True))
    qtbot.waitUntil(lambda: not night.holders)


def test_failing_to_keep_awake_is_silent_and_not_tried_at_every_tap(night):
    tries = []

    def broken(on_fail):
        tries.append(on_fail)
        raise OSError("no desktop")

    night.keep.presenting = broken
    night.app.load(NEW)
    night.app.click("Add one")
    night.watch.close()
    assert (tries, night.app.message) == (["pass"], "Add 1: now 1.")


def test_a_paused_clock_counts_nothing_until_it_is_resumed_or_a_move_is_played(night):
    app = night.app
    app.load(NEW)
    night.wait(30)
    night.wait(30)
    app.click("Pause the clock, at 1 min")
    night.wait(30)
    night.wait(30)
    assert (night.kept(app.table), app.faults()) == ({"0": 60}, [])
    app.click("Resume the clock, at 1 min")
    night.wait(20)
    next(each for each in COMMANDS if each.title == "Pause or resume the clock").perform(app.shell)
    night.wait(25)
    app.click("Add one")
    night.wait(10)
    assert night.kept(app.table) == {"0": 90}
