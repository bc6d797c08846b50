"""Freezing the app with PyInstaller, for Linux and macOS."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

import licences
from common import HERE, locked_requirements, run

# Qt's plugins by kind, or by kind and name. The rest would bring in libraries that the app has no use for.
_PLUGINS = (
    *("platforms/libqxcb", "platforms/libqwayland", "platforms/libqcocoa", "platforms/libqoffscreen"),
    *("platforminputcontexts/libcompose", "platforminputcontexts/libibus", "platformthemes/"),
    *("wayland-shell-integration/libxdg-shell", "wayland-decoration-client/"),
    *("iconengines/", "imageformats/libqsvg", "imageformats/libqjpeg", "printsupport/", "styles/"),
)
_QT_LIBRARIES = ("Core", "Gui", "Widgets", "Svg", "Network", "PrintSupport", "DBus", "XcbQpa", "WaylandClient")
# Small libraries that a Linux desktop may lack. All others must be the system's own, to match its drivers and fonts.
CARRIED = (
    *("libffi.so", "libsqlite3.so", "libxcb-cursor.so", "libxcb-icccm.so", "libxcb-image.so"),
    *("libxcb-keysyms.so", "libxcb-render-util.so", "libxcb-util.so"),
)


def wanted(target: str, source: str) -> bool:
    """Whether a file that PyInstaller found at `source` goes into the bundle, as `target`."""
    name = Path(target).name
    if "Qt/translations/" in target:
        return False
    if "Qt/plugins/" in target:
        return target.partition("Qt/plugins/")[2].startswith(_PLUGINS)
    if name.startswith("libQt6"):
        return name.removeprefix("libQt6").partition(".")[0] in _QT_LIBRARIES
    if sys.platform == "linux" and name == target and name.startswith("lib") and "PySide6/" not in source:
        return name.startswith((*CARRIED, "libpython", "libshiboken"))
    return True


def freeze(python: Path, work: Path) -> Path:
    """Returns the folder that holds PyInstaller's products."""
    run(
        *(python, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN"),
        *("--workpath", work / "pyinstaller", "--distpath", work / "frozen", HERE / "app.spec"),
        cwd=work,
        env={"PYINSTALLER_CONFIG_DIR": work / "pyinstaller-cache"},
    )
    return work / "frozen"


def gather_licences(python: Path, folder: Path, others: Mapping[str, Iterable[Path]]) -> Path:
    def path(name: str) -> Path:
        return Path(run(python, "-c", f"import sysconfig; print(sysconfig.get_path({name!r}))").strip())

    libraries = {*licences.named_in(locked_requirements()), "pyinstaller"}
    return licences.gather(folder, path("purelib"), libraries, {"python": [path("stdlib") / "LICENSE.txt"], **others})
