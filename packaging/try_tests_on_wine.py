"""Runs the tests on a Windows Python under Wine, from a copy of the checkout. Arguments go to pytest."""

import shutil
import subprocess
import sys
from pathlib import Path

from bootstrap import ROOT, need, uv
from common import BUILD, build_wheel, environment, fresh, require, run, say
from windows_runtime import fetch_python, install_wheels
from wine_prefix import TOOLS, Wine

_WORK = BUILD / "wine-tests"


def _lay_out_python(folder: Path, checkout: str) -> None:
    fetch_python(folder)
    for library in (folder / "Library" / "bin").glob("*.dll"):  # An activated conda has them on its PATH.
        shutil.copy(library, folder)
    for library in (*folder.glob("ucrtbase.dll"), *folder.glob("api-ms-win-*.dll")):  # Wine has its own.
        library.unlink()
    packages, requirements = folder / "Lib" / "site-packages", _WORK / "requirements.txt"
    requirements.write_text(run(uv(), "export", "--quiet", "--locked", "--no-emit-project"))
    install_wheels(packages, "--requirements", requirements)
    # As an editable install does: the wheel gives the version, and the code is the copy's.
    install_wheels(packages, build_wheel(_WORK))
    shutil.rmtree(packages / "assistant")
    (packages / "checkout.pth").write_text(checkout)


def _copy_checkout(folder: Path) -> None:
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, folder / name)


def main(arguments: list[str]) -> int:
    require(shutil.which("micromamba"), "this needs micromamba, to fetch a Python for Windows")
    need(TOOLS)
    wine = Wine(fresh(_WORK) / "wine")
    python, checkout = wine.drive / "python", wine.drive / "checkout"
    try:
        say("Setting up Wine and a Windows Python")
        wine.boot()
        wine.restart("")
        _copy_checkout(checkout)
        _lay_out_python(python, wine.inside(checkout))
        # Wine's Python cannot use a file as its standard output, so pytest writes to a pipe.
        with subprocess.Popen(
            ["timeout", "7200", "wine", wine.inside(python / "python.exe"), "-m", "pytest", *arguments],
            env=environment({**wine.env, "PYTHONDONTWRITEBYTECODE": "", "PYTHONUNBUFFERED": "1"}),
            cwd=checkout,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as tests:
            assert tests.stdout
            for line in tests.stdout:
                say(line.decode(errors="replace").rstrip())
        return tests.returncode
    finally:
        wine.stop()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
