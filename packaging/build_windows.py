"""Builds the Windows installer into `dist/`. Runs on Debian or Ubuntu, with micromamba on the PATH."""

import json
import re
import shutil
from pathlib import Path

import licences
from bootstrap import need
from common import (
    BUILD,
    COMMAND,
    DIST,
    HERE,
    NAME,
    SETUP,
    VERSION,
    build_python,
    draw_icons,
    fresh,
    locked_requirements,
    require,
    run,
    say,
    weigh,
)
from windows_runtime import MINGW, PYTHON_STEM, lay_out

MOST_MB = 40
COMPILER = {f"{MINGW}-gcc": "gcc-mingw-w64-x86-64-win32"}
_WINDOWS = HERE / "windows"
_NUMBERS = [*re.findall(r"\d+", VERSION)[:3], "0", "0", "0"][:4]


def _launchers(app: Path, icons: Path) -> None:
    (icons / "version.h").write_text(
        f'#define VERSION_NUMBERS {",".join(_NUMBERS)}\n#define VERSION_TEXT "{VERSION}"\n'
    )
    run(f"{MINGW}-windres", "-I", ".", "-I", _WINDOWS, _WINDOWS / "launcher.rc", "resources.o", cwd=icons)
    build = (f"{MINGW}-gcc", "-Os", "-s", "-Wall", "-Werror", "-municode", f'-DPYTHON_STEM=L"{PYTHON_STEM}"')
    sources = (_WINDOWS / "launcher.c", icons / "resources.o")
    run(*build, *sources, "-mwindows", "-DWINDOWED", "-o", app / f"{NAME}.exe")
    run(*build, *sources, "-mconsole", "-o", app / f"{COMMAND}.exe")


def _conda_licences(conda: Path, runtime: Path) -> dict[str, list[Path]]:
    """The licences of the conda packages that have a DLL in `runtime`."""
    carried, found = {file.name for file in runtime.glob("*.dll")}, {}
    for record in (conda / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        # SQLite is in the public domain.
        if carried & {Path(file).name for file in package["files"]} and package["name"] != "libsqlite":
            texts = Path(package["extracted_package_dir"], "info", "licenses").iterdir()
            found[f"{package['name']}-{package['version']}"] = [t for t in texts if t.suffix not in (".RTF", ".DOCX")]
    return found


def main() -> None:
    require(shutil.which("micromamba"), "this build needs micromamba, to fetch a Python for Windows")
    need({"makensis": "nsis", **COMPILER})
    work = fresh(BUILD / "windows")
    python = build_python(work)
    app, conda, wheels = work / "app", work / "conda", work / "wheels"
    say("Laying out the program")
    lay_out(python, conda, wheels, app / "runtime", work)
    icons = draw_icons(python, work / "icons")
    _launchers(app, icons)
    libraries = licences.named_in(locked_requirements())
    licences.gather(app / "licences", wheels, libraries, _conda_licences(conda, app / "runtime"))
    say("Packing")
    DIST.mkdir(exist_ok=True)
    defined = {
        "VERSION": VERSION,
        "VERSION_NUMBERS": ".".join(_NUMBERS),
        "SOURCE": app,
        "ICONS": icons,
        "SIZE_KB": sum(file.stat().st_size for file in app.rglob("*")) // 1024,
        "OUTPUT": SETUP,
    }
    options = (f"-D{name}={value}" for name, value in defined.items())
    run("makensis", "-V2", "-WX", *options, _WINDOWS / "installer.nsi", env={"LC_ALL": "C.UTF-8"})
    weigh(SETUP, MOST_MB)


if __name__ == "__main__":
    main()
