"""Seeded random play on every game, through the rules, the store and the real window.

TABLE_ASSISTANT_SEEDS=40 plays longer.
"""

import os
import re
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from assistant.cli.script import Script
from assistant.core.dice import Dice
from assistant.core.glossary import article
from assistant.core.library import Library
from assistant.core.mend.replay import Mend, Replay
from assistant.core.referee import move_of, perform, state_of
from assistant.core.refusal import Refusal, StoreError
from assistant.games import GAMES
from assistant.store.store import Store
from assistant.store.transfer.exporting import export_table
from assistant.store.transfer.importing import import_file
from assistant.ui.kit import Button, picture
from tests.support.random_tables import played_table, player_of

SEEDS = int(os.environ.get("TABLE_ASSISTANT_SEEDS", "2"))
every_game = pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.id)


def play(script, listing, rng):
    table = script.table
    before = (table.state, table.row)
    try:
        reply = script.send(player_of(listing).next_line(rng, table))
    except Refusal as refusal:
        assert not isinstance(refusal, StoreError), refusal
        assert (table.state, table.journal.row(table.id)) == before
        assert refusal.rule is None or article(listing.id, refusal.rule)
    else:
        assert all(article(listing.id, note["rule"]) for note in reply["notes"])
        assert len(table.game.display(table.state).figures) <= (12 if table.family == "champions" else 6)


def undo_and_redo(table, rng):
    before, undone = (table.state, table.summary, table.row.ended), 0
    while table.undo_label and undone < rng.randint(1, 4):
        table.undo()
        undone += 1
    for _ in range(undone):
        table.redo()
    assert (table.state, table.summary, table.row.ended) == before


def mend(table, rng):
    before = table.state
    entry = rng.choice(table.journal.line(table.id, table.head.number, 15))
    same = Replay(table, Mend("Same", changed={entry.number: move_of(table.game, entry)}))
    list(same.run())
    assert (same.state, same.conflicts) == (before, [])
    if entry.parent:
        removal = Replay(table, Mend("Remove", removed=frozenset({entry.number})))
        list(removal.run())
        removal.commit()
        assert table.state == removal.state
        if rng.random() < 0.5:
            table.undo()
            assert table.state == before


def assert_replays(table):
    state = None
    for entry in reversed(table.journal.line(table.id, table.head.number)):
        state, _ = perform(table.game, state, move_of(table.game, entry), Dice(table.row.seed, entry.draws))
        assert state == state_of(table.game, table.journal.entry(table.id, entry.number))


@every_game
@pytest.mark.parametrize("seed", range(SEEDS * 2))
def test_moves_undo_mend_reopen_and_export_agree(library, listing, seed, tmp_path):
    rng, script = Random(seed), Script(library)
    script.send(player_of(listing).new_line(rng))
    for _ in range(150):
        table, roll = script.table, rng.random()
        if roll < 0.06:
            undo_and_redo(table, rng)
        elif roll < 0.09 and table.undo_label:
            table.undo()
        elif roll < 0.13:
            mend(table, rng)
        elif roll < 0.17:
            script.send({"do": "open", "table": table.id})
            assert (script.table.state, script.table.view) == (table.state, table.view)
        else:
            play(script, listing, rng)
    table = script.table
    assert_replays(table)
    export_table(library.journal, table.id, tmp_path / "table.json")
    with Store(None) as elsewhere:
        import_file(elsewhere, GAMES, tmp_path / "table.json")
        copy = Library(elsewhere, GAMES).open(table.id)
        assert (copy.state, copy.undo_label, copy.redo_label) == (table.state, table.undo_label, table.redo_label)
        assert elsewhere.whole(table.id).entries == library.journal.whole(table.id).entries


@pytest.fixture
def dialogs_cancelled(monkeypatch):
    for name in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_, **__: ("", ""))
    monkeypatch.setattr(QPrintDialog, "exec", lambda _dialog: 0)


def fidget(app, rng):
    """One random click, key or typed word. pytest-qt fails the test on any exception that it causes."""
    header, roll = app.window.header, rng.random()
    fields = app.visible(QLineEdit)
    if roll < 0.08 and fields:
        field = rng.choice(fields)
        field.setText(rng.choice(["", "3", "-1", "<b>Al & Jo", "x" * 200]))
        QTest.keyClick(field, Qt.Key.Key_Return)
        app.settle()
    elif roll < 0.25:
        app.press(rng.choice(["Space", "Space", "Return", "Escape", "Tab", "V", "A", "1", "2"]))
    else:
        away = (*header.tabs.values(), header.menu, header.switch)
        app.click(rng.choice([button for button in app.visible(Button) if button not in away]))


def assert_no_stale_picture(app):
    kept = app.window.grab().toImage()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(picture, "_pictures", picture._Pictures())
        patch.setattr(picture, "_MOST_PIXELS", 0)
        fresh = app.window.grab().toImage()
    difference = fresh.copy()
    with QPainter(difference) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, kept)
    difference.convertTo(QImage.Format.Format_RGB888)
    for found in re.finditer(rb"[^\0-\7]", bytes(difference.constBits())):
        y, byte = divmod(found.start(), difference.bytesPerLine())
        # Qt fills very large type as outlines, which keep a trace of the sub-pixel offset of whichever small glyph
        # it last rendered in that face. So their edges, and nothing else, vary by a shade between paintings.
        assert found[0][0] < 32 and on_an_edge(fresh, byte // 3, y), f"The picture is stale at {byte // 3}, {y}"


def on_an_edge(image, x, y):
    around = [image.pixelColor(x + across, y + down).lightness() for across in (-1, 0, 1) for down in (-1, 0, 1)]
    return max(around) - min(around) > 48


@every_game
@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_clicks_leave_the_window_showing_what_is_stored(app, dialogs_cancelled, listing, seed):
    rng = Random(seed)
    if seed % 2:
        app.shell.show_table(played_table(app.shell.library, listing, rng, rng.randint(1, 25)))
    else:
        app.click(f"Try an example: {rng.choice(listing.expansions).title}")
    app.settle()
    for count in range(80):
        fidget(app, rng)
        if count % 4 == 0:
            assert_no_stale_picture(app)
    table = app.shell.library.open(app.shell.place.table_of(listing.id))
    if app.table:
        assert (app.table.state, app.table.view) == (table.state, table.view)
    assert_replays(table)
