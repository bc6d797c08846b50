import io
import json
from random import Random

import pytest

from assistant.cli.lines import MOST_CHARACTERS, lines_of
from assistant.cli.script import Script, run
from assistant.core.library import Library
from tests.store.mutation import with_a_changed_value, with_changed_bytes
from tests.support.tally import LISTING
from tests.support.worked import EXAMPLES

SCRIPT = '{"do": "new", "game": "tally"}\n\n{"do": "note", "text": "Zoë 🎲\u2028"}\n{"do": "add", "amount": 2}'


def replies(store, data):
    out = io.StringIO()
    run(Library(store, [LISTING]), lines_of(io.BufferedReader(io.BytesIO(data))), out)
    return [json.loads(reply) for reply in out.getvalue().splitlines()]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_script_reads_the_same_however_it_was_saved(store, encoding, newline):
    _, note, add = replies(store, SCRIPT.replace("\n", newline).encode(encoding))
    assert (note["notes"][0]["text"], add["view"]["total"]) == ("Zoë 🎲", 2)


def test_scripts_that_were_joined_keep_working(store):
    assert [reply["ok"] for reply in replies(store, (SCRIPT + "\n").encode("utf-8-sig") * 2)] == [True] * 6


LINES = {
    "longer than 1,000,000": b'{"do": "add"}' + b" " * 3 * MOST_CHARACTERS + b'{"do": "add"}',
    "nested more than 64": b'{"do": "fact", "key": "motto", "value": ' + b"[" * 50_000 + b"]" * 50_000 + b"}",
    "Save the script as UTF-8": '{"do": "note", "text": "Zoë"}'.encode("cp1252"),
    "cannot be shown": rb'{"do": "note", "text": "\ud800"}',
    "gives “amount” twice": b'{"do": "add", "amount": 1, "amount": 2}',
    "not a usable number": b'{"do": "add", "amount": 1e999}',
    "more than 40 digits": b'{"do": "add", "amount": ' + b"9" * 5000 + b"}",
    "longer than 80": b'{"do": "new", "game": "tally", "title": "' + b"x" * 81 + b'"}',
    "not JSON: Unterminated string starting at column 8": b'{"do": "add',
    "must be a JSON object": b"[]",
}


@pytest.mark.parametrize("cause", LINES)
def test_a_bad_line_gets_one_reply_with_its_cause_and_the_script_goes_on(store, cause):
    _, bad, after = replies(store, b'{"do": "new", "game": "tally"}\n' + LINES[cause] + b'\n{"do": "add"}')
    assert cause in bad["error"]
    assert (after["view"]["total"], store.row(after["table"]).entries) == (1, 2)


def mutate_script(library, path, rng, tries):
    """Each line is first tried in spoilt forms, from the position that the example has reached."""
    script, connection = Script(library), library.journal.database.connection
    for text in path.read_text("utf-8").splitlines():
        line = {
            key: value for key, value in json.loads(text).items() if key not in ("expect", "answer", "refused", "why")
        }
        for turn in range(tries):
            spoilt = json.dumps(with_a_changed_value(rng, line))
            if turn % 3 == 2:
                spoilt = with_changed_bytes(rng, json.dumps(line).encode()).decode(errors="replace")
            trial = Script(library)
            trial.table = script.table and library.open(script.table.id)
            connection.execute("BEGIN")
            before = connection.total_changes
            reply = trial.answer(spoilt)
            assert reply["ok"] or ("went wrong" not in reply["error"] and connection.total_changes == before), spoilt
            connection.rollback()
        script.answer(json.dumps(line))


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.jsonl")), ids=lambda path: path.stem)
def test_mutated_lines_are_played_or_refused_in_plain_words(library, path):
    mutate_script(library, path, Random(path.stem), tries=3)
