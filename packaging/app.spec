"""PyInstaller's recipe. `freeze.py` runs it, in a folder that has `icons/` and, on a Mac, `licences/`."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.append(globals()["SPECPATH"])

from common import COMMAND, HERE, NAME, QT_MODULES, UNUSED_MODULES, VERSION
from freeze import wanted

MAC = sys.platform == "darwin"

metadata = [(str(Path(source, "METADATA")), target) for source, target in copy_metadata(COMMAND)]
found = Analysis(
    [str(HERE / "bundled_main.py")],
    datas=[*collect_data_files("assistant"), *metadata, *([(str(Path.cwd() / "licences"), "licences")] if MAC else [])],
    hiddenimports=[*collect_submodules("assistant"), *(f"PySide6.{module}" for module in QT_MODULES)],
    excludes=[*UNUSED_MODULES, "setuptools", "pkg_resources", "_distutils_hack"],
)
files = [entry for entry in found.binaries + found.datas if wanted(entry[0], entry[1])]
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=COMMAND, console=not MAC, upx=False)
folder = COLLECT(program, files, name=COMMAND, upx=False)
if MAC:
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(Path.cwd() / "icons" / "app.icns"),
        bundle_identifier="app.table-assistant",
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "LSMinimumSystemVersion": "13.0",
            "NSHighResolutionCapable": True,
        },
    )
