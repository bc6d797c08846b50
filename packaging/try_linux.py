"""Unpacks the built .deb and the portable archive outside the checkout, and tries each. Installs nothing."""

from pathlib import Path

import licences
from bootstrap import need, qt_libraries
from common import ARCHIVE, COMMAND, DEB, fresh, require, run, weigh
from trial import OFFSCREEN, Installed, scratch, trial
from upgrading import earlier_installer, tables_kept


def _try(app: Path, folder: Path) -> None:
    licences.require_all(app / "licences")
    require(list(app.rglob("libQt6Core.so.6")), "Qt is not there as shared libraries")
    trial(Installed([app / COMMAND], folder))


def main() -> None:
    earlier = earlier_installer(__doc__, DEB)
    need({"desktop-file-validate": "desktop-file-utils", "xz": "xz-utils", **qt_libraries(x11=False)})
    weigh(DEB)
    with scratch() as folder:
        root, app = folder / "root", folder / "root" / "opt" / COMMAND
        run("dpkg-deb", "--extract", earlier, root)
        with tables_kept(
            Installed([app / COMMAND], folder, {**OFFSCREEN, "TABLE_ASSISTANT_DATA": folder / "own"}), app
        ):
            run("dpkg-deb", "--extract", DEB, fresh(root))
        run("desktop-file-validate", root / "usr/share/applications" / f"{COMMAND}.desktop")
        _try(app, folder)
    weigh(ARCHIVE)
    with scratch() as folder:
        run("tar", "-xf", ARCHIVE, cwd=folder)
        _try(folder / COMMAND, folder)


if __name__ == "__main__":
    main()
