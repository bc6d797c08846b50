"""Builds the wheel into `dist/`, and tries it. Then the same for `pip install` from the git URL of this checkout."""

import sys
from pathlib import Path

from bootstrap import ROOT, need, qt_libraries, uv
from common import COMMAND, DIST, HERE, build_wheel, program, require, run, say, weigh
from trial import Installed, scratch, trial


def _try(source: str, folder: Path) -> None:
    venv = folder / "venv"
    python = program(venv, "python")
    run(uv(), "venv", "--seed", "--python", sys.executable, venv, cwd=folder)
    run(python, "-m", "pip", "install", source, cwd=folder)
    trial(Installed([program(venv, COMMAND)], folder, checker=[python, "-I", HERE / "bundled_main.py"]))


def main() -> None:
    need({"git": "git", **qt_libraries(x11=False)})
    wheel = build_wheel(DIST)
    weigh(wheel)
    with scratch() as folder:
        _try(str(wheel), folder)
    say("pip install from a git URL")
    changed = run("git", "status", "--porcelain", "assistant", "resources", "docs")
    require(not changed, f"git installs what is committed, and these are not:\n{changed}")
    with scratch() as folder:
        _try(f"git+{ROOT.as_uri()}", folder)


if __name__ == "__main__":
    main()
