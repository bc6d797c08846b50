import os

os.environ["QT_QPA_PLATFORM"] = os.environ.get("TABLE_ASSISTANT_TEST_PLATFORM", "offscreen")
os.environ["QT_STYLE_OVERRIDE"] = "fusion"

import pytest
from hypothesis import HealthCheck, settings

from assistant.cli.script import Script
from assistant.core.library import Library
from assistant.games import GAMES
from assistant.store.store import Store

settings.register_profile(
    "quick", max_examples=25, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test can reach a player's real data."""
    monkeypatch.setenv("TABLE_ASSISTANT_DATA", str(tmp_path / "default-data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def store():
    with Store(None) as store:
        yield store


@pytest.fixture
def library(store):
    return Library(store, GAMES)


@pytest.fixture
def script(library):
    return Script(library)


def _driven(folder, *listings):
    from tests.support.driver import Driver

    driver = Driver(folder, *listings)
    yield driver
    driver.close()


@pytest.fixture
def app(qtbot, tmp_path):
    """The real window on Home, at 1280x640, with an empty data folder."""
    yield from _driven(tmp_path / "data")


@pytest.fixture
def tally_app(qtbot, tmp_path):
    """The same with the tiny game alone."""
    from tests.support.tally import LISTING

    yield from _driven(tmp_path / "data", [LISTING])
