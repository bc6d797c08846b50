import random

import pytest
from PySide6.QtWidgets import QScrollArea

from assistant.cli.script import Script
from assistant.games.champions import LISTING
from assistant.games.champions.packs.campaigns import CAMPAIGNS
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import market, scenarios
from assistant.games.champions.packs.galaxys_most_wanted.rules.moves import Begin
from assistant.games.champions.packs.red_skull.rules.state import TECH
from assistant.ui import theme
from assistant.ui.kit import Text
from tests.games.champions.playing import HEROES, lines_to, new_line
from tests.support.random_tables import play_one

NAMES = {"Bo": "<b>Al & Jo", "Cy": "Maximiliana Featherstonehaugh-Cholmondeley"}
RENAMES = [{"do": "identity", "player": old, "name": new} for old, new in NAMES.items()]


def scrolls(app):
    return app.shows("More steps") or any(area.verticalScrollBar().maximum() for area in app.visible(QScrollArea))


@pytest.mark.parametrize("players", [2, 4])
def test_every_page_fits_through_random_play(app, players):
    rng, script, seen = random.Random(players), Script(app.shell.library), set()
    script.send(new_line(players, expert_campaign=True, seed=1))
    for line in RENAMES[: players - 1]:
        script.send(line)
    for _ in range(8):
        for _ in range(15):
            play_one(script, LISTING, rng)
        app.shell.show_table(script.table)
        for page in app.window.stage.pages[:-1]:
            app.shell.go(page.id)
            assert app.faults() == [], page.id
            seen.add(page.id)
    assert seen == {"scenario", "board", "market", "campaign-log", "decks"}


@pytest.mark.parametrize("scenario", scenarios())
@pytest.mark.parametrize(("players", "expert_mode"), [(2, False), (4, True)])
def test_the_longest_checklists_and_forms_fit(app, scenario, players, expert_mode):
    held = [{"card": "Desperate Defense", "owner": name} for name in list(HEROES)[:players]]
    log = {"marks": [1, 2, 3, 4], "artifacts": ["16127", "16128", "16129", "16130"], "collection": held}
    app.load(
        *lines_to(scenario, players, expert_campaign=True),
        {"do": "edit_log", **log, "power_stone": "Bo"},
        *RENAMES[: players - 1],
    )
    assert app.faults() == []
    app.page.play(Begin(expert_mode=expert_mode, kree_supremacy=True))
    for step in ("Scenario page", "Start the scenario", "Board page"):
        app.click(step)
        assert (app.faults(), scrolls(app)) == ([], False), step
    assert not any("…" in text.shown() for text in app.visible(Text) if text.tone == "quiet" and "." in text.text())


@pytest.mark.parametrize("game", ["champions", *(each.box for each in CAMPAIGNS)])
def test_the_zoomed_campaign_log_never_scrolls_sideways(app, game):
    app.load(new_line(2, game=game, start_at=5, expert_campaign=True), RENAMES[0])
    app.click("Campaign log page")
    for zoom in (1.5, 2):
        app.zoom(zoom)
        assert (app.faults(), {area.horizontalScrollBar().maximum() for area in app.visible(QScrollArea)}) == ([], {0})


def test_no_market_reminder_is_cut(app):
    app.load(*lines_to(2))
    app.click("Market page")
    for card in market().values():
        room = app.find(f"Buy {card.name}").width() - 20
        assert theme.metrics().horizontalAdvance(card.gist) <= room
        assert theme.metrics("strong").horizontalAdvance(f"{card.name} {card.tag}") <= room


@pytest.mark.parametrize("scenario", [3, 4])
def test_a_form_that_asks_about_four_tech_upgrades_fits(app, scenario):
    held = zip(HEROES, TECH, strict=True)
    techs = ({"do": "edit_log", "entry": "tech", "player": name, "value": title} for name, title in held)
    app.load(new_line(4, game="red-skull", start_at=scenario, expert_campaign=True), *techs, {"do": "begin"})
    app.click("Start the scenario")
    app.click("Hydra Prison is still in play" if scenario == 4 else "Laser Cannon")
    assert (app.faults(), scrolls(app)) == ([], False)
