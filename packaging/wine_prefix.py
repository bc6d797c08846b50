"""A private Wine prefix, for the Windows trial and for running the tests as on Windows."""

import shutil
import subprocess
from pathlib import Path

from build_windows import COMPILER
from common import HERE, NAME, Word, environment, require, run
from trial import AWKWARD
from windows_runtime import MINGW, PYTHON_STEM

TOOLS = {"wine": "wine", "wineserver": "wine", **COMPILER}


class Wine:
    """A Windows 10 of its own, whose user has spaces and accents in their name."""

    def __init__(self, prefix: Path) -> None:
        self.drive = prefix / "drive_c"
        self.user = self.drive / "users" / AWKWARD
        self.app = self.user / "AppData" / "Local" / "Programs" / NAME
        self.shortcut = self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs" / f"{NAME}.lnk"
        self.env: dict[str, Word] = {
            "WINEPREFIX": prefix,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "HOME": prefix.parent,
            "USER": AWKWARD,
            "LC_ALL": "C.UTF-8",
            "DISPLAY": "",
        }

    def inside(self, path: Path) -> str:
        return "C:\\" + "\\".join(path.relative_to(self.drive).parts)

    def status(self, *command: Word) -> int:
        return subprocess.run(
            command, env=environment(self.env), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=600
        ).returncode

    def do(self, *command: Word) -> None:
        require(self.status("wine", *command) == 0, f"wine {command} failed")

    def boot(self) -> None:
        self.do("wineboot", "--init")
        self.do("winecfg", "-v", "win10")
        for source in (HERE / "wine").glob("*.c"):
            run(f"{MINGW}-gcc", "-shared", source, "-o", self.drive / "windows" / "system32" / f"{source.stem}.dll")

    def restart(self, display: str) -> None:
        """Keeps Wine's services up, so that they neither hold a command's output open nor count in its time."""
        self.stop()
        self.env["DISPLAY"] = display
        self.status("wineserver", "--persistent")
        self.do("wineboot")

    def stop(self) -> None:
        self.status("wineserver", "--kill")
        self.status("wineserver", "--wait")

    def allow_windows(self) -> None:
        runtime = self.app / "runtime"
        shutil.copy(HERE / "wine" / "sitecustomize.py", runtime)
        with (runtime / f"{PYTHON_STEM}._pth").open("a") as paths:
            paths.write("import site\n")

    def installed_files(self) -> dict[Path, int]:
        return {file: file.stat().st_mtime_ns for file in self.app.rglob("*")}
