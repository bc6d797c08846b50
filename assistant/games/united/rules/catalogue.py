"""The names and numbers that ship with the app, from each box's folder in `resources/united`."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Literal, NamedTuple

from assistant.core.moved import answer_moved_names
from assistant.core.resources import read_json, resource
from assistant.core.words import folded

Part = Literal["heroes", "villains", "locations"]
_PARTS: tuple[Part, ...] = ("heroes", "villains", "locations")


class ThreatCard(NamedTuple):
    name: str
    clear: str = ""
    text: str = ""
    bam: bool = False
    arrival: bool = False
    """It acts when the villain stops at its Location."""
    rule: str = "threats"
    fact: str = ""
    """For a Threat that is not the villain's own, the key under which the players enter its effect."""


def _files(name: str) -> list[Any]:
    """The contents of this file in every box that has one."""
    return [read_json("united", path.parent.name, name) for path in sorted(resource("united").glob(f"*/{name}"))]


@cache
def _box_files() -> list[dict[str, Any]]:
    return sorted(_files("box.json"), key=lambda box: box["order"])


@cache
def boxes() -> dict[str, dict[Part, list[str]]]:
    return {box["name"]: {part: box[part] for part in _PARTS} for box in _box_files()}


@cache
def box_names() -> dict[str, str]:
    """Each box's name, by the name of its folder."""
    folders = sorted(path.parent.name for path in resource("united").glob("*/box.json"))
    return {folder: read_json("united", folder, "box.json")["name"] for folder in folders}


@cache
def marked(mark: Literal["plural", "never_drawn"]) -> frozenset[str]:
    """The villains whose name is a plural, or the Locations that belong to one villain's game alone."""
    return frozenset(name for box in _box_files() for name in box.get(mark, ()))


def names(part: Part, owned: Iterable[str] = ()) -> list[str]:
    """Every hero, villain or Location in these boxes; in all boxes if none is named."""
    wanted = {folded(box) for box in owned}
    chosen = [box for name, box in boxes().items() if not wanted or folded(name) in wanted]
    return sorted({name for box in chosen for name in box[part]}, key=folded)


@cache
def _spellings(part: Part) -> dict[str, str]:
    return {folded(name): name for name in names(part)}


def spelled(part: Part, name: str) -> str:
    """The catalogue's spelling of a name. One that it lacks stays as typed."""
    return _spellings(part).get(folded(name), name)


@cache
def _labels() -> tuple[str, ...]:
    return tuple(box["label"] for box in _box_files() if "label" in box)


def short(villain: str) -> str:
    """A villain's name as printed, without the label that tells it from a namesake."""
    for label in _labels():
        villain = villain.removesuffix(label)
    return villain


def called(villain: str) -> str:
    """A villain's name in the middle of a sentence."""
    return f"the {short(villain)}" if villain in marked("plural") else short(villain)


@cache
def _dashboards(content: int) -> dict[str, dict[str, Any]]:
    """A villain may have several entries. A table knows the latest that its content number reaches."""
    entries = sorted((entry for box in _files("villains.json") for entry in box), key=lambda entry: entry["since"])
    return {entry["name"]: entry for entry in entries if entry["since"] <= content}


@cache
def health(content: int = 0) -> dict[str, dict[str, int]]:
    """Health by villain and number of heroes."""
    return {name: entry["health"] for name, entry in _dashboards(content).items() if "health" in entry}


@cache
def _lines(content: int) -> dict[str, dict[str, Any]]:
    return {
        name: {key: value for key, value in entry.items() if key not in ("name", "since", "health")}
        for name, entry in _dashboards(content).items()
    }


def dashboard(villain: str, content: int = 0) -> dict[str, Any]:
    return _lines(content).get(villain, {})


def special(villain: str, *, versus: bool, content: int = 0) -> str:
    known = dashboard(villain, content)
    return str((versus and known.get("special_in_teams")) or known.get("special", ""))


def threat_cards(villain: str, content: int = 0) -> tuple[ThreatCard, ...]:
    """A villain's Threats, one entry a copy; empty if they are not known."""
    return tuple(
        ThreatCard(card["name"], card["clear"], card["text"], card.get("bam", False), card.get("arrival", False))
        for card in dashboard(villain, content).get("threats", ())
        for _ in range(card["copies"])
    )


answer_moved_names(__name__)
