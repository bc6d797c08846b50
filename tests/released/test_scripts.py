"""A script written against a release gives the views that it gave."""

import json
import lzma
from pathlib import Path

import pytest

from assistant.cli.script import Script
from assistant.core.library import Library
from assistant.games import GAMES
from assistant.store.store import Store
from tests.released.corrections import corrected, unexplained
from tests.support.views import differences

RECORDS = sorted(Path(__file__).parent.glob("*/*.json.xz"))


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: f"{path.parent.name}-{path.name.partition('.')[0]}")
def test_its_scripts_give_the_same_views(record):
    release, family = record.parent.name, record.name.partition(".")[0]
    for index, played in enumerate(json.loads(lzma.decompress(record.read_bytes()))):
        end, _reason = corrected(family).SCRIPTS.get(release, {}).get(index, (len(played), ""))
        with Store(None) as store:
            script = Script(Library(store, GAMES))
            for number, was in enumerate(played[:end]):
                reply, where = script.answer(json.dumps(was["line"])), f"script {index}, line {number}: {was['line']}"
                assert reply["ok"], f"{where}: {reply['error']}"
                assert unexplained(release, family, was["view"], reply["view"]) == [], where
                assert unexplained(release, family, was["answer"], reply.get("answer")) == [], where


@pytest.mark.parametrize(
    ("old", "new", "noticed"),
    [
        ({"name": "...Reveal the Heroes' Evil Clones"}, {"name": "...Reveal the Heroes' Good Clones"}, True),
        ({"cards": ["Multiple Man: Me, Myself, and I"]}, {"cards": ["Multiple Man: You, Myself, and I"]}, True),
        ({"sum": "2 × 2 + 2 acceleration"}, {"sum": "2 × 2 + 3 acceleration"}, True),
        ({"text": "Shuffle the encounter deck"}, {"text": "Shuffle it well"}, False),
        ({"text": "Shuffle the encounter deck"}, {"text": ""}, True),
        ({"total": 1}, {"total": 1, "more": 2}, False),
        ({"total": 1}, {"more": 2}, True),
        ([{"id": "a", "rule": "r"}], [{"id": "b", "rule": "r"}, {"id": "a", "rule": "r"}], False),
        ([{"id": "a", "rule": "r"}], [{"id": "b", "rule": "r"}], True),
    ],
)
def test_only_sentences_may_change(old, new, noticed):
    assert bool(list(differences(old, new))) == noticed
