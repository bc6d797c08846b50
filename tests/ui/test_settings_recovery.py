"""Launching on a store that will not open."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from assistant.store.backup.backups import back_up
from assistant.ui.background import Job
from assistant.ui.kit import Button
from assistant.ui.launch import window_for
from assistant.ui.recovery import Recovery
from tests.store.laptop import Laptop, scribble
from tests.support.tally import LISTING


@pytest.fixture
def laptop(qtbot, tmp_path):
    laptop = Laptop(tmp_path / "data")
    laptop.tally(3)
    back_up(laptop.folder, "daily")
    laptop.tally(4)
    laptop.store.close()
    return laptop


def launched(folder, button):
    """Presses `button` in the recovery window. Gives its words, and the tables and news of the window that follows."""
    words, timer = [], QTimer(interval=5)

    def press():
        for window in QApplication.topLevelWidgets():
            if isinstance(window, Recovery) and window.isVisible() and not Job.running:
                first = not words  # A second such window is closed, or the test would wait for ever.
                words.extend(each.text() for kind in (QLabel, Button) for each in window.findChildren(kind))
                found = [each for each in window.findChildren(Button) if each.text() == button]
                QTest.mouseClick(found[0], Qt.MouseButton.LeftButton) if found and first else window.close()

    timer.timeout.connect(press)
    timer.start()
    opened = window_for(folder, [LISTING], lambda _window: None)
    timer.stop()
    if opened is None:
        return " ".join(words), None, ""
    window, news = opened
    with window.shell.store as store:
        window.deleteLater()
        return " ".join(words), len(store.ids()), news


@pytest.mark.parametrize(
    ("page", "button", "tables"),
    [(1, "Restore that backup", 1), (5, "Restore that backup", 1), (1, "Start with no tables", 0)],
)
def test_a_damaged_store_is_set_aside(laptop, page, button, tables):
    scribble(laptop.file, page)
    damaged = laptop.file.read_bytes()
    words, found, news = launched(laptop.folder, button)
    assert "The newest good backup was made today" in words
    assert (found, str(laptop.folder / "damaged") in news) == (tables, True)
    assert [path.read_bytes() for path in (laptop.folder / "damaged").iterdir()] == [damaged]


def test_a_partly_damaged_store_can_be_opened_as_it_is(laptop):
    scribble(laptop.file, 5)
    damaged = laptop.file.read_bytes()
    _, tables, news = launched(laptop.folder, "Open what can still be read")
    assert (tables, "export everything, restore a backup, then import" in news) == (2, True)
    assert [path.read_bytes() for path in (laptop.folder / "damaged").iterdir()] == [damaged]


def test_quitting_leaves_it_untouched(laptop):
    scribble(laptop.file, 5)
    before = laptop.file.read_bytes()
    assert (launched(laptop.folder, "Quit")[1], laptop.file.read_bytes()) == (None, before)


def test_a_newer_store_is_explained_and_nothing_is_offered_in_its_place(laptop):
    laptop.sql("PRAGMA user_version = 99")
    words, tables, _ = launched(laptop.folder, "Quit")
    assert ("newer Table Assistant" in words, "Restore" in words, tables) == (True, False, None)


def test_a_folder_that_cannot_be_made_is_explained(qtbot, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be made" in launched(tmp_path / "file" / "data", "Quit")[0]
