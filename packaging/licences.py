"""The folder of licences that every installer carries."""

import re
import shutil
from collections.abc import Iterable, Mapping
from importlib.metadata import Distribution, distributions
from pathlib import Path

from bootstrap import ROOT
from common import COMMAND, DEPENDENCIES, HERE, fresh, require

_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Their wheels hold no licence text, so ours comes from `legal/`.
_QT = ("pyside6-essentials", "shiboken6")


def _name(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _texts(library: Distribution) -> list[Path]:
    files = (file for file in library.files or () if file.parts[0].endswith(".dist-info"))
    return [Path(str(file.locate())) for file in files if _LICENCE.search(file.name)]


def named_in(requirements: str) -> set[str]:
    return {_name(name) for name in re.findall(r"^([\w.-]+)==", requirements, re.MULTILINE)}


def require_all(folder: Path) -> None:
    """Fails unless an installed `folder` has a licence for each library that the project declares."""
    declared = {_name(re.split(r"[^\w.-]", each)[0]) for each in DEPENDENCIES}
    require(list(folder.glob("pyside6*/LGPL-3.0.txt")), "Qt's licence is missing")
    for name in sorted(declared):
        require(list(folder.glob(f"{name}-[0-9]*/*")), f"the licence of {name} is missing")


def gather(folder: Path, site: Path, libraries: Iterable[str], others: Mapping[str, Iterable[Path]]) -> Path:
    """Fills `folder` for those of the `libraries` that are in `site`, and for `others`, given with their texts."""
    parts = {name: list(texts) for name, texts in others.items()}
    parts[COMMAND] = [ROOT / "LICENSE"]
    parts["inter-font"] = [ROOT / "resources" / "fonts" / "OFL.txt"]
    installed = {_name(library.name): library for library in distributions(path=[str(site)])}
    for name in installed.keys() & libraries:
        library = installed[name]
        parts[f"{name}-{library.version}"] = sorted((HERE / "legal").glob("*GPL*")) if name in _QT else _texts(library)
    fresh(folder)
    for name, texts in parts.items():
        require(texts, f"no licence was found for {name}")
        (folder / name).mkdir()
        for text in texts:
            shutil.copyfile(text, folder / name / text.name)
    notice = (HERE / "legal" / "README.txt").read_text(encoding="utf-8")
    listed = "\n".join(f"  {name}" for name in sorted(parts))
    (folder / "README.txt").write_text(notice.format(qt=installed[_QT[0]].version, parts=listed), encoding="utf-8")
    return folder
