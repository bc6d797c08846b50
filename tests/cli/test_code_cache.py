import builtins
from collections import namedtuple
from dataclasses import make_dataclass

import pytest

from assistant.cli import code_cache as module
from assistant.cli.code_cache import code_cache


def start(path):
    with code_cache(path):
        return (
            make_dataclass("Hero", ["name"])("Groot").name,
            namedtuple("Card", "cost")(3).cost,
            eval(compile("6 * 7", "<sum>", "eval")),
        )


def test_a_second_start_compiles_nothing_and_leaves_python_as_it_was(tmp_path, monkeypatch):
    plain = builtins.compile
    assert start(tmp_path / "cache") == ("Groot", 3, 42)
    assert builtins.compile is plain
    monkeypatch.setattr(builtins, "compile", plain)
    monkeypatch.setattr(module, "_compile", lambda *_: pytest.fail("compiled again"))
    assert start(tmp_path / "cache") == ("Groot", 3, 42)


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:40] + b"?" + data[41:]]
)
def test_a_damaged_cache_is_made_again(tmp_path, damage):
    path = tmp_path / "cache"
    start(path)
    broken = damage(path.read_bytes())
    path.write_bytes(broken)
    assert start(path) == ("Groot", 3, 42)
    assert path.read_bytes() != broken


def test_a_cache_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    assert start(tmp_path / "file" / "cache") == ("Groot", 3, 42)
