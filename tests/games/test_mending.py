"""Mending the real games."""

import json

import pytest
from PySide6.QtWidgets import QLineEdit

from assistant.cli.script import Script
from assistant.core.library import Library
from assistant.core.mend.changes import changes
from assistant.core.mend.lines import back_from, mark
from assistant.core.mend.names import Names
from assistant.core.mend.replay import Mend, Replay
from assistant.core.referee import move_of, read_move, state_of
from assistant.games import GAMES
from assistant.ui.kit import Scroll
from assistant.ui.log.form import MoveForm, questions_of
from tests.support.worked import EXAMPLES

PLAYERS = [{"name": "Ana", "hero": "Groot"}, {"name": "Bo", "hero": "Rocket Raccoon"}]
BEGIN = {"do": "begin"}


@pytest.fixture(autouse=True)
def work_is_done_at_once(monkeypatch):
    monkeypatch.setattr("assistant.ui.kit.sliced_work.SLICE", 1000)


def campaign(**first_win):
    """At the set-up of scenario 4."""
    return [
        {"do": "new", "game": "champions", "players": PLAYERS},
        BEGIN,
        {"do": "win", "no_minions": True, **first_win},
        {"do": "buy", "player": "Bo", "card": "Brainstorm"},
        *([{"do": "buy", "player": "Ana", "card": "Close Call"}] if first_win else []),
        BEGIN,
        {"do": "win", "collection": [{"card": "Dauntless", "owner": "Ana"}]},
        BEGIN,
        {"do": "win"},
        BEGIN,
    ]


def open_first_win(app):
    app.press("Ctrl+L")
    app.type("Find in the Log", "badoon is won")
    app.click("Change…")
    app.click("Badoon Headhunter")


def test_we_forgot_the_headhunter_in_scenario_1(app):
    app.load(*campaign())
    before = app.table.view
    open_first_win(app)
    app.click("Record the win")
    assert app.shows("Every other move still holds.")
    assert app.shows("On the Hunt")
    app.click("Mend")
    view = app.table.view
    assert (view.scenario, view.setup.headhunter_cards) == (4, [183, 184])
    assert view.units == {name: units + 2 for name, units in before.units.items()}
    app.press("Ctrl+Z")
    assert app.table.view == before


@pytest.mark.parametrize(("choice", "owned"), [("Keep", ["Close Call"]), ("Drop", [])])
def test_a_purchase_that_is_no_longer_affordable_is_flagged(app, choice, owned):
    app.load(*campaign(headhunter=True, victory=2))
    before = app.table.view
    open_first_win(app)
    app.click("Record the win")
    assert app.shows("1 move no longer holds")
    assert app.shows("Close Call costs 3; Ana has 2.")
    assert app.faults() == []
    app.click(f"{choice}: Ana buys Close Call")
    app.click("Mend")
    view = app.table.view
    assert (view.market, view.setup.headhunter_cards) == ({"Ana": owned, "Bo": ["Brainstorm"]}, [183])
    assert view.units["Bo"] == before.units["Bo"] - 2
    assert [mark(entry) for entry in line(app.table)].count("Done anyway") == len(owned)
    app.press("Ctrl+Z")
    assert app.table.view == before


def test_a_list_in_a_move_can_be_edited(app):
    app.load(*campaign(), {"do": "edit_log", "collection": [{"card": "Energy", "owner": "Ana"}]})
    app.press("Ctrl+L")
    app.type("Find in the Log", "correct the collection")
    app.click("Change…")
    app.click("Cards in The Collection: add")
    app.click("Preview")
    assert "Cards in The Collection" in app.message
    app.type("Cards in The Collection 2: Card", "Bug")
    app.type("Cards in The Collection 2: Owner", "bo")
    app.click("Cards in The Collection 1: remove")
    app.click("Preview")
    app.click("Mend")
    assert [(each.card, each.owner) for each in app.table.view.log.collection] == [("Bug", "Bo")]


def line(table):
    return list(back_from(table, table.head.number))[::-1]


def replayed(table, **edits):
    replay = Replay(table, Mend("Mend", **edits))
    list(replay.run())
    return replay


@pytest.mark.parametrize("edit", ["an early token", "the first training"])
def test_mending_an_early_united_move_keeps_the_training_draws(script, edit):
    new = json.loads((EXAMPLES / "united-camp-hammond.jsonl").read_text("utf-8").splitlines()[0])
    del new["expect"]
    script.send(new)
    script.send({"do": "token", "kind": "rescued"})
    for hero in ("Quake", "Ronin", "Quake"):
        script.send({"do": "end_turn"})
        offered = script.send({"do": "train", "hero": hero})["view"]["training"]["offered"]
        held = script.send({"do": "keep", "hero": hero, "card": offered[1]})["view"]["training"]["held"]
    table = script.table
    if edit == "an early token":
        replay = replayed(table, changed={2: read_move(table.game, {"do": "token", "kind": "defeated"})})
    else:  # Without it the later draws would come from two cards higher in the deck.
        replay = replayed(table, removed={4})
        del held["Quake"][0]
    replay.commit()
    assert replay.conflicts == []
    assert script.send({"do": "show"})["view"]["training"]["held"] == held


def play_example(script, path):
    for text in path.read_text("utf-8").splitlines():
        move = {key: value for key, value in json.loads(text).items() if key not in ("expect", "answer", "why")}
        if not move.pop("refused", False):
            script.send(move)
    return script.table


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.jsonl")), ids=lambda path: path.stem)
def test_replaying_a_whole_table_unchanged_changes_nothing(script, path):
    table = play_example(script, path)
    first = line(table)[0]
    replay = replayed(table, changed={first.number: move_of(table.game, first)})
    assert (replay.state, replay.conflicts, changes(replay)) == (table.state, [], [])
    assert all(old.notes == new.notes for old, new in replay.replayed[1:])


def moves_of_every_kind(library):
    """An entry of each kind of move that the worked examples play, with its table."""
    found = {}
    for example in ("champions-expert", "phoenix-five-campaign", "united-dark-beast-teams", "legendary-turn"):
        table = play_example(Script(library), EXAMPLES / f"{example}.jsonl")
        found |= {type(move_of(table.game, entry)): (table, entry) for entry in line(table)}
    return [source for kind, source in found.items() if kind.model_fields.keys() - {"force"}]


def test_each_kind_of_move_has_a_form_that_gives_back_what_it_was_given(tally_app):
    app = tally_app
    app.shell.library = Library(app.store, GAMES)
    for table, entry in moves_of_every_kind(app.shell.library):
        state = entry.parent and state_of(table.game, app.store.entry(table.id, entry.parent))
        if questions_of(table.game, state, move_of(table.game, entry)).titles():
            form = MoveForm(app.shell, table, entry, state, print)
            assert not any(field.text().startswith(("{", "[")) for field in app.visible(QLineEdit))
            assert app.faults() == [], entry.label
            assert form.move() == move_of(table.game, entry)
            form.sheet.dismiss()


def test_a_wins_form_asks_only_about_its_own_scenario(app):
    app.load(*campaign())
    open_first_win(app)
    assert app.shows("No minions are in play")
    assert not app.shows("Evasion")


def test_a_name_changed_in_the_set_up_goes_into_the_later_moves(script):
    for move in (*campaign(headhunter=True, victory=2), {"do": "note", "text": "Ana"}):
        script.send(move)
    table = script.table
    setup = line(table)[0].move | {"players": [PLAYERS[0] | {"name": "Anna"}, PLAYERS[1]]}
    replay = replayed(table, changed={1: read_move(table.game, setup)})
    replay.commit()
    assert (replay.conflicts, table.view.market["Anna"], table.notes[0].text) == ([], ["Close Call"], "Ana")
    assert [each.owner for each in table.view.log.collection] == ["Anna"]


@pytest.mark.parametrize(("expansion", "field"), [("secret-invasion", "heroes"), ("messiah-complex", "players")])
def test_renaming_everyone_in_an_examples_set_up_breaks_no_later_move(library, expansion, field):
    table = library.example(expansion)
    setup = line(table)[0].move
    setup[field] = [f"New {number}" for number in range(len(setup[field]))]
    assert replayed(table, changed={1: read_move(table.game, setup)}).conflicts == []


@pytest.mark.parametrize("expansion", ["galaxys-most-wanted", "phoenix-five", "messiah-complex"])
def test_a_games_own_panels_fit_the_sheet_for_forgotten_moves(app, expansion):
    app.shell.show_table(app.shell.library.example(expansion))
    app.press("Ctrl+L")
    app.click("Add a move after…")
    assert app.faults() == []
    assert app.visible(Scroll)[0].verticalScrollBar().maximum() == 0


def test_a_forgotten_rescue_is_played_on_the_table_as_it_stood(app):
    app.load({"do": "new", "game": "united", "villain": "Apocalypse", "heroes": ["Storm", "Beast"]}, {"do": "end_turn"})
    app.press("Ctrl+L")
    app.page.lines.choose(1)
    app.click("Add a move after…")
    app.click("Table")
    app.press("C")
    app.click("Preview")
    app.click("Mend")
    assert [entry.move["do"] for entry in line(app.table)] == ["new", "token", "end_turn"]


def test_a_form_suggests_names_of_the_right_kind(script, library):
    for move in campaign()[:3]:
        script.send(move)
    names = Names(script.table.game, script.table.state, library.listing_of("champions").reference().cards())
    assert list(names.suggest("power_stone", "Player with the Power Stone", "")) == ["Ana", "Bo"]
    cards = names.suggest("card", "Card", "Brainstorm")
    assert {"Brainstorm", "Onrush"} <= cards.keys()
    assert "Groot" not in cards
