import pytest

from tests.support.driver import Driver
from tests.support.live_screens import LISTING


@pytest.fixture
def live(qtbot, tmp_path):
    """The real window on a tiny live table that has a Do now area."""
    driver = Driver(tmp_path / "data", [LISTING])
    driver.load({"do": "new", "game": "tally"})
    yield driver
    driver.close()
