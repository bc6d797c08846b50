"""Builds the .app and a .dmg that holds it into `dist/`, for the processor of the Mac that it runs on."""

import platform

from common import BUILD, COMMAND, DIST, NAME, VERSION, build_python, draw_icons, fresh, require, run, weigh
from freeze import freeze, gather_licences


def main() -> None:
    require(platform.system() == "Darwin", "this build needs a Mac")
    work = fresh(BUILD / "macos")
    python = build_python(work)
    draw_icons(python, work / "icons")
    # Before freezing: PyInstaller signs the bundle ad hoc, and a file added afterwards would break the seal.
    gather_licences(python, work / "licences", {})
    app = freeze(python, work) / f"{NAME}.app"
    run("codesign", "--verify", "--deep", "--strict", app)
    volume = fresh(work / "volume")
    run("ditto", app, volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    DIST.mkdir(exist_ok=True)
    image = DIST / f"{COMMAND}-{VERSION}-macos-{platform.machine()}.dmg"
    run("hdiutil", "create", "-ov", "-volname", NAME, "-srcfolder", volume, "-fs", "HFS+", "-format", "ULMO", image)
    weigh(image)


if __name__ == "__main__":
    main()
