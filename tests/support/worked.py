"""Running worked examples: scripts whose lines also say what to expect."""

import json
from pathlib import Path

import pytest

from assistant.core.glossary import article
from assistant.core.refusal import Refusal

EXAMPLES = Path(__file__).parent.parent / "examples"


def assert_holds(expected, actual, path="view"):
    """Objects in `actual` may have further keys."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            assert key in actual, f"{path}.{key} is missing"
            assert_holds(value, actual[key], f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            assert_holds(*pair, f"{path}[{index}]")
    else:
        assert actual == expected, path


def do(script, move, **arguments):
    """Plays a move that must be accepted, checks that its notes name real rules, and returns the reply."""
    reply = script.send({"do": move, **arguments})
    for note in reply["notes"]:
        assert article(script.table.family, note["rule"]), f"no glossary entry for {note}"
    return reply


def refused(script, move, **arguments):
    """Sends a move that must be refused and change nothing, and returns the refusal."""
    before = script.table.state
    with pytest.raises(Refusal) as caught:
        script.send({"do": move, **arguments})
    assert script.table.state == before
    return caught.value


def run_example(script, path):
    view = None
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        move = json.loads(line)
        checks = {key: move.pop(key) for key in ("expect", "answer", "refused", "why") if key in move}
        if checks.get("refused"):
            assert not script.answer(json.dumps(move))["ok"], f"line {number} was not refused"
            assert do(script, "show")["view"] == view
            continue
        reply = do(script, move.pop("do"), **move)
        view = reply["view"]
        assert_holds(checks.get("expect", {}), view, f"line {number}: view")
        assert reply.get("answer") == checks.get("answer"), f"line {number}"
