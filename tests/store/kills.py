"""Kills a script at random moments while it writes, and checks the store after each kill.

python -m tests.store.kills [KILLS] [SEED]
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from assistant.core.library import Library
from assistant.games import GAMES
from assistant.store.folders import STORE_FILE
from assistant.store.store import Store

NEW = {"do": "new", "game": "champions", "players": [{"name": "Ana", "hero": "Groot"}]}
LINES = 2000


class Tally(NamedTuple):
    acknowledged: int
    mid_transaction: int
    """Kills that left a journal for the next opening to deal with."""


def _script(rng, run):
    """Notes of every size, some undone and some of those redone."""
    lines = []
    while len(lines) < LINES:
        lines.append({"do": "note", "text": f"{run}.{len(lines)} {rng.randbytes(rng.randrange(900)).hex()}".strip()})
        lines += [{"do": "undo"}, {"do": "redo"}][: rng.choice((0, 0, 0, 1, 2))]
    return lines


def _after(notes, lines):
    notes, undone = list(notes), None
    for line in lines:
        if line["do"] == "undo":
            undone = notes.pop()
        else:
            notes.append(line.get("text", undone))
    return notes


def _killed(folder, lines, seconds):
    """The replies that a script got out before it was killed."""
    (folder / "script.jsonl").write_text("\n".join(json.dumps(line) for line in lines))
    command = [sys.executable, "-m", "assistant", "--data-dir", folder, "run", folder / "script.jsonl"]
    # To a file: a full pipe would hold the script still, between writes.
    with (folder / "replies").open("wb") as out, subprocess.Popen(command, stdout=out) as process:
        while (folder / "replies").read_bytes().count(b"\n") < 3 and process.poll() is None:
            time.sleep(0.005)
        time.sleep(seconds)
        assert process.poll() is None, "the script ended before the kill"
        process.kill()
    return [json.loads(reply) for reply in (folder / "replies").read_bytes().split(b"\n")[:-1]]


def kill_repeatedly(folder, kills, seed):
    rng, notes, acknowledged, mid_transaction = Random(seed), [], 0, 0
    with Store(folder) as store:
        table = Library(store, GAMES).create_from(NEW).id
    for run in range(kills):
        lines = _script(rng, run)
        _opened, *replies = _killed(folder, [{"do": "open", "table": table}, *lines], rng.uniform(0, 0.05))
        assert all(reply["ok"] for reply in replies), f"kill {run}: a move was refused"
        acknowledged += len(replies)
        mid_transaction += (folder / f"{STORE_FILE}-journal").exists()
        with Store(folder) as store:
            head = Library(store, GAMES).open(table).head
            stored = [entry.move["text"] for entry in reversed(store.line(table, head.number)[:-1])]
            assert store.database.read("PRAGMA integrity_check") == [("ok",)], f"kill {run}: the store is damaged"
        # One more move may have been stored and not yet answered.
        possible = [_after(notes, lines[: len(replies) + more]) for more in (0, 1)]
        assert stored in possible, f"kill {run}: an acknowledged move is missing"
        notes = stored
    return Tally(acknowledged, mid_transaction)


if __name__ == "__main__":
    kills, seed = [*map(int, sys.argv[1:]), *(200, 1)[len(sys.argv) - 1 :]]
    with tempfile.TemporaryDirectory() as folder:
        tally = kill_repeatedly(Path(folder), kills, seed)
    print(
        f"{kills} kills, {tally.mid_transaction} of them inside a transaction: all {tally.acknowledged} acknowledged "
        "moves were there, and the store passed its integrity check each time."
    )
