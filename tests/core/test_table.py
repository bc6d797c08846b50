import pytest
from pydantic import ValidationError

from assistant.core.corrections import AddNote, Correct, EnterFact
from assistant.core.dice import Dice
from assistant.core.library import Library
from assistant.core.model import New
from assistant.core.refusal import Refusal, Stale
from assistant.store.store import Store
from tests.support.tally import LISTING, Add, Roll


@pytest.fixture
def library(store):
    return Library(store, [LISTING])


@pytest.fixture
def table(library):
    return library.create("tally", New(seed=1))


def test_undo_and_redo_are_named_and_survive_reopening(library, table):
    table.play(Add(amount=2))
    table.play(Add(amount=3))
    assert table.undo() == "Add 3"
    again = library.open(table.id)
    assert (again.view.total, again.undo_label, again.redo_label) == (2, "Add 2", "Add 3")
    again.redo()
    assert again.view.total == 5


def test_an_answer_joins_its_question_in_one_undo(table):
    table.play(Add(amount=2))
    table.play(Add(amount=3, joins=True))
    assert table.undo() == "Add 2"
    assert (table.view.total, table.undo_label) == (0, None)
    table.redo()
    assert table.view.total == 5


def test_abandoned_play_stays_and_can_be_returned_to(store, table):
    table.play(Add(amount=2))
    table.undo()
    table.play(Add(amount=3))
    assert table.redo_label is None
    assert [tip.label for tip in store.tips(table.id)] == ["Add 3", "Add 2"]
    table.branch("Go back", store.entry(table.id, 2))
    assert [entry.label for entry in store.line(table.id, table.head.number)] == ["Add 2", "A tally begins"]
    table.undo()
    assert table.view.total == 3


def test_a_rule_can_be_forced_and_the_log_says_so(table):
    with pytest.raises(Refusal, match="At most 5") as refused:
        table.play(Add(amount=6))
    assert refused.value.forcible
    assert table.row.revision == 1
    table.play(Add(amount=6, force=True))
    assert table.notes[-1].text == "Done anyway. At most 5 at a time."


def test_undo_does_not_roll_again(table):
    table.play(Roll())
    first = table.view.rolls
    table.undo()
    table.play(Roll())
    assert table.view.rolls == first


def test_a_replay_keeps_the_draws_that_still_can_be():
    assert Dice(1, {"draw": [9, 4]}).deal("draw", [1, 2, 4, 9], 2) == (9, 4)
    assert Dice(1, {"draw": [9, 4]}).deal("draw", [1, 2, 4], 2) == (4, 1)


def test_corrections(table):
    table.play(Correct(key="total", by=4))
    table.play(Correct(key="Goal", to=4))
    assert (table.view.status, table.state.overrides) == ("won", {"goal": 4})
    assert table.row.ended == (table.head.time,)
    table.play(Correct(key="goal", reset=True))
    assert (table.view.goal, table.row.ended) == (20, ())
    with pytest.raises(Refusal, match="cannot go below 0"):
        table.play(Correct(key="total", by=-5, force=True))


def test_a_fact_reaches_this_table_and_new_ones_but_not_old_ones_or_examples(library, table):
    old = library.create("tally", New())
    table.play(EnterFact(key="motto", value=" Onward "))
    assert table.state.facts == library.create("tally", New()).state.facts == {"motto": "Onward"}
    example = library.create("tally", New(example=True))
    assert library.open(old.id).state.facts == example.state.facts == {}
    example.play(EnterFact(key="motto", value="Made up"))
    assert library.journal.facts("tally") == {"motto": "Onward"}


def test_a_state_that_could_not_be_opened_is_not_stored(library, table):
    table.play(Correct(key="total", to=9999))
    with pytest.raises(Refusal, match="cannot be more than 9999"):
        table.play(Add())
    assert library.open(table.id).view.total == table.view.total == 9999


def test_text_that_cannot_be_shown_is_refused():
    with pytest.raises(ValidationError):
        AddNote(text="a\x00b")


def test_the_second_of_two_writers_is_reloaded_and_refused(tmp_path):
    with Store(tmp_path) as one, Store(tmp_path) as other:
        first = Library(one, [LISTING]).create("tally", New())
        second = Library(other, [LISTING]).open(first.id)
        first.play(Add(amount=2))
        with pytest.raises(Stale):
            second.play(Add(amount=3))
        second.play(Add(amount=3))
        assert first.reload()
        assert first.view.total == 5
