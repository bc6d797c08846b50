"""Laying out a Windows Python with the app in it, on Linux."""

import re
import shutil
from pathlib import Path
from zipfile import ZipFile

from bootstrap import uv
from common import HERE, PYTHON, QT_MODULES, UNUSED_MODULES, Word, build_wheel, fresh, locked_requirements, require, run

MINGW = "x86_64-w64-mingw32"
PYTHON_STEM = "python" + PYTHON.replace(".", "")

_UNUSED_LIBRARY = (
    *("test", "site-packages", "idlelib", "lib2to3", "ensurepip", "venv", "distutils", "turtledemo", "pydoc_data"),
    *("msilib", "__pycache__", *UNUSED_MODULES),
)
_UNUSED_EXTENSIONS = ("_test", "_ctypes_test", "xxlimited", "_msi", *UNUSED_MODULES)
_PLUGINS = (
    *("platforms/qwindows", "platforms/qoffscreen", "styles/qmodernwindowsstyle"),
    *("iconengines/qsvgicon", "imageformats/qsvg", "imageformats/qjpeg"),
)
# What Windows 10 itself has. Wine has more, so a trial there would not notice a library that was left out.
_OF_WINDOWS = re.compile(
    r"api-ms-win-.*|advapi32|authz|bcrypt|bcryptprimitives|comdlg32|crypt32|d3d9|d3d11|d3d12|dnsapi|dwmapi|dwrite|dxgi"
    r"|gdi32|icuuc|imm32|iphlpapi|kernel32|mpr|netapi32|ntdll|ole32|oleaut32|secur32|setupapi|shell32|shlwapi"
    r"|uiautomationcore|user32|userenv|uxtheme|version|winhttp|winmm|winspool|ws2_32|wtsapi32"
)


def _copy(source: Path, target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copyfile(source, target))


def _compile(python: Path, folder: Path, *options: str) -> None:
    """Unchecked, so that the compiled files hold whatever dates an installed copy gets."""
    run(python, "-m", "compileall", "-qf", "--invalidation-mode", "unchecked-hash", "-s", folder, *options, folder)


def _standard_library(python: Path, conda: Path, runtime: Path, scratch: Path) -> None:
    shutil.copytree(conda / "Lib", scratch, ignore=shutil.ignore_patterns(*_UNUSED_LIBRARY))
    _compile(python, scratch, "-b")
    with ZipFile(runtime / f"{PYTHON_STEM}.zip", "w") as archive:
        for file in sorted(scratch.rglob("*.pyc")):
            archive.write(file, file.relative_to(scratch))
    for file in (conda / "python3.dll", conda / f"{PYTHON_STEM}.dll", *(conda / "DLLs").glob("*.pyd")):
        if not file.name.startswith(_UNUSED_EXTENSIONS):
            _copy(file, runtime / file.name)
    # With this file Python ignores the registry, the environment and any other Python on the machine.
    (runtime / f"{PYTHON_STEM}._pth").write_text(f"{PYTHON_STEM}.zip\n.\npackages\n")


def fetch_python(conda: Path) -> None:
    run(
        *("micromamba", "create", "--yes", "--prefix", conda, "--platform", "win-64"),
        *("--override-channels", "--channel", "conda-forge", f"python={PYTHON}"),
    )


def install_wheels(folder: Path, *wanted: Word) -> None:
    run(
        *(uv(), "pip", "install", "--target", folder, "--no-deps", "--only-binary", ":all:", "--no-compile-bytecode"),
        *("--python", PYTHON, "--python-version", PYTHON, "--python-platform", "x86_64-pc-windows-msvc", *wanted),
    )


def _packages(wheels: Path, packages: Path, work: Path) -> None:
    requirements = work / "requirements.txt"
    requirements.write_text(locked_requirements())
    install_wheels(wheels, "--requirements", requirements)
    install_wheels(wheels, build_wheel(work))
    unused = ("PySide6", "shiboken6", "bin", ".lock", "*.pyi", "*.pxd", "__pyinstaller", "RECORD", "direct_url.json")
    shutil.copytree(wheels, packages, ignore=shutil.ignore_patterns(*unused))
    qt = [f"PySide6/{module}.pyd" for module in QT_MODULES] + [f"PySide6/plugins/{name}.dll" for name in _PLUGINS]
    for pattern in (*qt, "PySide6/*.py", "PySide6/support/*.py", "shiboken6/*.py", "shiboken6/*.pyd"):
        files = list(wheels.glob(pattern))
        require(files, f"Qt's wheel has no {pattern}")
        for file in files:
            _copy(file, packages / file.relative_to(wheels))
    _copy(HERE / "bundled_main.py", packages / "bundled_main.py")


def imports(binary: Path) -> list[str]:
    return [name.lower() for name in re.findall(r"DLL Name: (\S+)", run(f"{MINGW}-objdump", "-p", binary))]


def _add_libraries(runtime: Path, conda: Path, wheels: Path) -> None:
    """Copies in every DLL that something in `runtime` imports, and no other."""
    homes = {
        wheels / "PySide6": runtime / "packages" / "PySide6",
        wheels / "shiboken6": runtime / "packages" / "shiboken6",
        # Last, so that the one C++ runtime is conda's, which is newer than Qt's.
        conda / "Library" / "bin": runtime,
        conda: runtime,
    }
    offered = {
        file.name.lower(): (file, home / file.name) for source, home in homes.items() for file in source.glob("*.dll")
    }
    waiting = [*runtime.rglob("*.pyd"), *runtime.rglob("*.dll")]
    present = {file.name.lower() for file in waiting}
    while waiting:
        binary = waiting.pop()
        for name in imports(binary):
            if name not in present and not _OF_WINDOWS.fullmatch(name.rpartition(".")[0]):
                require(name in offered, f"{binary.name} needs {name}, which neither we nor Windows have")
                waiting.append(_copy(*offered[name]))
                present.add(name)


def lay_out(python: Path, conda: Path, wheels: Path, runtime: Path, work: Path) -> None:
    """Makes the `conda` environment and the `wheels` folder, and fills `runtime` with what the app uses of them."""
    fetch_python(conda)
    _standard_library(python, conda, fresh(runtime), work / "standard-library")
    _packages(wheels, runtime / "packages", work)
    _compile(python, runtime / "packages")
    _add_libraries(runtime, conda, wheels)
