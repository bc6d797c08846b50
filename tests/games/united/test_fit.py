"""Nothing is clipped on any page, through random play at the fullest tables."""

import os
from contextlib import suppress
from random import Random

import pytest

from assistant.cli.script import Script
from assistant.core.refusal import Refusal
from tests.games.united.playing import campaign, new, single
from tests.games.united.random_play import HEROES, LOCATIONS, next_line

FOUR = {"heroes": HEROES[3:7], "players": ["<b>Al & Jo"] * 4, "locations": LOCATIONS}
SIX = {"heroes": HEROES[:3] + HEROES[4:7], "locations": LOCATIONS, "mode": "team-vs-team"}
TABLES = {
    "five dashboards": campaign("Cyclops", "Emma Frost", "Colossus", "Magik", "Namor", **FOUR),
    "Magik": campaign("Emma Frost", "Colossus", "Magik", mode="super-villain", **FOUR),
    "Super Villain Skrulls": [single("Skrulls", mode="super-villain", **FOUR)],
    "Skrulls in teams": [single("Skrulls", **SIX)],
    "Dark Beast": [single("Dark Beast", **FOUR)],
    "Dark Beast in teams": [single("Dark Beast", **SIX)],
    "Veranke": [single("Queen Veranke", **FOUR)],
    "Red Skull solo": [new("Red Skull", mode="solo", solo_knockouts=2, heroes=HEROES[3:6], mirror=True)],
}


@pytest.mark.parametrize("seed", range(int(os.environ.get("TABLE_ASSISTANT_SEEDS", "1"))))
@pytest.mark.parametrize("name", TABLES)
def test_every_page_fits_through_random_play(app, name, seed):
    rng, script = Random(f"{name}/{seed}"), Script(app.shell.library)
    for line in TABLES[name]:
        script.send(line)
    for _ in range(4):
        for _ in range(15):
            with suppress(Refusal):
                script.send(next_line(rng, script.table))
        app.shell.show_table(script.table)
        for page in [spec.id for spec in app.window.stage.pages if spec.id != "log"]:
            app.shell.go(page)
            assert app.faults() == [], page
