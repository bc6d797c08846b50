"""A double click always gives a window or a message."""

import os
import socket
import subprocess
import sys

import pytest
from PySide6.QtCore import QLockFile
from PySide6.QtWidgets import QApplication

from assistant import __main__ as entry
from assistant.cli import alert
from assistant.ui import launch, one_window
from assistant.ui.one_window import OneWindow
from tests.cli.test_processes import ROOT, command, finished


@pytest.fixture
def launched(qapp, monkeypatch, tmp_path):
    """Launches as far as the making of the window, and says whether it got there and who then had the lock."""
    monkeypatch.setattr(one_window, "_ANSWERS_WITHIN_MS", 50)
    holders = []

    def window_for(folder, *_):
        lock = folder / "window.lock"
        holders.append(lock.read_text().partition("\n")[0] if lock.is_file() else None)

    def run():
        launch.launch(QApplication.instance(), tmp_path, [], smoke=False, painted=print)
        return holders

    monkeypatch.setattr(launch, "window_for", window_for)
    return run


@pytest.mark.parametrize("text", ["", "\0\0\0", "4242\ntable-assistant\nanother-laptop\nits-id\nits-boot\n"])
def test_a_lock_that_no_window_answers_for_is_taken_over(launched, tmp_path, text):
    (tmp_path / "window.lock").write_text(text)
    assert launched() == [str(os.getpid())]


def test_a_lock_that_cannot_be_removed_is_done_without(launched, tmp_path, monkeypatch):
    (tmp_path / "window.lock").write_text(f"4242\ntable-assistant\nnot-{socket.gethostname()}\n")
    monkeypatch.setattr(QLockFile, "removeStaleLockFile", lambda _lock: False)  # As on a full disk.
    assert launched() == ["4242"]


def test_a_window_that_hangs_does_not_keep_another_from_opening(launched, tmp_path):
    hanging = OneWindow(tmp_path)
    assert hanging.claim()
    hanging.answer_calls(print)  # No event loop runs, so it never does.
    try:
        assert len(launched()) == 1
    finally:
        hanging.release()


def test_an_old_lock_is_not_waited_for(qapp, tmp_path, monkeypatch):
    (tmp_path / "window.lock").write_text(f"4242\ntable-assistant\n{socket.gethostname()}\n")
    os.utime(tmp_path / "window.lock", (1e9, 1e9))
    monkeypatch.setattr("time.sleep", lambda _seconds: pytest.fail("It waited"))
    assert not OneWindow(tmp_path).call_other()


def test_a_second_launch_waits_for_a_first_that_is_still_starting(qtbot, tmp_path):
    first, calls = OneWindow(tmp_path), []
    assert first.claim()
    say_when_waiting = (
        "import faulthandler, time; faulthandler.dump_traceback_later(60, exit=True)\n"
        "nap = time.sleep; time.sleep = lambda seconds: (print(flush=True), nap(seconds))"
    )
    with subprocess.Popen(command(tmp_path, before=say_when_waiting), cwd=ROOT, stdout=subprocess.PIPE) as second:
        try:
            second.stdout.readline()
            first.answer_calls(lambda: calls.append("raise"))
            qtbot.waitUntil(lambda: second.poll() is not None, timeout=30_000)
        finally:
            second.kill()
            first.release()
    assert (second.returncode, calls) == (0, ["raise"])


PRINT_ALERTS = "from assistant.cli import alert; alert.alert = print"


@pytest.mark.parametrize("library", ["PySide6.QtWidgets", "pydantic_core", "sqlite3"])
def test_a_missing_library_gives_a_message_box_with_the_cause_and_the_log(tmp_path, library):
    result = finished(tmp_path / "new", before=f"{PRINT_ALERTS}; sys.modules['{library}'] = None")
    log = tmp_path / "new" / "errors.log"
    assert result.returncode == 1
    assert all(words in result.stdout for words in (library, "Install it again", str(log)))
    assert "Traceback" in log.read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="There, Qt shows a box of its own")
def test_qt_giving_up_gives_a_message_box(tmp_path):
    quiet = "import resource; resource.setrlimit(resource.RLIMIT_CORE, (0, 0))"
    result = finished(tmp_path, before=f"{quiet}; {PRINT_ALERTS}", env={"QT_QPA_PLATFORM": "absent"})
    assert result.returncode == 1
    assert all(words in result.stdout for words in ('"absent"', str(tmp_path / "errors.log")))


@pytest.mark.parametrize(
    ("arguments", "boxes"), [([], 1), (["--data-dir", "x"], 1), (["--smoke"], 0), (["list"], 0), (["--version"], 0)]
)
def test_only_someone_who_waits_for_the_window_gets_a_box(monkeypatch, capsys, arguments, boxes):
    shown = []
    monkeypatch.setattr(alert, "alert", shown.append)
    monkeypatch.setattr(entry, "_command", lambda _argv: 1 / 0)
    assert (entry.main(arguments), len(shown)) == (1, boxes)
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a choice of message boxes")
def test_linux_uses_whichever_message_box_it_has(tmp_path, monkeypatch):
    program = tmp_path / "kdialog"
    program.write_text(f'#!/bin/sh\nprintf "%s|" "$@" > "{tmp_path}/said"')
    program.chmod(0o755)
    for name, value in {"PATH": str(tmp_path), "DISPLAY": "none", "QT_QPA_PLATFORM": "xcb"}.items():
        monkeypatch.setenv(name, value)
    alert.alert("It's $broken")
    assert (tmp_path / "said").read_text() == "--title|Table Assistant|--error|It's $broken|"


@pytest.mark.skipif(sys.platform == "win32", reason="There, a crash may open a box of the system's")
@pytest.mark.parametrize(
    ("failure", "words"),
    [
        ("raise BrokenPipeError(32, 'Some pipe')", "Some pipe"),
        ("QtCore.qFatal('Out of handles')", "Out of handles"),
        ("os.kill(os.getpid(), signal.SIGSEGV)", "in fail"),
    ],
)
def test_a_smoke_run_that_fails_says_why(tmp_path, failure, words):
    before = f"""
import os, resource, signal
from PySide6 import QtCore
from assistant.ui import launch
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
def fail(*_):
    {failure}
launch.Window = fail"""
    result = finished(tmp_path, "--smoke", before=before)
    assert (result.returncode != 0, words in result.stderr) == (True, True)
