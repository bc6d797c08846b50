"""Freezes a store and an export with every kind of table, for all later versions to open.

python -m tests.frozen.freeze [--replace]

`--replace` is for a version that has not been released. A released version's files never change.
"""

import json
import shutil
import sys
import tempfile
from contextlib import suppress
from datetime import date
from importlib import import_module
from pathlib import Path
from random import Random

from pydantic_core import to_jsonable_python

from assistant.cli.script import Script
from assistant.core.corrections import AddNote
from assistant.core.library import Library
from assistant.core.mend.replay import Mend, Replay
from assistant.core.refusal import Refusal
from assistant.core.version import version
from assistant.games import GAMES
from assistant.games.champions.packs.campaigns import CAMPAIGNS
from assistant.store import schema
from assistant.store.folders import STORE_FILE
from assistant.store.group import Group
from assistant.store.history.played import Added, History
from assistant.store.store import Store
from assistant.store.transfer.export_format import format_version
from assistant.store.transfer.exporting import export_everything
from tests.games.champions.campaign_play import campaign_line, new_campaign
from tests.support.worked import EXAMPLES, run_example

FROZEN = Path(__file__).parent
EXPORT, EXPECTED = "export.json", "expected.json"
_KINDS_OF_TABLE = (
    "game",
    "mode",
    "villain",
    "standalone",
    "expert_campaign",
    "edition",
    "solo_mode",
    "epic",
    "content",
)


def versions():
    """Today's version of every format that has migrations."""
    games = {f"game {game}": load().version for listing in GAMES for game, load in listing.games.items()}
    return {"store": len(schema.MIGRATIONS), "export": format_version(), **games}


def seen(library, table_id):
    """A table as the players see it, and as it is after one undo."""
    table = library.open(table_id)
    row, log = table.row, library.journal.line(table_id, table.head.number)
    shown = {
        "name": row.name,
        "archived": row.archived,
        "games": [game.result for game in row.summary.games],
        "ended": row.ended,
        "log": [entry.label for entry in log],
        "redo": table.redo_label,
        "view": table.view,
    }
    if table.undo_label:
        table.undo()
        shown["view after undo"] = table.view
        table.redo()
    return to_jsonable_python(shown)


def kept(store):
    return {name: store.shelf(name) for name in sorted(store.shelves())}


def _play_at_random(library, listing):
    """A table for each value of each argument that makes another kind of table."""
    play, rng, had = import_module(f"tests.games.{listing.id}.random_play"), Random(listing.id), set()
    for _ in range(200):
        line, script = play.new_line(rng), Script(library)
        kinds = {(line["game"], key, str(line[key])) for key in _KINDS_OF_TABLE if key in line}
        if kinds <= had or not script.answer(json.dumps(line))["ok"]:
            continue
        had |= kinds
        for _ in range(20):
            with suppress(Refusal):
                script.send({"do": "undo"} if rng.random() < 0.08 else play.next_line(rng, script.table))


def _play_campaigns(library):
    """An expert campaign of each box with a logbook, several games in."""
    for listed in CAMPAIGNS:
        rng, script = Random(listed.box), Script(library)
        script.send(new_campaign(rng, listed.box, expert=True))
        for _ in range(40):
            with suppress(Refusal):
                script.send(campaign_line(rng, script.table))


def _fill(library):
    store = library.journal
    for path in sorted(EXAMPLES.glob("*.jsonl")):
        run_example(Script(library), path)
    _play_campaigns(library)
    for listing in GAMES:
        _play_at_random(library, listing)
        for expansion in (*listing.expansions, *listing.campaigns):
            table = library.example(expansion.id)
            table.play(AddNote(text="Zoë brought the dice"))
            replay = Replay(table, Mend("Mend a note", {table.head.number: AddNote(text="<b>Al & Jo did")}))
            list(replay.run())
            replay.commit()
        table.undo()
        Group(store).own(listing.id, list(listing.reference().boxes())[:2])
    first, second = store.ids()[:2]
    store.rename(first, "<b>Al & Jo’s 🎲")
    store.archive(second, True)
    Group(store).seat(["Ana", "Bo"])
    History(store).set_time(first, 0, 2700)
    History(store).keep(Added(game=GAMES[0].id, date=date(2026, 3, 1), opponent="Drang", result="won", minutes=50))


def freeze(target):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with Store(folder) as store:
            store.database.read("PRAGMA synchronous = OFF")
            library = Library(store, GAMES)
            _fill(library)
            tables = {table: seen(library, table) for table in store.ids()}
            expected = {"versions": versions(), "shelves": kept(store), "tables": tables}
            export_everything(store, folder / EXPORT)
            store.database.read("VACUUM")
        (folder / EXPECTED).write_text(json.dumps(expected, separators=(",", ":")) + "\n")
        target.mkdir(exist_ok=True)
        for name in (STORE_FILE, EXPORT, EXPECTED):
            shutil.copyfile(folder / name, target / name)
    return len(tables)


if __name__ == "__main__":
    target = FROZEN / version()
    if target.exists() and "--replace" not in sys.argv:
        sys.exit(f"{version()} is frozen already. Raise the version, or pass --replace if it has not been released.")
    print(f"Froze {freeze(target)} tables in {target.relative_to(FROZEN.parent.parent)}")
