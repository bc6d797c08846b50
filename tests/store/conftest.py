import pytest

from tests.store.laptop import Laptop


@pytest.fixture
def laptop(tmp_path):
    """Opens a data folder by name. The same name twice is two programs on one file."""
    opened = []

    def make(name, *listings):
        opened.append(Laptop(tmp_path / name, *listings))
        return opened[-1]

    yield make
    for each in opened:
        each.store.close()


@pytest.fixture
def here(laptop):
    return laptop("here #1 100%")


@pytest.fixture
def there(laptop):
    return laptop("there")
