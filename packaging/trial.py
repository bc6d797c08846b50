"""The trial that every built copy of the app must pass. `trial.py PROGRAM` gives it to one that is installed."""

import ast
import json
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from bootstrap import ROOT
from common import NAME, VERSION, Word, require, run, say

AWKWARD = "Zoë's jeux de société"
EXAMPLES = sorted((ROOT / "resources" / "examples").glob("*.jsonl"))
OFFSCREEN = {"QT_QPA_PLATFORM": "offscreen"}
_STARTS = 7


@dataclass(frozen=True)
class Installed:
    command: Sequence[Word]
    folder: Path
    """For the trial's files; the program can write to it."""
    env: Mapping[str, Word] = field(default_factory=lambda: OFFSCREEN)
    inside: Callable[[Path], str] = str
    """A path as the program sees it."""
    checker: Sequence[Word] = ()
    """What takes `--check-bundle`, if `command` does not."""

    def on(self, table: str) -> list[Word]:
        """The command, with a data folder of this name."""
        return [*self.command, "--data-dir", self.inside(self.folder / table)]

    def call(self, *command: Word) -> str:
        # Wine's own errors are muted where the output is read. Nobody reads that of --smoke unless it fails.
        env = {**self.env, "WINEDEBUG": "fixme-all"} if "--smoke" in command else self.env
        try:
            printed = run(*command, env=env, cwd=self.folder, limit=180)
        except SystemExit as failure:  # The logs go with the trial's folder.
            sys.exit(f"{failure}\n{self._logged()}")
        require("Traceback" not in printed, f"a traceback from {command}:\n{printed[-4000:]}")
        self.require_no_errors()
        return printed

    def _logged(self) -> str:
        return "".join(log.read_text(encoding="utf-8")[-4000:] for log in self.folder.glob("*/errors.log"))

    def require_no_errors(self) -> None:
        logged = self._logged()
        require(not logged, f"the app logged an error:\n{logged}")


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder outside the checkout, with spaces and accents in its name."""
    with tempfile.TemporaryDirectory(prefix=f"{AWKWARD} ") as folder:
        yield Path(folder)


def _imports(node: ast.AST) -> Iterator[tuple[str, list[str]]]:
    if isinstance(node, ast.Import):
        yield from ((alias.name, []) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module, [alias.name for alias in node.names]
    elif not (isinstance(node, ast.If) and ast.unparse(node.test).startswith(("TYPE_CHECKING", "sys.platform"))):
        for child in ast.iter_child_nodes(node):
            yield from _imports(child)


def expectations(root: Path) -> dict[str, object]:
    """Every module of the app, everything that it imports however late, and every file that it ships."""
    imports: dict[str, list[str]] = {}
    for source in (root / "assistant").rglob("*.py"):
        own = ".".join(source.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        for module, names in [(own, []), *_imports(ast.parse(source.read_bytes()))]:
            imports[module] = sorted({*imports.get(module, ()), *names})
    files = [file for folder in ("resources", "docs") for file in (root / folder).rglob("[!.]*") if file.is_file()]
    digests = {file.relative_to(root).as_posix(): sha256(file.read_bytes()).hexdigest() for file in files}
    return {"imports": imports, "files": digests}


def check_whole(app: Installed) -> None:
    require(f"{NAME} {VERSION}" in app.call(*app.command, "--version"), f"--version does not say {VERSION}")
    expected = app.folder / "expected.json"
    expected.write_text(json.dumps(expectations(ROOT)))
    require("whole" in app.call(*(app.checker or app.command), "--check-bundle", app.inside(expected)), "no check ran")
    say("  has every module, resource and page of the manual")


def check_games(app: Installed) -> None:
    """Leaves a data folder named after each example."""
    require(EXAMPLES, "there are no examples to play")
    for example in EXAMPLES:
        script = Path(shutil.copy(example, app.folder))
        replies = app.call(*app.on(example.stem), "run", app.inside(script)).count('{"ok": true')
        moves = sum(bool(line.strip()) for line in script.read_bytes().splitlines())
        require(replies == moves, f"{example.name}: {replies} of {moves} moves were played")
        app.call(*app.on(example.stem), "--smoke")
        say(f"  plays and paints {example.stem}")


def time_start(app: Installed) -> None:
    def once() -> float:
        began = time.perf_counter()
        app.call(*app.on(EXAMPLES[0].stem), "--smoke")
        return time.perf_counter() - began

    seconds = statistics.median(once() for _ in range(_STARTS))
    say(f"  starts, paints {EXAMPLES[0].stem} and exits in {seconds:.2f} s (median of {_STARTS})")


def trial(app: Installed) -> None:
    check_whole(app)
    check_games(app)
    time_start(app)


if __name__ == "__main__":
    require(len(sys.argv) == 2, "name the installed program")
    with scratch() as place:
        trial(Installed([Path(sys.argv[1]).absolute()], place, env={}))
