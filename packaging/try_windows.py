"""Tries the built Windows installer under Wine: install, play, real windows, upgrade and uninstall."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import screen
from bootstrap import need
from build_windows import COMPILER
from common import COMMAND, HERE, NAME, SETUP, VERSION, Word, environment, require, run, say, weigh
from trial import AWKWARD, EXAMPLES, Installed, scratch, trial
from windows_runtime import MINGW, PYTHON_STEM

_APPS_ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\TableAssistant"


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


def _install(wine: Wine) -> None:
    wine.do(SETUP, "/S")
    require(wine.shortcut.is_file(), "there is no Start-menu entry")
    require(f"\\{NAME}\\{NAME}.exe".encode() in wine.shortcut.read_bytes(), "the Start-menu entry opens something else")
    entry = run("wine", "reg", "query", _APPS_ENTRY, env=wine.env, limit=120)
    require(VERSION in entry and "uninstall.exe" in entry, f"the entry in Apps is wrong:\n{entry}")
    headers = run(f"{MINGW}-objdump", "-p", wine.app / f"{NAME}.exe")
    require("(Windows GUI)" in headers, "the launcher would open a console")
    require("ID: 0x00000e" in headers, "the launcher has no icon")
    sources, compiled = (len(list(wine.app.rglob(pattern))) for pattern in ("*.py", "*.pyc"))
    require(sources == compiled, f"{compiled} of {sources} modules come compiled")
    require(list(wine.app.glob("licences/pyside6*/LGPL-3.0.txt")), "Qt's licence is missing")


def _show(wine: Wine, app: Installed, percent: int) -> None:
    with screen.screen(percent) as display:
        dpi = str(96 * percent // 100)
        wine.do("reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi, "/f")
        wine.restart(display)
        env = {**wine.env, "TABLE_ASSISTANT_DATA": wine.inside(app.folder / screen.example_at(percent))}
        # Through the shell, as a double click does.
        with screen.window(["wine", "start", "/wait", wine.inside(wine.app / f"{NAME}.exe")], env, percent, "windows"):
            app.require_no_errors()
            if percent == 100:
                require(wine.status("wine", SETUP, "/S") == 2, "the installer did not stop for the open app")
        wine.restart("")


def _try(wine: Wine) -> None:
    wine.boot()
    wine.restart("")
    _install(wine)
    say("  installs, with a Start-menu entry, an entry in Apps, and a launcher with an icon and no console")
    folder = wine.user / "Trial"
    folder.mkdir()
    offscreen = {**wine.env, "WINEQT_QPA_PLATFORM": "offscreen"}
    app = Installed(["wine", wine.inside(wine.app / f"{COMMAND}.exe")], folder, offscreen, wine.inside)
    before = wine.installed_files()
    trial(app)
    require(wine.installed_files() == before, "the app wrote to its own folder")
    say("  writes nothing to its own folder")
    wine.allow_windows()
    for percent in screen.SCREENS:
        _show(wine, app, percent)

    played = json.loads(app.call(*app.command, "run", wine.inside(folder / EXAMPLES[0].name)).splitlines()[-1])
    store = wine.user / "AppData" / "Local" / "TableAssistant" / "tables.sqlite3"
    wine.do("reg", "add", _APPS_ENTRY, "/v", "DisplayVersion", "/d", "0.0.0", "/f")
    _install(wine)
    require(not (wine.app / "runtime" / "sitecustomize.py").exists(), "the upgrade left an old file behind")
    script = folder / "open.jsonl"
    script.write_text(json.dumps({"do": "open", "table": played["table"]}))
    reopened = json.loads(app.call(*app.command, "run", wine.inside(script)))
    require(reopened["view"] == played["view"], "the table is not as it was before the upgrade")
    say("  upgrades in place, keeping the player's table")

    data = store.read_bytes()
    wine.do(wine.inside(wine.app / "uninstall.exe"), "/S")
    screen.wait_until(lambda: not wine.app.exists(), "the uninstaller left the program's folder")
    require(not wine.shortcut.exists(), "the uninstaller left the Start-menu entry")
    require(wine.status("wine", "reg", "query", _APPS_ENTRY) != 0, "the uninstaller left the entry in Apps")
    require(store.read_bytes() == data, "the uninstaller changed the player's data")
    say("  uninstalls, keeping the player's data")


def main() -> None:
    need({"wine": "wine", "wineserver": "wine", **COMPILER, **screen.TOOLS})
    os.environ.pop("TABLE_ASSISTANT_DATA", None)
    weigh(SETUP)
    with scratch() as folder:
        wine = Wine(folder / "wine")
        try:
            _try(wine)
        finally:
            wine.stop()


if __name__ == "__main__":
    main()
