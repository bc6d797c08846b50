"""Finding the files that ship with the app."""

import json
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """`resources` or `docs`: inside the package once installed, beside it in a checkout."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder


def resource(*parts: str) -> Path:
    return shipped("resources").joinpath(*parts)


def read_json(*parts: str) -> Any:
    return json.loads(resource(*parts).read_bytes())
