"""Builds the .deb and the portable archive into `dist/`. Runs on Debian or Ubuntu, x86-64."""

import os
import platform
import shutil
import sys
from pathlib import Path

from bootstrap import ROOT, need, qt_libraries
from common import (
    ARCHIVE,
    BUILD,
    COMMAND,
    DEB,
    DESCRIPTION,
    DIST,
    HERE,
    NAME,
    VERSION,
    build_python,
    draw_icons,
    fresh,
    require,
    run,
    say,
    weigh,
)
from debian_depends import binaries, depends
from freeze import CARRIED, freeze, gather_licences

MOST_MB = 50


def _carried_licences(app: Path) -> dict[str, list[Path]]:
    """Debian's copyright files for the system libraries in the bundle."""
    names = (file.name for file in binaries(app) if file.name.startswith(CARRIED))
    packages = (run("dpkg-query", "--search", f"*-linux-gnu/{name}").partition(":")[0] for name in names)
    return {package: [Path("/usr/share/doc", package, "copyright")] for package in packages}


def _place(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _deb(app: Path, icons: Path, tree: Path) -> None:
    shutil.copytree(app, tree / "opt" / COMMAND, symlinks=True)
    share = tree / "usr" / "share"
    _place(HERE / "linux" / f"{COMMAND}.desktop", share / "applications" / f"{COMMAND}.desktop")
    _place(ROOT / "resources/icons/app.svg", share / f"icons/hicolor/scalable/apps/{COMMAND}.svg")
    for size in (48, 128, 256):
        _place(icons / f"{size}.png", share / f"icons/hicolor/{size}x{size}/apps/{COMMAND}.png")
    _place(ROOT / "LICENSE", share / "doc" / COMMAND / "copyright")
    (share / "doc" / COMMAND / "licences").symlink_to(f"/opt/{COMMAND}/licences")
    (fresh(tree / "usr" / "bin") / COMMAND).symlink_to(f"/opt/{COMMAND}/{COMMAND}")
    control = {
        "Package": COMMAND,
        "Version": VERSION,
        "Architecture": "amd64",
        "Maintainer": f"The {NAME} contributors",
        "Installed-Size": run("du", "-sk", "--apparent-size", tree).split()[0],
        "Depends": ", ".join(depends(app)),
        "Recommends": "libcups2",
        "Section": "games",
        "Priority": "optional",
        "Description": f"{DESCRIPTION}\n An unofficial helper for Marvel Champions, Marvel United and Legendary.",
    }
    (fresh(tree / "DEBIAN") / "control").write_text("".join(f"{key}: {value}\n" for key, value in control.items()))
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, DEB)


def main() -> None:
    require(sys.platform == "linux" and platform.machine() == "x86_64", "this build needs Linux on x86-64")
    need({"objdump": "binutils", "xz": "xz-utils", "dpkg-deb": "dpkg", **qt_libraries(x11=True)})
    os.umask(0o022)
    work = fresh(BUILD / "linux")
    python = build_python(work)
    if python.resolve().is_relative_to("/usr/bin"):  # Debian keeps its Python's library in a package of its own.
        need({f"lib{python.resolve().name}.so.1.0": f"lib{python.resolve().name}"})
    say("Freezing")
    app = freeze(python, work) / COMMAND
    # A Python built from source is mostly debugging symbols. The wheels come stripped.
    run("strip", "--strip-debug", *(f for f in binaries(app) if "libpython" in f.name or "lib-dynload" in f.parts))
    gather_licences(python, app / "licences", {"icu": [HERE / "legal" / "ICU.txt"], **_carried_licences(app)})
    icons = draw_icons(python, work / "icons")
    shutil.copyfile(icons / "256.png", app / f"{COMMAND}.png")
    run("chmod", "-R", "u+w,go-w,a+rX", app)
    say("Packing")
    DIST.mkdir(exist_ok=True)
    _deb(app, icons, fresh(work / "deb"))
    run("tar", "--owner=0", "--group=0", "-C", app.parent, "-cJf", ARCHIVE, COMMAND, env={"XZ_OPT": "-T0"})
    weigh(DEB, MOST_MB)
    weigh(ARCHIVE, MOST_MB)


if __name__ == "__main__":
    main()
