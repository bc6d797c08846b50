"""Where every installer's program starts. It adds `--check-bundle FILE`, by which a trial proves it whole."""

import json
import os
import sys
from pathlib import Path


def faults(expected: Path) -> list[str]:
    """What is missing here of the imports and files that `trial.expectations` lists."""
    from hashlib import sha256

    from assistant.core.resources import shipped

    wanted, found = json.loads(expected.read_bytes()), []
    for module, names in wanted["imports"].items():
        try:
            imported = __import__(module, fromlist=names)
        except Exception as error:
            found.append(f"{module}: {error!r}")
        else:
            found += [f"{module} has no {name}" for name in names if not hasattr(imported, name)]
    for name, digest in wanted["files"].items():
        folder, _, rest = name.partition("/")
        file = shipped(folder) / rest
        if not file.is_file() or sha256(file.read_bytes()).hexdigest() != digest:
            found.append(f"{name} is missing or differs")
    return found


def _restore_library_path() -> None:
    """PyInstaller's path has been read by now. A file manager or PDF viewer that we start must not get our Qt."""
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


def start() -> int:
    _restore_library_path()
    if len(sys.argv) == 3 and sys.argv[1] == "--check-bundle":
        found = faults(Path(sys.argv[2]))
        print("\n".join(found) or "whole")
        return int(bool(found))
    from assistant.__main__ import main

    return main()


if __name__ == "__main__":
    sys.exit(start())
