"""Every page of the shell and of every example table, in both themes and zoomed in."""

import json

import pytest

from assistant.core.resources import resource
from assistant.games import GAMES
from assistant.ui.theme import px

AWKWARD = "<b>Al & Jo"
EXPANSIONS = [expansion for listing in GAMES for expansion in listing.expansions]


def zoomed_walk(app):
    """Visits each page of the visible tab at 150% and 200%. Returns what is wrong."""
    faults = []
    for zoom in (1.5, 2.0):
        app.zoom(zoom)
        for spec in app.window.stage.pages:
            app.shell.go(spec.id)
            faults += [f"{spec.title}, {zoom:.0%}: {fault}" for fault in app.faults() + app.painting_faults()]
            undo = app.find("Undo")
            assert undo.visibleRegion().boundingRect() == undo.rect()
            assert undo.width() >= px(96)
    return faults


def walk(app):
    """Visits each page of the visible tab in each theme. Returns what is wrong, and all the words seen."""
    faults, words = [], []
    for theme in ("dark", "light"):
        app.look(theme)
        for spec in app.window.stage.pages:
            if any(each.accessibleName() == f"{spec.title} page" for each in app.window.header.pages.widgets):
                app.click(f"{spec.title} page")
            else:
                app.click("More campaigns")
                app.click(spec.title)
            assert app.shell.place.page == spec.id
            faults += [f"{spec.title}, {theme}: {fault}" for fault in app.faults()]
            words += app.texts()
    return faults, words


@pytest.mark.parametrize("expansion", EXPANSIONS, ids=lambda expansion: expansion.id)
def test_an_example_fits_and_shows_a_name_as_typed(app, expansion):
    app.click(f"Try an example: {expansion.title}")
    assert app.table.summary.status == "playing"
    assert walk(app)[0] == []

    name = (app.table.summary.players or app.table.view.heroes)[0]
    script = resource("examples", f"{expansion.id}.jsonl").read_text("utf-8").replace(f'"{name}"', f'"{AWKWARD}"')
    app.load(*map(json.loads, script.splitlines()))
    faults, words = walk(app)
    assert faults == []
    assert any(AWKWARD in text for text in words)
    assert zoomed_walk(app) == []


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.id)
def test_the_forms_and_tools_fit(app, listing):
    app.click(f"{listing.title} tab")
    assert [spec.id for spec in listing.screens().forms] == [
        start.id for start in (*listing.expansions, listing.any_game, *listing.campaigns) if start
    ]
    assert walk(app)[0] == []
    assert zoomed_walk(app) == []


@pytest.mark.parametrize("keys", ["Ctrl+K", "?", "F1"])
def test_the_shells_sheets_fit_at_200_percent(app, keys):
    app.zoom(2.0)
    app.press(keys)
    assert app.sheet
    assert app.faults() + app.painting_faults() == []


def test_home_fits_when_empty_and_when_full(app):
    assert walk(app)[0] == []
    for expansion in EXPANSIONS:
        app.store.rename(app.shell.library.example(expansion.id).id, AWKWARD)
    faults, words = walk(app)
    assert faults == []
    assert AWKWARD in words
    assert zoomed_walk(app) == []
