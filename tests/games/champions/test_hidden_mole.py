"""Where the app draws, nothing but a move at the table itself shows the mole or an evidence card."""

import pytest
from PySide6.QtCore import Qt

from assistant.core.mend.replay import Mend, Replay
from assistant.core.referee import read_move
from assistant.core.refusal import Refusal
from assistant.games.champions.packs.agents_of_shield.rules.cards import EVIDENCE
from assistant.ui.kit.line_list import LineList

NEW = {"game": "agents-of-shield", "players": [{"name": "Ana", "hero": "Thor"}], "start_at": 5, "seed": 3}
BEGIN = {"choices": {"envelopes": "The app draws"}}
GUESS = {"means": "Wiretap", "motive": "Money", "opportunity": "Travel"}
ACCUSED = ({"do": "new", **NEW}, {"do": "begin", **BEGIN}, {"do": "accuse", **GUESS})
TELLING = ("The mole is", "Flip the", "Give each board member", "turned)")


def previewed(table, **mend):
    replay = Replay(table, Mend("A mend", **mend))
    list(replay.run())
    return replay


def on_screen(app):
    models = [each.model() for each in app.visible(LineList)]
    lines = [
        model.index(row, 0).data(Qt.ItemDataRole.AccessibleTextRole)
        for model in models
        for row in range(model.rowCount())
    ]
    return " ".join([*app.texts(), *lines])


def told(app):
    return [words for words in TELLING if words in on_screen(app)]


@pytest.mark.parametrize(("before", "move"), [((), "evidence"), (("accuse",), "unmask")])
def test_a_preview_turns_up_no_card(group, before, move):
    group("new", **NEW)("begin", **BEGIN)
    for each in before:
        group(each, **GUESS)
    table = group.script.table
    with pytest.raises(Refusal, match="hidden card"):
        previewed(table, added={table.head.number: [read_move(table.game, {"do": move})]})


def test_a_mend_keeps_the_cards_that_were_seen_and_draws_no_others(group):
    table = group("new", **NEW)("begin", **BEGIN)("evidence")("evidence").script.table
    first, second = table.state.found
    assert previewed(table, removed=frozenset({3})).state.found == (second,)
    replay = previewed(table, added={2: [read_move(table.game, {"do": "evidence", "card": first})]})
    assert (replay.state.found, len(replay.conflicts)) == ((first, second), 1)


def test_a_win_draws_nothing_so_that_its_form_can_be_previewed(group):
    group("new", **{**NEW, "start_at": 4})("begin", **BEGIN)("win", medical=0)
    assert (group.view["log"]["evidence"], group.view["log"]["owed"]) == ([], 1)


@pytest.mark.parametrize("seed", range(4))
def test_the_mole_is_the_same_after_an_undo_and_more_evidence(group, seed):
    group("new", **{**NEW, "seed": seed})("begin", **BEGIN)("accuse", **GUESS)("unmask")
    sealed = {cards[0] for cards in group.script.table.head.draws.values()}
    group("undo")("undo")
    for _ in range(6):
        group("evidence")
    assert set(EVIDENCE) - set(group.view["log"]["uncovered"]) == sealed


def test_the_envelope_warns_before_it_opens_and_an_undo_closes_it_everywhere(app):
    app.load(*ACCUSED)
    closed = app.table.view
    app.click("Evidence page")
    app.click("Open the A.I.M. envelope")
    assert app.table.view == closed
    app.click("Reveal the mole")
    assert told(app)
    app.table.play(read_move(app.table.game, {"do": "count", "counter": "secrets_medical"}))
    app.click("Undo")
    app.click("Undo")
    assert (app.table.view, app.table.redo_label, told(app)) == (closed, "Opened the A.I.M. envelope", [])
    app.click("Log page")
    app.click("Abandoned play…")
    assert "would give away a hidden card" in on_screen(app)
    assert told(app) == []
    for button in ("See the table then", "Add its moves…"):
        app.click(button)
        assert "hidden again" in app.message
    app.click("Take it instead")
    assert app.table.view.log["mole"]


def test_the_envelope_stays_shut_on_a_forgotten_moves_sheet(app):
    app.load(*ACCUSED)
    app.click("Log page")
    app.click("Add a move after…")
    for button in ("Evidence", "Open the A.I.M. envelope", "Reveal the mole"):
        app.click(button)
    assert app.shows("would turn up a hidden card")
    assert told(app) == []


def test_a_script_is_told_nothing_of_an_undone_mole(group):
    group("new", **NEW)("begin", **BEGIN)("accuse", **GUESS)("unmask")
    reply = str(group.script.send({"do": "undo"}))
    assert "Opened the A.I.M. envelope" in reply
    assert [words for words in TELLING if words in reply] == []
