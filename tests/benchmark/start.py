"""Time from starting a process to its painted window, and its peak memory once it has settled."""

import os
import subprocess
import sys
import time
from statistics import median

_COMMON = """
def report(app, window):
    assert window.windowHandle().isExposed()
    print("painted", flush=True)
    from PySide6.QtCore import QTimer
    QTimer.singleShot(500, app.quit)

def peak():
    # Not ru_maxrss, which a child inherits from the benchmark.
    print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")), flush=True)
"""
FLOOR = f"""{_COMMON}
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1280, 640)
window.show()
app.processEvents()
while not window.windowHandle().isExposed():
    app.processEvents()
report(app, window)
app.exec()
peak()
"""
# The real command, with a line printed where it reports its first paint.
APP = f"""{_COMMON}
from contextlib import contextmanager
from assistant.__main__ import main
from assistant.cli import window

@contextmanager
def reported(quick_start=window.quick_start):
    with quick_start():
        yield
        from PySide6.QtWidgets import QApplication
        (shown,) = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        assert shown.shell.table and shown.width() == 1280
        report(QApplication.instance(), shown)

window.quick_start = reported
assert main() == 0
peak()
"""


def _once(program, folder):
    # As an installed app does, both use compiled byte code.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    env["TABLE_ASSISTANT_DATA"] = str(folder)
    command = [sys.executable, "-c", program]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as child:
        assert child.stdout.readline() == "painted\n"
        took = time.perf_counter() - began
        return took * 1000, int(child.communicate(timeout=120)[0]) / 1024


def measure(folders, rounds):
    """Median milliseconds and MiB for the floor and for each named data folder, run in turn so as to share noise."""
    runs = {"floor": (FLOOR, "")} | {name: (APP, folder) for name, folder in folders.items()}
    for run in runs.values():
        _once(*run)  # Compiles the byte code, and makes the day's backup.
    results = [{name: _once(*run) for name, run in runs.items()} for _ in range(rounds)]
    return {name: tuple(median(each[name][part] for each in results) for part in (0, 1)) for name in runs}
