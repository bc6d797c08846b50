"""Runs a command in the project's environment, on a machine that has nothing but Python.

    python3 packaging/bootstrap.py table-assistant
    python3 packaging/bootstrap.py pytest

This is `uv run`, with uv fetched into `.uv/` if the machine has none. The system's Python is never changed.
"""

from __future__ import annotations

import ast
import ctypes
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_UV_HOME = ROOT / ".uv"
_UV = "uv>=0.8"


def _present(name: str) -> bool:
    if ".so" not in name:
        return shutil.which(name) is not None
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def need(wanted: Mapping[str, str]) -> None:
    """Makes sure of Linux programs and libraries, each given with its Debian package.

    Root and CI get them installed. Anyone else is told what to install.
    """
    packages = sorted(
        {package for name, package in wanted.items() if platform.system() == "Linux" and not _present(name)}
    )
    if not packages:
        return
    root = os.geteuid() == 0
    if not (shutil.which("apt-get") and (root or os.environ.get("CI"))):
        sys.exit(f"System packages are missing. On Debian or Ubuntu: sudo apt install {' '.join(packages)}")
    print(f"Installing {' '.join(packages)}", file=sys.stderr, flush=True)
    apt = [*([] if root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt += ["-o", "Acquire::Retries=3", "-o", "DPkg::Lock::Timeout=120"]
    # One broken source fails the update, though the others may well have what is needed.
    subprocess.run([*apt, "update"], check=False, stdout=sys.stderr)
    subprocess.run([*apt, "install", "-y", "--no-install-recommends", *packages], check=True, stdout=subprocess.DEVNULL)


def qt_libraries(*, x11: bool) -> dict[str, str]:
    """The app's own lists, read as text: nothing of the app can be imported yet."""
    source = ast.parse((ROOT / "assistant" / "cli" / "system_libraries.py").read_bytes())
    values = {getattr(each.targets[0], "id", ""): each.value for each in source.body if isinstance(each, ast.Assign)}
    return {**ast.literal_eval(values["ALWAYS"]), **(ast.literal_eval(values["ON_X11"]) if x11 else {})}


def _pip(scratch: Path) -> list[str]:
    """A command that runs pip, which Debian and Ubuntu leave out of their Python."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if find_spec("ensurepip"):
        subprocess.run([sys.executable, "-m", "venv", str(scratch)], check=True)
        return [str(scratch / ("Scripts" if os.name == "nt" else "bin") / "python"), "-m", "pip"]
    if not shutil.which("apt-get"):
        sys.exit("This Python has no pip. Install pip or uv with the system's package manager, and try again.")
    # With package lists of its own, apt fetches pip for any user, and installs nothing.
    (scratch / "partial").mkdir()
    apt = ["apt-get", "-qq", "-o", f"Dir::State::Lists={scratch}", "-o", f"Dir::Cache={scratch}"]
    apt += ["-o", "APT::Sandbox::User=root"]
    subprocess.run([*apt, "update"], check=False, stdout=sys.stderr)
    subprocess.run([*apt, "download", "python3-pip-whl"], check=True, cwd=scratch, stdout=sys.stderr)
    subprocess.run(["dpkg-deb", "-x", next(scratch.glob("*.deb")), scratch], check=True)
    return [sys.executable, str(next(scratch.rglob("pip-*.whl")) / "pip")]


def _own_uv() -> str | None:
    return shutil.which("uv", path=os.pathsep.join(str(_UV_HOME / folder) for folder in ("bin", "Scripts")))


def uv() -> str:
    """The path of a uv that runs."""
    for found in (_own_uv(), shutil.which("uv")):
        if found and subprocess.run([found, "--version"], capture_output=True).returncode == 0:
            return found
    print(f"Fetching uv into {_UV_HOME}", file=sys.stderr, flush=True)
    need({"/usr/sbin/update-ca-certificates": "ca-certificates"} if shutil.which("apt-get") else {})
    with tempfile.TemporaryDirectory() as scratch:
        # An externally managed Python allows --target.
        install = ["install", "--quiet", "--upgrade", "--only-binary=:all:", "--target", str(_UV_HOME), _UV]
        quiet = {"PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_ROOT_USER_ACTION": "ignore", "PIP_USER": "0"}
        subprocess.run([*_pip(Path(scratch)), *install], check=True, env={**os.environ, **quiet})
    return _own_uv() or sys.exit(f"pip left no uv in {_UV_HOME}.")


def main(command: list[str]) -> int:
    if not command:
        sys.exit(__doc__)
    try:
        need(qt_libraries(x11=command[0] == "table-assistant" and bool(os.environ.get("DISPLAY"))))
        return subprocess.run([uv(), "run", "--project", str(ROOT), *command]).returncode
    except subprocess.CalledProcessError as error:
        sys.exit(f"Setting up failed; the lines above say why. The command was: {' '.join(map(str, error.cmd))}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
