import logging
import os
import sys
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = os.environ.get("TABLE_ASSISTANT_TEST_PLATFORM", "offscreen")
os.environ["QT_STYLE_OVERRIDE"] = "fusion"
if sys.platform == "win32":  # There, the offscreen platform reads fonts from one folder, and warns if it is missing.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(__file__).parent.parent / "resources" / "fonts"))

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


class _Raiser(logging.Handler):
    def emit(self, record):
        raise record.exc_info[1]


@pytest.fixture(autouse=True)
def page_failures(monkeypatch):
    """A page that fails would give way to Home. In a test it raises, unless the test clears this list."""
    handlers = [_Raiser()]
    monkeypatch.setattr(logging.getLogger("assistant.ui.fallback"), "handlers", handlers)
    return handlers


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
