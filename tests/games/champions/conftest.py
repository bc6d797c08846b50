import pytest

from tests.games.champions.playing import Group


@pytest.fixture
def group(script):
    return Group(script)
