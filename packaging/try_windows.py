"""Tries the built Windows installer under Wine: install, upgrade, play, real windows and uninstall."""

import os
from pathlib import Path

import licences
import screen
from bootstrap import need
from common import COMMAND, NAME, SETUP, VERSION, require, run, say, weigh
from trial import Installed, scratch, trial
from upgrading import earlier_installer, tables_kept
from windows_runtime import MINGW
from wine_prefix import TOOLS, Wine

_APPS_ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\TableAssistant"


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
    licences.require_all(wine.app / "licences")


def _show(wine: Wine, app: Installed, percent: int) -> None:
    with screen.screen(percent) as display:
        dpi = str(96 * percent // 100)
        wine.do("reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi, "/f")
        wine.restart(display)
        env = {**wine.env, "TABLE_ASSISTANT_DATA": wine.inside(app.folder / screen.example_at(percent))}
        # Through the shell, as a double click does.
        double_click = ["wine", "start", "/wait", wine.inside(wine.app / f"{NAME}.exe")]
        with screen.window(double_click, env, percent, "windows"):
            app.require_no_errors()
            if percent == 100:
                require(wine.status("wine", SETUP, "/S") == 2, "the installer did not stop for the open app")
                run(*double_click, env=env, limit=120)
                say("  a second launch ends, once the first window has answered")
        wine.restart("")


def _lose_a_library(wine: Wine, app: Installed) -> None:
    """As when a virus scanner has taken a file away: a double click must say so."""
    (library,) = wine.app.rglob("Qt6Svg.dll")
    aside, data = library.rename(app.folder / library.name), app.folder / "broken" / "data"
    with screen.screen(100) as display:
        wine.restart(display)
        env = {**wine.env, "TABLE_ASSISTANT_DATA": wine.inside(data)}
        screen.message_box(["wine", "start", "/wait", wine.inside(wine.app / f"{NAME}.exe")], env, "windows-message")
        wine.restart("")
    aside.rename(library)
    require("QtSvg" in (data / "errors.log").read_text(encoding="utf-8"), "the log does not name the missing library")


def _try(wine: Wine, earlier: Path) -> None:
    wine.boot()
    wine.restart("")
    folder = wine.user / "Trial"
    folder.mkdir()
    offscreen = {**wine.env, "WINEQT_QPA_PLATFORM": "offscreen"}
    app = Installed(["wine", wine.inside(wine.app / f"{COMMAND}.exe")], folder, offscreen, wine.inside)
    store = wine.user / "AppData" / "Local" / "TableAssistant" / "tables.sqlite3"
    wine.do(earlier, "/S")
    with tables_kept(app, wine.app):
        left_over = wine.app / "runtime" / "left_over.txt"
        left_over.touch()
        wine.do("reg", "add", _APPS_ENTRY, "/v", "DisplayVersion", "/d", "0.0.0", "/f")
        _install(wine)
        require(not left_over.exists(), "the upgrade left an old file behind")
    require(not store.with_name("errors.log").exists(), "the app logged an error in the player's data folder")
    say("  installs, with a Start-menu entry, an entry in Apps, and a launcher with an icon and no console")
    before = wine.installed_files()
    trial(app)
    require(wine.installed_files() == before, "the app wrote to its own folder")
    say("  writes nothing to its own folder")
    wine.allow_windows()
    _lose_a_library(wine, app)
    for percent in screen.SCREENS:
        _show(wine, app, percent)

    data = store.read_bytes()
    wine.do(wine.inside(wine.app / "uninstall.exe"), "/S")
    screen.wait_until(lambda: not wine.app.exists(), "the uninstaller left the program's folder")
    require(not wine.shortcut.exists(), "the uninstaller left the Start-menu entry")
    require(wine.status("wine", "reg", "query", _APPS_ENTRY) != 0, "the uninstaller left the entry in Apps")
    require(store.read_bytes() == data, "the uninstaller changed the player's data")
    say("  uninstalls, keeping the player's data")


def main() -> None:
    earlier = earlier_installer(__doc__, SETUP)
    need({**TOOLS, **screen.TOOLS})
    os.environ.pop("TABLE_ASSISTANT_DATA", None)
    weigh(SETUP)
    with scratch() as folder:
        wine = Wine(folder / "wine")
        try:
            _try(wine, earlier)
        finally:
            wine.stop()


if __name__ == "__main__":
    main()
