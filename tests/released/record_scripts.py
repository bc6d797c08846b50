"""Records seeded scripts with the views that a release gave, for all later versions to give again.

python tests/released/record_scripts.py tests/released/<version>, with that release and its tests on PYTHONPATH
"""

import json
import lzma
import sys
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

from assistant.cli.script import Script
from assistant.core.library import Library
from assistant.games import GAMES
from assistant.games.champions.packs.campaigns import CAMPAIGNS
from assistant.store.store import Store
from tests.games.champions.campaign_play import campaign_line, new_campaign
from tests.support.random_tables import player_of

SCRIPTS, LINES = 24, 70


def record(new_line, next_line, seed):
    """The lines that were accepted, each with its view and its answer."""
    rng, played = Random(f"released {seed}"), []
    with Store(None) as store:
        script = Script(Library(store, GAMES))
        for _ in range(LINES):
            line = next_line(rng, script.table) if script.table else new_line(rng)
            reply = script.answer(json.dumps(line))
            if reply["ok"]:
                played.append({"line": line, "view": reply["view"], "answer": reply.get("answer")})
    return played


def scripts_of(listing):
    player = player_of(listing)
    scripts = [record(player.new_line, player.next_line, seed) for seed in range(SCRIPTS)]
    if listing.id == "champions":
        for listed, expert in product(CAMPAIGNS, (False, True)):
            new_line = partial(new_campaign, game=listed.box, expert=expert)
            scripts.append(record(new_line, campaign_line, len(scripts)))
    return scripts


if __name__ == "__main__":
    for listing in GAMES:
        recorded = json.dumps(scripts_of(listing)).encode()
        Path(sys.argv[1], f"{listing.id}.json.xz").write_bytes(lzma.compress(recorded))
