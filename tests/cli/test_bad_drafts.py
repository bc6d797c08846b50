"""Every page of every game opens, whatever is stored under the keys that it reads."""

import json
import os
import random

import pytest

from assistant.core.resources import resource
from assistant.games import GAMES

BAD = ("herm", -7, 10**30, 0.5, True, [], [None], [[1], "x"], {"x": [None]}, "\ud800")
SEEDS = int(os.environ.get("TABLE_ASSISTANT_SEEDS", 1))


def spoil_each_page(app, chance):
    """Returns how many values it spoilt."""
    shell, spoilt = app.shell, 0
    tab, table = shell.place.tab, shell.table and shell.table.id
    for page in [spec.id for spec in app.window.stage.pages]:
        shell.load()
        shell.place.go(tab, page=page, table=table, starting=not table)
        app.window.rebuild()
        read = {name: shelf.asked_for for name, shelf in shell._shelves.items() if name != "place"}
        for name, keys in read.items():
            app.store.keep(name, {key: chance.choice(BAD) for key in sorted(keys)})
            spoilt += len(keys)
        shell.load()
        app.window.rebuild()
        app.settle()
        assert (shell.place.tab, shell.page, app.page.isVisible()) == (tab, page, True), app.message
        for name, keys in read.items():
            app.store.keep(name, dict.fromkeys(keys))
    return spoilt


@pytest.mark.parametrize("seed", range(SEEDS))
def test_on_home(app, page_failures, seed):
    page_failures.clear()
    assert spoil_each_page(app, random.Random(seed))


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.id)
def test_on_a_games_forms_and_panels(app, page_failures, listing, seed):
    page_failures.clear()
    chance = random.Random(seed)
    app.shell.start(listing.id)
    assert spoil_each_page(app, chance)
    example = resource("examples", f"{listing.expansions[seed % len(listing.expansions)].id}.jsonl")
    app.load(*map(json.loads, example.read_text(encoding="utf-8").splitlines()))
    assert spoil_each_page(app, chance)
