"""Champions for a player who zooms in and has no mouse."""

import json

import pytest
from PySide6.QtWidgets import QLineEdit, QScrollArea, QToolTip

from assistant.core.resources import resource
from assistant.games.champions.packs.campaigns import CAMPAIGNS
from assistant.games.champions.panels.collection import CollectionList
from assistant.games.champions.panels.logbook.shelves import TileButton
from assistant.games.champions.rules.logbook.log import Change, notes
from assistant.ui import theme

NAMES = ("Bartholomew Featherstone", "Alexandria Montgomery", "Maximiliana Wolfenstein", "Christopher Vandenberg")
HEROES = ("Thor", "Hulk", "Groot", "Gamora")
PLAYERS = [{"name": name, "hero": hero} for name, hero in zip(NAMES, HEROES, strict=True)]


def new(game):
    return {"do": "new", "game": game, "players": PLAYERS, "expert_campaign": True}


def assert_fits(app):
    assert app.faults() == []
    assert {area.horizontalScrollBar().maximum() for area in app.visible(QScrollArea)} == {0}


def scrolled(app):
    return app.page.parentWidget().parentWidget().verticalScrollBar().value()


@pytest.mark.parametrize("game", ["champions", *(each.box for each in CAMPAIGNS)])
def test_no_page_of_a_campaign_scrolls_sideways(app, game):
    app.zoom(1.5)
    app.load(new(game), {"do": "begin"})
    for page in app.window.stage.pages:
        app.shell.go(page.id)
        assert_fits(app)
    app.shell.go("scenario")
    app.press("R")
    assert_fits(app)
    app.press("Ctrl+N")
    assert app.shell.page == {each.box: each.home for each in CAMPAIGNS}.get(game, "galaxys-most-wanted")
    assert_fits(app)


def test_keys_scroll_and_each_part_of_a_scenario_opens_at_its_top(app):
    app.zoom(1.5)
    app.load(new("champions"), {"do": "begin"})
    app.press("Down")
    step = scrolled(app)
    app.press("PgDown")
    assert 0 < step < scrolled(app)
    app.press("Space")
    assert (app.page.step, scrolled(app)) == ("result", 0)


def test_the_hit_points_that_are_asked_for_next_are_in_sight(app):
    app.zoom(1.5)
    app.load(new("champions"), {"do": "begin"})
    app.press("R", "R", *["5", "Return"] * 3)
    field = app.find(f"{NAMES[3]}’s hit points", QLineEdit)
    assert field.hasFocus()
    assert field.visibleRegion().boundingRect() == field.rect()


def test_a_reward_is_picked_for_a_named_player_and_undo_says_which(app):
    app.zoom(1.5)
    begin = {"do": "begin", "choices": {"mission": ["Sabotage the Sea Wall"]}}
    app.load({"do": "new", "game": "age-of-apocalypse", "players": PLAYERS}, begin, {"do": "win", "mission": True})
    app.click("Missions page")
    assert app.page.status() == "Everyone: choose a support"
    app.click(next(each for each in app.visible(TileButton) if each.tile.actions))
    app.press("1")
    assert app.sheet.title.text() == f"Choose a card for {NAMES[0]}"
    assert_fits(app)
    app.type("Type to find, or type another name", "Home-made card", enter=True)
    assert app.table.undo_label == f"{NAMES[0]} chose Home-made card"


def test_every_card_of_the_collection_has_room_on_the_victory_form(app):
    app.zoom(1.5)
    app.load({**new("champions"), "start_at": 2}, {"do": "begin"})
    app.press("R")
    app.page.part.answer(collection=[{"card": "Energy", "owner": NAMES[0]}] * 7)
    app.settle()
    assert [each.verticalScrollBar().maximum() for each in app.visible(CollectionList)] == [0]


def test_a_wider_window_puts_the_parts_side_by_side_again(app):
    app.load(new("champions"))
    app.zoom(1.5)
    assert app.page.roster.x() == app.page.trail.x()
    app.window.resize(1920, 640)
    app.window.look.follow()
    app.settle()
    assert not theme.narrow
    assert app.page.roster.x() > app.page.trail.x()


def test_the_keyboard_gets_a_market_cards_reminder(app, monkeypatch, qtbot):
    shown = []
    monkeypatch.setattr(QToolTip, "showText", lambda _at, text, _widget: shown.append(text))
    app.load(*map(json.loads, resource("examples", "galaxys-most-wanted.jsonl").read_text("utf-8").splitlines()))
    app.click("Market page")
    ware = app.page.wares[0]
    ware.setFocus()
    qtbot.waitUntil(lambda: bool(shown))
    assert f"{ware.card.name}: {ware.card.kind}" in shown[0]


def test_the_three_board_members_have_like_dials(app):
    app.load(new("agents-of-shield"), {"do": "begin"})
    app.click("Board page")
    titles = [each.title for each in app.page.cards.shown.values()]
    assert titles[:3] == ["Medical secrets", "Surveillance secrets", "Tactical secrets"]
    assert app.page.machinery.counter.isHidden()


def test_what_is_logged_reads_as_a_sentence():
    found = [
        Change("Engaged as Zola fell", "yes", "a", "Ann"),
        Change("Engaged as Zola fell", "yes", "a", "Bo"),
        Change("Avengers Tower damaged", "yes", "b"),
        Change("Gone", "Surprise!", "c"),
    ]
    assert notes(found) == [
        ("Engaged as Zola fell: Ann and Bo.", "a"),
        ("Avengers Tower damaged.", "b"),
        ("Gone: Surprise!", "c"),
    ]
    assert found[0].line == "Engaged as Zola fell: Ann"
