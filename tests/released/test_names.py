"""Every public name of a release still imports, and takes the arguments that it took."""

import json
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from tests.released.names import parameters

RELEASES = sorted(Path(__file__).parent.glob("*/names.json"))
_BY_PLACE = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_BY_NAME = ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")


def broken_calls(old, new):
    """The ways in which a call that fitted the old parameters no longer fits."""
    kinds = {kind for _, kind, _ in new}
    now = {name: (place, kind, needed) for place, (name, kind, needed) in enumerate(new)}
    for place, (name, kind, needed) in enumerate(old):
        if kind.startswith("VAR_"):
            if kind not in kinds:
                yield f"no longer takes *{name}"
        elif name not in now:
            if kind != "KEYWORD_ONLY" or "VAR_KEYWORD" not in kinds:
                yield f"no longer takes {name}"
        elif kind in _BY_PLACE and (now[name][0] != place or now[name][1] not in _BY_PLACE):
            yield f"takes {name} in another place"
        elif kind in _BY_NAME and now[name][1] not in _BY_NAME:
            yield f"no longer takes {name} by name"
        elif now[name][2] and not needed:
            yield f"now needs {name}"
    before = {name for name, _, _ in old}
    yield from (f"now needs {n}" for n, kind, needed in new if needed and n not in before and "VAR_" not in kind)


def faults(name, old):
    module, _, path = name.partition(":")
    try:
        thing = reduce(getattr, filter(None, path.split(".")), import_module(module))
    except (ImportError, AttributeError) as error:
        return [f"{name} is gone ({error})"]
    if old is None:
        return []
    new = parameters(thing)
    return [f"{name} {how}" for how in (["cannot be called"] if new is None else broken_calls(old, new))]


@pytest.mark.parametrize("part", ["games.champions", "games.legendary", "games.united", "shell"])
@pytest.mark.parametrize("record", RELEASES, ids=lambda path: path.parent.name)
def test_its_names_import_and_take_their_parameters(record, part):
    names = json.loads(record.read_bytes())
    if part == "shell":
        mine = [name for name in names if not name.startswith("assistant.games.")]
    else:
        mine = [name for name in names if name.startswith(f"assistant.{part}")]
    assert mine
    found = [fault for name in mine for fault in faults(name, names[name])]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("today", "fault"),
    [
        (lambda a, b=1, *, c=2, d=3: 0, []),
        (lambda a, *, c=2: 0, ["no longer takes b"]),
        (lambda a, x=0, b=1, *, c=2: 0, ["takes b in another place"]),
        (lambda a, b, *, c=2: 0, ["now needs b"]),
        (lambda a, b=1, *, c=2, d: 0, ["now needs d"]),
    ],
)
def test_a_changed_signature_is_noticed(today, fault):
    assert list(broken_calls(parameters(lambda a, b=1, *, c=2: 0), parameters(today))) == fault


def test_a_lost_name_is_noticed():
    assert "is gone" in faults("assistant.core.table:Table.lost", None)[0]
    assert "is gone" in faults("assistant.core.lost", None)[0]
