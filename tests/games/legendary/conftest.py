from functools import partial

import pytest

from tests.games.legendary.playing import Game


@pytest.fixture
def new(script):
    return partial(Game, script)


@pytest.fixture
def game(new):
    return new()
