"""A virtual X screen, on which a trial opens the real window and takes its picture."""

import re
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from common import BUILD, NAME, Word, environment, require, run, say
from trial import EXAMPLES

TOOLS = {"Xvfb": "xvfb", "openbox": "openbox", "wmctrl": "wmctrl", "import": "imagemagick"}
# Display scaling in percent, with a laptop screen that uses it.
SCREENS = {100: (1366, 768), 150: (1920, 1080), 200: (2880, 1800)}
PICTURES = BUILD / "screenshots"


def example_at(percent: int) -> str:
    """Each scaling shows a different table."""
    return EXAMPLES[list(SCREENS).index(percent) % len(EXAMPLES)].stem


def wait_until(holds: Callable[[], object], otherwise: str, seconds: int = 120) -> None:
    end = time.monotonic() + seconds
    while not holds():
        require(time.monotonic() < end, otherwise)
        time.sleep(0.3)


@contextmanager
def _started(command: Sequence[Word], env: Mapping[str, Word]) -> Iterator[subprocess.Popen[str]]:
    process = subprocess.Popen(
        command, env=environment(env), cwd="/", stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
    )
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()


def _ask(display: str, *command: str) -> str:
    return subprocess.run(
        command, env=environment({"DISPLAY": display}), capture_output=True, timeout=30
    ).stdout.decode()


@contextmanager
def screen(percent: int) -> Iterator[str]:
    """Yields the name of its display."""
    width, height = SCREENS[percent]
    with _started(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{width}x{height}x24"], {}
    ) as server:
        assert server.stdout
        display = f":{int(server.stdout.readline())}"
        with _started(["openbox"], {"DISPLAY": display}):
            wait_until(lambda: _ask(display, "wmctrl", "-m"), "no window manager started")
            yield display


@contextmanager
def window(command: Sequence[Word], env: Mapping[str, Word], percent: int, picture: str) -> Iterator[None]:
    """Opens the app on the `DISPLAY` of `env` and checks its window. Afterwards, closes it as a player would."""
    display, file = str(env["DISPLAY"]), PICTURES / f"{picture}-{percent}.png"
    PICTURES.mkdir(parents=True, exist_ok=True)
    with _started(command, env) as app:
        listed = partial(_window_of, app, display)
        wait_until(listed, "no window opened")
        wait_until(lambda: _painted(display, file), "the window stayed blank")
        time.sleep(3)
        found = listed()
        assert found
        _painted(display, file)
        width, height = int(found[2]), int(found[3])
        require(width <= SCREENS[percent][0] and height <= SCREENS[percent][1], f"{width}x{height} is off the screen")
        require(width >= 10 * percent, f"a window {width} wide does not follow a scaling of {percent}%")
        say(f"  opens a {width}x{height} window at {percent}%: {file}")
        yield
        run("wmctrl", "-ic", found[1], env={"DISPLAY": display})
        wait_until(lambda: app.poll() is not None, "the window did not close")
        require(app.returncode == 0, f"the app ended with {app.returncode}")


def message_box(command: Sequence[Word], env: Mapping[str, Word], picture: str) -> None:
    """Starts an app that cannot open its window. It must show a message box, and fail once that is closed."""
    display, file = str(env["DISPLAY"]), PICTURES / f"{picture}.png"
    PICTURES.mkdir(parents=True, exist_ok=True)
    with _started(command, env) as app:
        listed = partial(_window_of, app, display)
        wait_until(listed, "no message box opened")
        time.sleep(3)
        found = listed()
        assert found
        _painted(display, file)
        run("wmctrl", "-ic", found[1], env={"DISPLAY": display})
        wait_until(lambda: app.poll() is not None, "the message box did not close")
        require(app.returncode == 1, f"the app ended with {app.returncode}")
        say(f"  without one of its libraries, shows a message box: {file}")


def _window_of(app: subprocess.Popen[str], display: str) -> re.Match[str] | None:
    """Its id, width and height."""
    require(app.poll() is None, f"the app ended with {app.returncode} and no window")
    return re.search(rf"^(\S+) +\S+ +\S+ +\S+ +(\d+) +(\d+) .*{NAME}", _ask(display, "wmctrl", "-lG"), re.M)


def _painted(display: str, file: Path) -> bool:
    run("import", "-display", display, "-window", "root", file, limit=60)
    return int(run("identify", "-format", "%k", file)) > 500
