"""What players stored with any release opens whole in this one."""

import json
import shutil

import pytest

from assistant.core.library import Library
from assistant.core.referee import move_of, state_of
from assistant.core.version import version
from assistant.games import GAMES
from assistant.store.folders import STORE_FILE
from assistant.store.store import Store
from assistant.store.transfer.importing import import_file
from tests.frozen.freeze import EXPECTED, EXPORT, FROZEN, kept, seen, versions
from tests.support.worked import assert_holds

RELEASES = {path.parent.name: json.loads(path.read_bytes()) for path in sorted(FROZEN.glob(f"*/{EXPECTED}"))}


def unworded(view):
    """A sentence in a view may be put better later. Numbers, ids and names may not change."""
    if isinstance(view, dict):
        return {key: unworded(value) for key, value in view.items()}
    if isinstance(view, list):
        return [unworded(each) for each in view]
    return "a sentence" if isinstance(view, str) and len(view.split()) > 4 else view


def comparable(shown):
    return {key: unworded(value) if key.startswith("view") else value for key, value in shown.items()}


def assert_whole(store, expected):
    library = Library(store, GAMES)
    assert store.ids() == list(expected["tables"])
    assert_holds(expected["shelves"], kept(store), "shelves")
    for table, shown in expected["tables"].items():
        assert_holds(comparable(shown), comparable(seen(library, table)), shown["name"])


@pytest.mark.parametrize("release", RELEASES)
def test_its_store_opens_whole(release, tmp_path):
    shutil.copyfile(FROZEN / release / STORE_FILE, tmp_path / STORE_FILE)
    with Store(tmp_path) as store:
        store.database.read("PRAGMA synchronous = OFF")
        assert_whole(store, RELEASES[release])
        for table in map(store.whole, store.ids()):
            game = Library(store, GAMES).game(table.row.game)
            assert all(state_of(game, entry) and move_of(game, entry) for entry in table.entries)


@pytest.mark.parametrize("release", RELEASES)
def test_its_export_imports_whole(release, store):
    import_file(store, GAMES, FROZEN / release / EXPORT)
    assert_whole(store, RELEASES[release])


def unfrozen(today, frozen):
    """The versions that a migration starts from, and of which no file is kept."""
    return [
        (name, start)
        for name, latest in today.items()
        for start in range(0 if name.startswith("game ") else 1, latest)
        if not any(each.get(name) == start for each in frozen)
    ]


def test_every_migration_has_a_frozen_predecessor():
    assert unfrozen(versions(), [release["versions"] for release in RELEASES.values()]) == []


def test_a_migration_without_one_is_noticed():
    frozen = [{"store": 1, "game a": 0}]
    assert unfrozen({"store": 3, "game a": 1, "game b": 1}, frozen) == [("store", 2), ("game b", 0)]


def test_this_version_is_frozen_with_every_game():
    assert version() in RELEASES, "run: python -m tests.frozen.freeze"
    tables = json.loads((FROZEN / version() / EXPORT).read_bytes())["tables"]
    assert {table["game"] for table in tables} == {game for listing in GAMES for game in listing.games}
