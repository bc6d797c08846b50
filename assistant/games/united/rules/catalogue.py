"""The names and numbers that ship with the app, from each box's folder in `resources/united`."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from assistant.core.moved import answer_moved_names
from assistant.core.resources import read_json, resource
from assistant.core.words import folded
from assistant.games.united.rules.effects import Effect, all_said, effects_of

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
    effects: tuple[Effect, ...] = ()
    """Its BAM!, where that is more than 1 damage to each hero at its Location."""
    henchman: bool = False
    health: tuple[int, ...] = (0, 0, 0)
    """A Henchman's, against 2, 3 and 4 heroes; 0 where it is not known."""
    shields: str = ""
    """Where it keeps the villain from damage: "here", "near" or "always". It may instead do so "partly", or
    keep the villain "from-defeat"."""
    turn_start: bool = False
    """It acts, or may act, on a hero who begins a turn at its Location, wherever they then go."""

    def health_against(self, heroes: int) -> int:
        return self.health[_printed_count(heroes) - 2]


def _printed_count(heroes: int) -> int:
    """Cards print numbers for 2, 3 and 4 heroes. The nearest of those stands in for any other count."""
    return min(4, max(2, heroes))


@cache
def _by_folder() -> dict[str, dict[str, Any]]:
    folders = sorted(path.parent.name for path in resource("united").glob("*/box.json"))
    return {folder: read_json("united", folder, "box.json") for folder in folders}


@cache
def _box_files() -> list[dict[str, Any]]:
    return sorted(_by_folder().values(), key=lambda box: box["order"])


@cache
def boxes() -> dict[str, dict[Part, list[str]]]:
    return {box["name"]: {part: box[part] for part in _PARTS} for box in _box_files()}


@cache
def box_names() -> dict[str, str]:
    """Each box's name, by the name of its folder."""
    return {folder: box["name"] for folder, box in _by_folder().items()}


@cache
def marked(mark: Literal["plural", "never_drawn"]) -> frozenset[str]:
    """The villains whose name is a plural, or the Locations that belong to one villain's game alone."""
    return frozenset(name for box in _box_files() for name in box.get(mark, ()))


def core_boxes() -> tuple[str, ...]:
    return tuple(box["name"] for box in _box_files() if box.get("core"))


def modes_in(owned: Sequence[str]) -> set[str]:
    """The further modes whose cards are in these boxes; in all boxes if none is named."""
    return {mode for box in _box_files() if not owned or box["name"] in owned for mode in box.get("modes", ())}


def names(part: Part, owned: Iterable[str] = ()) -> list[str]:
    """Every hero, villain or Location in these boxes; in all boxes if none is named."""
    return list(_names(part, frozenset(map(folded, owned))))


@lru_cache(maxsize=32)
def _names(part: Part, owned: frozenset[str]) -> tuple[str, ...]:
    """A set-up form asks for these several times at each typed key."""
    chosen = [box for name, box in boxes().items() if not owned or folded(name) in owned]
    return tuple(sorted({name for box in chosen for name in box[part]}, key=folded))


@cache
def homes(part: Part) -> dict[str, list[str]]:
    """The boxes that hold each hero, villain or Location."""
    found: dict[str, list[str]] = {}
    for box, contents in boxes().items():
        for name in contents[part]:
            found.setdefault(name, []).append(box)
    return found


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


def unbracketed(name: str) -> str:
    """A name without the brackets that tell it from its other versions."""
    return name.partition(" (")[0]


def as_printed(part: Part, name: str, at_the_table: Iterable[str]) -> str:
    """A card's name without its brackets, unless another version is at the table too. A typed name stays whole."""
    printed = unbracketed(name)
    if printed == name or folded(name) not in _spellings(part):
        return name
    namesakes = [each for each in at_the_table if folded(unbracketed(each)) == folded(printed)]
    return printed if namesakes == [name] else name


def called(villain: str) -> str:
    """A villain's name in the middle of a sentence."""
    return f"the {short(villain)}" if villain in marked("plural") else short(villain)


@cache
def _box_facts(box: str, part: Part) -> list[dict[str, Any]]:
    folder = next(folder for folder, name in box_names().items() if name == box)
    if not resource("united", folder, f"{part}.json").exists():
        return []
    return list(read_json("united", folder, f"{part}.json"))


def entries(part: Part, name: str) -> list[dict[str, Any]]:
    """What is known of a villain or a Location, the latest first. Only the files of its own boxes are read."""
    found = [entry for box in homes(part).get(name, ()) for entry in _box_facts(box, part) if entry["name"] == name]
    return sorted(found, key=lambda entry: -entry["since"])


def for_heroes(number: int | dict[str, int] | None, heroes: int) -> int:
    """A printed number, which may depend on the number of heroes; 0 for none."""
    return number[str(_printed_count(heroes))] if isinstance(number, dict) else number or 0


@cache
def health(content: int = 0) -> dict[str, dict[str, int]]:
    """Health by villain and number of heroes."""
    return {name: known for name in names("villains") if (known := dashboard(name, content).get("health"))}


def _as_line(part: str, effects: tuple[Effect, ...]) -> str:
    text = all_said(effects, "here" if part == "bam" else "there")
    return f"No BAM! {text}" if part == "ko" and all(each.gives != "bam" for each in effects) else text


@lru_cache(maxsize=512)
def dashboard(villain: str, content: int = 0) -> dict[str, Any]:
    """The latest entry that this content number reaches. A line that is a list of effects is put into words."""
    entry = next((each for each in entries("villains", villain) if each["since"] <= content), {})
    known = {key: value for key, value in entry.items() if key not in ("name", "since")}
    if effects := {part: known[part] for part in ("bam", "overflow", "ko") if isinstance(known.get(part), list)}:
        known |= {"effects": effects, **{part: _as_line(part, effects_of(each)) for part, each in effects.items()}}
    return known


def source(known: dict[str, Any], part: str) -> str:
    """What a line of this dashboard rests on: "sheet", "agreed" (two fan readings) or "unchecked" (one)."""
    if "readings" in known:
        return "agreed" if known["readings"] > 1 else "unchecked"
    return "unchecked" if part in known.get("unchecked", ()) else "sheet"


def anti_hero(villain: str, hero: str) -> bool:
    """Whether one box has this hero as this villain too, or as one of its figures."""
    if hero != villain and hero not in re.split(r", | & ", villain):
        return False
    return any(villain in box["villains"] and hero in box["heroes"] for box in boxes().values())


def special(villain: str, *, versus: bool, content: int = 0) -> str:
    known = dashboard(villain, content)
    return str((versus and known.get("special_in_teams")) or known.get("special", ""))


def _threat_card(card: dict[str, Any]) -> ThreatCard:
    effects = effects_of(card["bam"]) if isinstance(card.get("bam"), list) else ()
    return ThreatCard(
        card["name"],
        card.get("clear", ""),
        " ".join(filter(None, (f"BAM! {all_said(effects)}" if effects else "", card.get("text")))),
        bool(card.get("bam")),
        card.get("arrival", False),
        effects=effects,
        henchman=card.get("henchman", False),
        health=tuple(for_heroes(card.get("health"), heroes) for heroes in (2, 3, 4)),
        shields=card.get("shields", ""),
        turn_start=card.get("turn_start", False),
    )


@lru_cache(maxsize=512)
def threat_cards(villain: str, content: int = 0) -> tuple[ThreatCard, ...]:
    """A villain's Threats, one entry a copy; empty if they are not known."""
    cards = dashboard(villain, content).get("threats", ())
    return tuple(_threat_card(card) for card in cards for _ in range(card["copies"]))


answer_moved_names(__name__)
