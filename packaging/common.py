"""What the builds and their trials share. Like them, it needs only the standard library."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Mapping
from pathlib import Path

from bootstrap import ROOT, need, qt_libraries, uv

HERE = ROOT / "packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"

NAME = "Table Assistant"
COMMAND = "table-assistant"
PYTHON = "3.11"
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = _PROJECT["version"]
DESCRIPTION: str = _PROJECT["description"]
DEPENDENCIES: list[str] = _PROJECT["dependencies"]

DEB = DIST / f"{COMMAND}_{VERSION}_amd64.deb"
ARCHIVE = DIST / f"{COMMAND}-{VERSION}-linux-x86_64.tar.xz"
SETUP = DIST / f"{COMMAND}-{VERSION}-windows-setup.exe"

QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtSvg", "QtNetwork", "QtPrintSupport")
# The app never uses the network, so no installer carries OpenSSL. hashlib has its own digests to fall back on.
UNUSED_MODULES = ("_ssl", "_hashlib", "_bz2", "_lzma", "_tkinter", "tkinter", "readline", "curses", "_uuid")

Word = str | Path


def say(text: str) -> None:
    print(text, flush=True)


def require(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {otherwise}")


def run(*command: Word, env: Mapping[str, Word] | None = None, cwd: Path = ROOT, limit: int = 900) -> str:
    """Returns all that the command printed. If it fails or outlasts `limit` seconds, so does the script."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(
            words,
            env=environment(env),
            cwd=cwd,
            timeout=limit,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except subprocess.TimeoutExpired:
        sys.exit(f"FAILED: no end after {limit} s to {' '.join(words)}")
    require(done.returncode == 0, f"exit {done.returncode} from {' '.join(words)}\n{done.stdout[-4000:]}")
    return done.stdout


def environment(extra: Mapping[str, Word] | None) -> dict[str, str]:
    return {**os.environ, **{name: str(value) for name, value in (extra or {}).items()}}


def fresh(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def program(venv: Path, name: str) -> Path:
    return venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name


def build_python(work: Path) -> Path:
    """A Python with the app, its locked libraries and PyInstaller, apart from the developer's own environment."""
    need(qt_libraries(x11=False))
    venv = work / "venv"
    run(
        *(uv(), "sync", "--locked", "--python", PYTHON, "--no-default-groups", "--group", "freeze"),
        *("--no-editable", "--reinstall-package", COMMAND),
        env={"UV_PROJECT_ENVIRONMENT": venv},
    )
    return program(venv, "python")


def locked_requirements() -> str:
    """What the app needs to run, as a requirements file."""
    return run(uv(), "export", "--quiet", "--locked", "--no-default-groups", "--no-emit-project")


def draw_icons(python: Path, folder: Path) -> Path:
    run(python, HERE / "draw_icons.py", ROOT / "resources" / "icons" / "app.svg", fresh(folder))
    return folder


def build_wheel(folder: Path) -> Path:
    run(uv(), "build", "--wheel", "--out-dir", folder)
    return folder / f"table_assistant-{VERSION}-py3-none-any.whl"


def weigh(file: Path, most_mb: int | None = None) -> None:
    require(file.is_file(), f"{file} has not been built")
    size = file.stat().st_size / 1e6
    say(f"{file.name}: {size:.1f} MB")
    require(most_mb is None or size <= most_mb, f"{file.name} is over {most_mb} MB")
