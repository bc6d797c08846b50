"""Records seeded scripts with the views that a release gave, for all later versions to give again.

python tests/released/record_scripts.py tests/released/<version>, with that release and its tests on PYTHONPATH
"""

import json
import lzma
import sys
from pathlib import Path
from random import Random

from assistant.cli.script import Script
from assistant.core.library import Library
from assistant.games import GAMES
from assistant.store.store import Store
from tests.support.random_tables import player_of

SCRIPTS, LINES = 16, 70


def record(library, listing, seed):
    """The lines that were accepted, each with its view and its answer."""
    rng, script, player, played = Random(f"released {seed}"), Script(library), player_of(listing), []
    for _ in range(LINES):
        line = player.next_line(rng, script.table) if script.table else player.new_line(rng)
        reply = script.answer(json.dumps(line))
        if reply["ok"]:
            played.append({"line": line, "view": reply["view"], "answer": reply.get("answer")})
    return played


if __name__ == "__main__":
    for listing in GAMES:
        scripts = []
        for seed in range(SCRIPTS):
            with Store(None) as store:
                scripts.append(record(Library(store, GAMES), listing, seed))
        Path(sys.argv[1], f"{listing.id}.json.xz").write_bytes(lzma.compress(json.dumps(scripts).encode()))
