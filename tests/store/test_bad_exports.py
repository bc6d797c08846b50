import json
from random import Random

import pytest

from assistant.core.library import Library
from assistant.core.referee import move_of
from assistant.core.refusal import Refusal
from assistant.games import GAMES
from assistant.store.history.played import History
from assistant.store.store import Store
from assistant.store.transfer.importing import import_file
from assistant.ui.when import moment
from tests.store.laptop import content, edited
from tests.store.mutation import with_a_changed_value, with_changed_bytes

EXPANSIONS = [expansion.id for listing in GAMES for expansion in listing.expansions]


def refused(laptop, path, cause):
    before = laptop.dump()
    with pytest.raises(Refusal, match=cause):
        laptop.take(path)
    assert (laptop.dump(), laptop.backups()) == (before, [])


FILES = {
    "empty": (b" \n", "is empty"),
    "picture": (b"\x89PNG\r\n\x1a\n\xff\xfe", "not a Table Assistant export"),
    "other JSON": (b'{"slots": {}}', "not a Table Assistant export"),
    "script": (b'{"do": "show"}\n{"do": "show"}\n', "not a Table Assistant export"),
    "backup": (b"SQLite format 3\0...", "Restore it under Settings"),
    "deep": (b'{"a":' + b"[" * 100_000 + b"]" * 100_000 + b"}", "nested more than 64"),
    "a little deep": (b'{"a":' + b"[" * 70 + b"]" * 70 + b"}", "nested more than 64"),
    "long number": (b'{"a":' + b"9" * 100_000 + b"}", "more than 40 digits"),
    "not a number": (b'{"a": NaN}', "not a usable number"),
    "twice": (b'{"tables": [], "tables": []}', "gives “tables” twice"),
    "stray comma": (b'{"format": "table-assistant-export",}', "damaged at line 1, column 3[67]"),
    "comment": (b'// ours\n{"format": "table-assistant-export"}', "other text before"),
    "newer": (b'{"format": "table-assistant-export", "version": 99, "all": "new"}', "newer Table Assistant"),
}


@pytest.mark.parametrize("kind", FILES)
def test_a_wrong_file_gets_its_cause(there, tmp_path, kind):
    (tmp_path / "file").write_bytes(FILES[kind][0])
    refused(there, tmp_path / "file", FILES[kind][1])


def test_a_missing_or_oversized_file_gets_its_cause(here, there, tmp_path, monkeypatch):
    refused(there, tmp_path / "gone.json", "no such file")
    monkeypatch.setattr("assistant.store.transfer.export_file.MOST_MEGABYTES", 0)
    refused(there, here.export(), "larger than")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_said_to_be_cut_short(here, there, encoding):
    path = here.export(here.tally(1, title="Zoë 🎲"))
    data = path.read_text("utf-8").strip().encode(encoding)
    for length in range(100, len(data), 23):
        path.write_bytes(data[:length])
        with pytest.raises(Refusal, match="cut short"):
            there.take(path)


def entry(data, index):
    return data["tables"][0]["entries"][index]


EDITS = {
    "does not know the game": lambda data: data["tables"][0].update(game="chess"),
    "move 2: This table was saved by a newer": lambda data: entry(data, 1).update(version=9),
    "move 2: .*“total” cannot be negative": lambda data: entry(data, 1).update(changes={"total": -1}),
    "move 2: .*no tally move": lambda data: entry(data, 1).update(move={"do": "fly"}),
    "move 2: .*set up by its first": lambda data: entry(data, 1).update(move={"do": "new"}),
    "move 2: It is out of order": lambda data: entry(data, 1).update(parent=2),
    "move 3: It is undone with": lambda data: entry(data, 2).update(group=1),
    "move 3: Motto": lambda data: entry(data, 2).update(changes={"facts": {"motto": 5}}),
    "“time” must be a time": lambda data: entry(data, 0).update(time="2026-02-30T00:00:00.000000+00:00"),
    "“changed” must be a time": lambda data: data["tables"][0].update(changed="0001-01-01T00:00:00.000000+00:00"),
    "“title” is longer than 80": lambda data: data["tables"][0].update(title="x" * 81),
    "“id” must be a UUID": lambda data: data["tables"][0].update(id="../x"),
    "Step 2 of its undo history": lambda data: data["tables"][0]["steps"][1].update(entry=9),
    "steps to redo": lambda data: data["tables"][0].update(redo=[1]),
    "step that it does not have": lambda data: data["tables"][0].update(step=9),
    "“clock 0” cannot be negative": lambda data: data["tables"][0].update(clock={"0": -1}),
    "same table twice": lambda data: data["tables"].append(data["tables"][0]),
    "shelf “settings”": lambda data: data["shelves"].update(settings={"zoom": 99}),
    "shelf “group”": lambda data: data["shelves"].update(group={"players": "Ana"}),
    "shelf “history”": lambda data: data["shelves"].update(history={"a": {"game": "tally"}}),
    "shelf “facts/tally”: Motto": lambda data: data["shelves"].update({"facts/tally": {"motto": []}}),
}


@pytest.mark.parametrize("cause", EDITS)
def test_what_no_screen_could_trust_is_refused(here, there, cause):
    here.tally(1, 2), here.tally(3), there.tally(4)
    refused(there, edited(here.export(), EDITS[cause]), cause)


def test_a_plausible_change_is_caught_by_the_checksum(here, there):
    path = here.export(here.tally(3))
    path.write_bytes(path.read_bytes().replace(b'"total":3', b'"total":2'))
    refused(there, path, "checksum")


def use_everything(store):
    library = Library(store, GAMES)
    assert not History(store).read().unreadable
    for table in map(library.open, store.ids()):
        assert moment(table.row.changed)
        assert all(move_of(table.game, entry) and moment(entry.time) for entry in store.whole(table.id).entries)
        while table.redo_label:
            table.redo()
        while table.undo_label:
            table.undo()


def mutate_exports(original, rng, rounds):
    """With its checksum a spoilt file is refused or read right. Without, it is refused or wholly usable."""
    path, right = original.export(), content(original.store)
    data, refusals = path.read_bytes(), 0
    unsummed = {key: value for key, value in json.loads(data).items() if key != "checksum"}
    for turn in range(rounds):
        spoilt = with_changed_bytes(rng, data) if turn % 2 else json.dumps(with_a_changed_value(rng, unsummed)).encode()
        path.write_bytes(spoilt)
        with Store(None) as store:
            try:
                import_file(store, GAMES, path)
            except Refusal as refusal:
                assert refusal.message.encode().endswith((b".", b"?"))
                assert content(store) == ([], {})
                refusals += 1
            else:
                if turn % 2:
                    assert content(store) == right
                else:
                    use_everything(store)
    return refusals


@pytest.mark.parametrize("expansion", EXPANSIONS)
def test_mutated_exports(laptop, expansion):
    original = laptop("original", GAMES)
    original.library.example(expansion).undo()
    assert mutate_exports(original, Random(expansion), rounds=16) > 5
