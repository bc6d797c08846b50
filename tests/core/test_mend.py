from dataclasses import replace

import pytest
from assistant.core.mend.respelling import renames

from assistant.core.corrections import AddNote, Correct
from assistant.core.game import Value
from assistant.core.library import Library
from assistant.core.mend.changes import Change, changes, retold
from assistant.core.mend.lines import PAGE, apart, back_from, lacking, mark
from assistant.core.mend.replay import Mend, Replay
from assistant.core.model import New
from assistant.core.refusal import Refusal, Stale
from tests.support.tally import LISTING, Add, Roll


@pytest.fixture
def table(store):
    return Library(store, [LISTING]).create("tally", New(seed=1))


def played(table, *moves):
    for move in moves:
        table.play(move)
    return line(table)


def line(table):
    return list(back_from(table, table.head.number))[::-1]


def replayed(table, **edits):
    replay = Replay(table, Mend("Mend", **edits))
    list(replay.run())
    return replay


def test_a_mend_keeps_later_play_and_is_one_undo(table, store):
    before = played(table, Add(amount=1), Roll(), Add(amount=2))
    replay = replayed(table, changed={2: Add(amount=4)})
    assert (store.row(table.id).entries, table.view.total) == (4, 3)
    assert Change("Total", "3", "6") in changes(replay)
    assert [(each.label, each.how) for each in retold(replay)] == [("Add 4", "Changed"), ("Add 2", "Follows")]
    replay.commit()
    assert table.view.total == 6
    assert [(each.time, each.draws) for each in line(table)] == [(each.time, each.draws) for each in before]
    assert [mark(each) for each in line(table)] == ["", "Mended", "", ""]
    assert table.undo() == "Mend"
    assert line(table) == before


def test_each_stored_entry_has_its_own_state(table, store):
    played(table, Add(amount=1), Roll(), Add(amount=2))
    replayed(table, changed={2: Add(amount=4)}).commit()
    states = [store.entry(table.id, each.number).state for each in line(table)]
    assert [(state["total"], len(state["rolls"])) for state in states] == [(0, 0), (4, 0), (4, 1), (6, 1)]


def test_a_replay_draws_what_was_drawn_even_where_the_dice_would_not(table):
    played(table, Add(), Roll())
    rolls = table.view.rolls
    table.row = table.row._replace(seed=2)
    assert replayed(table, removed={2}).state.rolls == rolls


def test_answers_stay_in_their_group_and_go_with_their_question(table):
    played(table, Add(), Add(amount=2), Add(amount=3, joins=True), Add(amount=4))
    assert replayed(table, removed={3}).state.total == 5
    assert replayed(table, removed={4}).state.total == 7
    replayed(table, changed={2: Add(amount=5)}).commit()
    _, first, question, answer, last = line(table)
    assert [each.group for each in (first, answer, last)] == [first.number, question.number, last.number]


def test_removing_the_last_entry_and_adding_a_forgotten_one(table):
    played(table, Add(), Add(amount=2))
    replayed(table, removed={3}).commit()
    assert table.view.total == 1
    replayed(table, added={1: [Add(amount=5, joins=True), Add(amount=4, joins=True)]}).commit()
    _, question, answer, _ = line(table)
    assert [each.label for each in line(table)[1:]] == ["Add 5", "Add 4", "Add 1"]
    assert question.group == answer.group == question.number


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        (
            {"players": [{"name": "Anna"}, {"name": "Bo"}]},
            {"players": [{"name": "Ana"}, {"name": "Bo"}]},
            {"anna": "Ana"},
        ),
        ({"teams": {"Red": ["Storm"]}}, {"teams": {"Gold": ["Beast"]}}, {"red": "Gold", "storm": "Beast"}),
        ({"players": ["Ana", "Bo"]}, {"players": ["Bo", "Ana"]}, {}),
        ({"players": ["Ana", "Bo"]}, {"players": ["Bo"]}, {}),
    ],
)
def test_a_rename_is_a_new_name_in_an_old_ones_place(old, new, found):
    assert renames(old, new) == found


def test_a_move_that_cannot_be_forced_is_reported_and_left_out(table):
    played(table, Add(amount=5), Correct(key="total", by=-4), Add())
    replay = replayed(table, changed={2: Add(amount=1)})
    [conflict] = replay.conflicts
    assert (conflict.entry.number, conflict.kept, conflict.state.total) == (3, False, 1)
    assert conflict.refusal.message == "Total cannot go below 0."
    assert replay.state.total == 2


def test_a_correction_of_a_number_that_is_gone_is_reported_without_its_key(table):
    table.game = replace(table.game, values=lambda tally: {"goal": Value("Goal", 20)} if tally.total else {})
    played(table, Add(), Correct(key="goal", to=9))
    [conflict] = replayed(table, removed={2}).conflicts
    assert conflict.refusal.message == "The number that this corrected is no longer on the table."


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ({"removed": {1}}, "set-up cannot be removed"),
        ({"removed": {99}}, "no longer a part"),
        ({"changed": {2: Add(amount=9)}}, "At most 5"),
    ],
)
def test_an_impossible_edit_is_refused(table, edits, words):
    played(table, Add())
    with pytest.raises(Refusal, match=words):
        replayed(table, **edits)


def test_a_preview_of_a_table_that_has_moved_on_is_not_stored(table):
    played(table, Add())
    replay = replayed(table, changed={2: Add(amount=3)})
    table.play(Add())
    with pytest.raises(Stale):
        replay.commit()
    assert table.view.total == 2


def test_abandoned_moves_can_follow_the_present_ones(table):
    played(table, Add(), Add(amount=2), Add(amount=3))
    table.undo()
    table.undo()
    table.play(Add(amount=4))
    assert [each.number for each in apart(table, 4)] == [4, 3]
    replayed(table, adopted=4).commit()
    assert [each.label for each in line(table)[1:]] == ["Add 1", "Add 4", "Add 2", "Add 3"]


def test_only_what_a_mend_dropped_is_lacking(table):
    played(table, Add(), Add(amount=2), Add(amount=3))
    replayed(table, removed={3}).commit()
    assert [each.label for each in lacking(table, list(apart(table, 4)))] == ["Add 2"]


def test_a_line_is_read_across_pages_and_marked(table):
    entries = played(table, Add(amount=6, force=True), Correct(key="total", by=1), AddNote(text="Tea"), *[Add()] * PAGE)
    assert [each.depth for each in entries] == list(range(1, PAGE + 5))
    assert [mark(each) for each in entries[:5]] == ["", "Done anyway", "Correction", "Note", ""]
