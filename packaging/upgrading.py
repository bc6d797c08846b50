"""The part of a trial that shows that tables made by an installed copy are whole in the copy installed over it."""

import argparse
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from common import NAME, VERSION, require, say
from trial import Installed


def earlier_installer(description: str | None, usual: Path) -> Path:
    """The installer named on the command line; else the `usual` one, which is then installed over itself."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--upgrade-from", metavar="FILE", type=Path, default=usual, help="an earlier release's file")
    file: Path = parser.parse_args().upgrade_from
    require(file.is_file(), f"there is no {file}")
    return file.absolute()


def _replies(app: Installed, script: bytes) -> list[dict[str, Any]]:
    """Plays in the player's own data folder. A refused line fails the trial."""
    file = app.folder / "upgrade.jsonl"
    file.write_bytes(script)
    return [json.loads(line) for line in app.call(*app.command, "run", app.inside(file)).splitlines()]


def _histories(app: Installed) -> dict[str, object]:
    """Each table's title and every move of it, as an export has them."""
    file = app.folder / "upgrade.json"
    app.call(*app.command, "export", "all", app.inside(file))
    tables = json.loads(file.read_bytes())["tables"]
    return {table["id"]: (table["title"], [entry["move"] for entry in table["entries"]]) for table in tables}


def figures(view: object, place: str = "") -> dict[str, int]:
    """A view's numbers and flags by their place. Words may be put better, and checklists may gain steps."""
    if isinstance(view, int):
        return {place: view}
    parts = view.items() if isinstance(view, dict) else enumerate(view) if isinstance(view, list) else ()
    return {
        name: figure
        for key, part in parts
        if key not in ("checklist", "steps")
        for name, figure in figures(part, f"{place}/{key}").items()
    }


@contextmanager
def tables_kept(app: Installed, program_folder: Path) -> Iterator[None]:
    """Plays the installed copy's own examples. Install the new copy inside the block, and they are checked after it."""
    earlier = app.call(*app.command, "--version").strip()
    examples = sorted(program_folder.glob("**/resources/examples/*.jsonl"))
    require(examples, f"{earlier} has no examples to play")
    played = [_replies(app, example.read_bytes())[-1] for example in examples]
    app.call(*app.command, "--smoke")
    histories = _histories(app)
    yield
    require(f"{NAME} {VERSION}" in app.call(*app.command, "--version"), "the earlier version is still there")
    app.call(*app.command, "--smoke")
    require(_histories(app) == histories, "the tables' moves are not as they were before the upgrade")
    for before in played:
        lines = ({"do": "open", "table": before["table"]}, {"do": "undo"}, {"do": "redo"})
        opened, _, redone = _replies(app, "\n".join(map(json.dumps, lines)).encode())
        for after in (opened, redone):
            changed = figures(before["view"]).items() - figures(after["view"]).items()
            require(not changed, f"the upgrade changed these figures of a table: {sorted(changed)}")
    say(f"  upgrades {earlier} in place; its {len(played)} tables keep their moves and figures, and undo and redo")
