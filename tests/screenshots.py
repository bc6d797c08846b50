"""Makes the manual's pictures again: `uv run python -m tests.screenshots`."""

import os
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from assistant.core.chronicle import HERO, OPPONENT
from assistant.core.library import example_lines
from assistant.core.resources import shipped
from assistant.games import GAMES
from assistant.store.history.played import Added, History
from tests.support.driver import Driver

# Each picture's example and page.
PANELS = {
    "champions-board": ("galaxys-most-wanted", "board"),
    "champions-log": ("galaxys-most-wanted", "campaign-log"),
    "log": ("galaxys-most-wanted", "log"),
    "united": ("phoenix-five", "table"),
    "united-training": ("secret-invasion", "camp-hammond"),
    "united-dna": ("age-of-apocalypse", "dna"),
    "legendary": ("messiah-complex", "table"),
}
CAMPAIGN_PAGES = {"reputation": "sinister-motives", "evidence": "agents-of-shield"}


def save(app, name):
    app.settle()
    image = app.window.grab().toImage()
    assert image.save(str(shipped("docs") / "images" / f"{name}.png"), quality=0)
    for fault in app.faults():
        print(f"{name}: {fault}", file=sys.stderr)


def _fill_history(app):
    """A year of made-up games."""
    rng = Random(1)
    for listing in GAMES:
        chronicle = listing.chronicle()
        heroes, opponents = ([each.name for each in chronicle.names()[kind]] for kind in (HERO, OPPONENT))
        for _ in range(40):
            game = Added(
                game=listing.id,
                date=date.today() - timedelta(rng.randrange(1, 330)),
                opponent=rng.choice(opponents[:7]),
                result=rng.choice(("won", "won", "lost")),
                players=("Ana", "Bo"),
                heroes=rng.sample(heroes[:20], 2),
                mode=rng.choice(list(chronicle.difficulties)[:2]),
                minutes=rng.randrange(35, 110),
            )
            History(app.store).keep(game)


def _other_boxes(app):
    app.shell.start("champions", "any-scenario")
    app.settle()
    for seat, name in enumerate(("Ana", "Bo", "Cy"), 1):
        app.type(f"Player {seat}", name)
    app.click("Draw")
    app.click("Lock hero 1")
    save(app, "champions-any-scenario")
    for page, campaign in CAMPAIGN_PAGES.items():
        app.load(*example_lines(campaign))
        app.click(f"{page.capitalize()} page")
        save(app, f"campaign-{page}")


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _qt = QApplication([sys.argv[0], "-style", "fusion"])
    (shipped("docs") / "images").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        app, tables = Driver(Path("Table Assistant")), {}
        app.look("dark")
        # Played as a group's own tables, since examples stay out of History.
        for expansion in (each for listing in GAMES for each in listing.expansions):
            first, *moves = example_lines(expansion.id)
            app.load({**first, "title": expansion.title}, *moves)
            app.shell.group.seat(app.table.summary.players)
            tables[expansion.id] = app.table
        for name, (expansion, page) in PANELS.items():
            app.shell.show_table(tables[expansion])
            app.shell.go(page)
            save(app, name)
        app.shell.show_table(tables["secret-invasion"])
        app.press("F11")
        app.window.resize(1280, 640)
        save(app, "display")
        app.press("Escape")
        app.look("dark")
        app.shell.show_table(tables["messiah-complex"])
        app.press("Ctrl+K")
        app.type("Search", "can I shatter the mastermind")
        save(app, "search")
        app.press("Escape")
        for name, page in {"home": "tables", "group": "group", "settings": "settings"}.items():
            app.shell.go(page, tab="home")
            save(app, name)
        _fill_history(app)
        app.shell.go("history", tab="home")
        save(app, "history")
        app.click("Show the grid")
        app.click("The grid of Champions")
        save(app, "history-grid")
        market = tables["galaxys-most-wanted"]
        while market.state.board:
            market.undo()
        app.shell.show_table(market)
        app.shell.go("scenario")
        save(app, "champions")
        market.undo()  # The Market is open between scenarios.
        app.shell.show_table(market)
        app.shell.go("market")
        save(app, "champions-market")
        _other_boxes(app)
        app.close()
        os.chdir(shipped("docs"))


if __name__ == "__main__":
    main()
