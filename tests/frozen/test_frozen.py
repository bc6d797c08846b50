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
from tests.released.corrections import unexplained
from tests.support.worked import assert_holds

RELEASES = {path.parent.name: json.loads(path.read_bytes()) for path in sorted(FROZEN.glob(f"*/{EXPECTED}"))}


def assert_whole(store, release):
    library, expected = Library(store, GAMES), RELEASES[release]
    assert store.ids() == list(expected["tables"])
    assert_holds(expected["shelves"], kept(store), "shelves")
    for table, shown in expected["tables"].items():
        today, family = seen(library, table), library.listing_of(store.row(table).game).id
        for key, value in shown.items():
            if key.startswith("view"):
                assert unexplained(release, family, value, today[key]) == [], f"{shown['name']}: {key}"
            else:
                assert today[key] == value, f"{shown['name']}: {key}"


@pytest.mark.parametrize("release", RELEASES)
def test_its_store_opens_whole(release, tmp_path):
    shutil.copyfile(FROZEN / release / STORE_FILE, tmp_path / STORE_FILE)
    with Store(tmp_path) as store:
        store.database.read("PRAGMA synchronous = OFF")
        assert_whole(store, release)
        for table in map(store.whole, store.ids()):
            game = Library(store, GAMES).game(table.row.game)
            assert all(state_of(game, entry) and move_of(game, entry) for entry in table.entries)


@pytest.mark.parametrize("release", RELEASES)
def test_its_export_imports_whole(release, store):
    import_file(store, GAMES, FROZEN / release / EXPORT)
    assert_whole(store, release)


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


@pytest.mark.parametrize("release", RELEASES)
def test_a_release_is_frozen_with_every_game_that_it_had(release):
    tables = json.loads((FROZEN / release / EXPORT).read_bytes())["tables"]
    games = {name.removeprefix("game ") for name in RELEASES[release]["versions"] if name.startswith("game ")}
    assert {table["game"] for table in tables} == games


def test_this_version_is_frozen_with_every_game():
    assert version() in RELEASES, "run: python -m tests.frozen.freeze"
    assert RELEASES[version()]["versions"] == versions(), "run: python -m tests.frozen.freeze --replace"
