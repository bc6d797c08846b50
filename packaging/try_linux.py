"""Unpacks the built .deb and the portable archive outside the checkout, and tries each. Installs nothing."""

from pathlib import Path

from bootstrap import need, qt_libraries
from common import ARCHIVE, COMMAND, DEB, require, run, weigh
from trial import Installed, scratch, trial


def _try(app: Path, folder: Path) -> None:
    require(list(app.glob("licences/pyside6*/LGPL-3.0.txt")), "Qt's licence is missing")
    require(list(app.rglob("libQt6Core.so.6")), "Qt is not there as shared libraries")
    trial(Installed([app / COMMAND], folder))


def main() -> None:
    need({"desktop-file-validate": "desktop-file-utils", "xz": "xz-utils", **qt_libraries(x11=False)})
    weigh(DEB)
    with scratch() as folder:
        run("dpkg-deb", "--extract", DEB, folder / "root")
        run("desktop-file-validate", folder / "root/usr/share/applications" / f"{COMMAND}.desktop")
        _try(folder / "root" / "opt" / COMMAND, folder)
    weigh(ARCHIVE)
    with scratch() as folder:
        run("tar", "-xf", ARCHIVE, cwd=folder)
        _try(folder / COMMAND, folder)


if __name__ == "__main__":
    main()
