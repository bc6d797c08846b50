"""The names and numbers that ship with the app."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Literal, NamedTuple

from assistant.core.resources import read_json
from assistant.core.words import folded

Part = Literal["heroes", "villains", "locations"]

CAMP_HAMMOND = "Camp Hammond"
_LABELS = (" (Phoenix Five)", " (Age of Apocalypse)")


class ThreatCard(NamedTuple):
    name: str
    clear: str = ""
    text: str = ""
    bam: bool = False
    arrival: bool = False
    """It acts when the villain stops at its Location."""


@cache
def boxes() -> dict[str, dict[Part, list[str]]]:
    return dict(read_json("united", "boxes.json"))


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


def short(villain: str) -> str:
    """A villain's name as printed, without the label that tells it from a namesake."""
    for label in _LABELS:
        villain = villain.removesuffix(label)
    return villain


def called(villain: str) -> str:
    """A villain's name in the middle of a sentence."""
    return "the Skrulls" if villain == "Skrulls" else short(villain)


@cache
def health() -> dict[str, dict[str, int]]:
    """Health by villain and number of heroes."""
    return dict(read_json("united", "health.json"))


@cache
def _dashboards() -> dict[str, dict[str, Any]]:
    return dict(read_json("united", "dashboards.json"))


def dashboard(villain: str) -> dict[str, Any]:
    return _dashboards().get(villain, {})


def special(villain: str, *, versus: bool) -> str:
    known = dashboard(villain)
    return str((versus and known.get("special_in_teams")) or known.get("special", ""))


@cache
def threat_cards(villain: str) -> tuple[ThreatCard, ...]:
    """A villain's Threats, one entry a copy; empty if they are not known."""
    return tuple(
        ThreatCard(card["name"], card["clear"], card["text"], card.get("bam", False), card.get("arrival", False))
        for card in dashboard(villain).get("threats", ())
        for _ in range(card["copies"])
    )
