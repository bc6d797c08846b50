import pytest

from tests.games.united.playing import Game


@pytest.fixture
def game(script):
    return Game(script)
