"""Instructions stay for their turn, through undo and a restart, and reach scripts."""

from dataclasses import replace

import pytest

from assistant.cli.script import Script
from assistant.core.content import NEWEST
from assistant.core.game import on, registered
from assistant.core.library import Library
from assistant.core.model import Answer, Move
from assistant.core.refusal import Refusal
from tests.support.tally import LISTING, TALLY, Add, add


class Ask(Move):
    do = "ask"
    text: str
    ends_turn: bool = False
    done: str = ""


def ask(tally, move, play):
    play.note("Asked.", "undo")
    play.instruct(move.text, "undo", "Both hands.", key=move.text, answers=[Answer.of("Add 2", Add(amount=2))])
    play.withdraw(move.done)
    if move.ends_turn:
        play.new_turn()
    return tally


@pytest.fixture
def script(store):
    game = replace(TALLY, rules=registered(on(Add, add), on(Ask, ask)))
    script = Script(Library(store, [LISTING._replace(games={"tally": lambda: game})]))
    script.send({"do": "new", "game": "tally"})
    return script


def texts(script, **line):
    return [each["text"].partition(".")[0] for each in script.send(line)["to_do"]]


def test_instructions_stay_until_the_turn_ends(script):
    assert script.send({"do": "ask", "text": "Draw"})["to_do"] == [{"text": "Draw. Both hands.", "rule": "undo"}]
    assert [note.text for note in script.table.notes] == ["Asked.", "Draw. Both hands."]
    assert [note.text for note in script.table.records] == ["Asked."]
    assert texts(script, **script.table.to_do[0].answers[0].move) == ["Draw"]
    assert texts(script, do="ask", text="Shuffle") == ["Draw", "Shuffle"]
    assert texts(script, do="ask", text="Deal", ends_turn=True) == ["Deal"]
    assert texts(script, do="undo") == ["Draw", "Shuffle"]
    assert texts(script, do="open", table=script.table.id) == ["Draw", "Shuffle"]
    assert texts(script, do="ask", text="Cut", done="Draw") == ["Shuffle", "Cut"]


def test_a_script_has_the_first_content_unless_it_asks(script):
    assert script.table.state.content == 0
    script.send({"do": "new", "game": "tally", "content": NEWEST})
    assert script.table.state.content == NEWEST
    with pytest.raises(Refusal, match="content"):
        script.send({"do": "new", "game": "tally", "content": NEWEST + 1})


def test_a_move_has_one_rule():
    with pytest.raises(TypeError, match="add has two rules"):
        registered(on(Add, add), on(Add, add))
