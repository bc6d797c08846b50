"""A file of the facts that one group entered for a game, for another group to read."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from assistant.core.corrections import checked
from assistant.core.game import Fact
from assistant.core.listing import Listing
from assistant.core.refusal import Refusal
from assistant.store.files import explaining, read_whole, whole_file
from assistant.store.json_text import parsed

FORMAT = "table-assistant-facts"
VERSION = 1
_MOST_BYTES = 2 * 10**6
_FOREIGN = "This is not a file of facts from Table Assistant."


class FactsFile(NamedTuple):
    listing: Listing
    facts: dict[str, Any]
    """Each one checked, and as the store keeps it."""
    unknown: tuple[str, ...]
    """The keys that this version of the game does not use."""


def described(listing: Listing, key: str) -> Fact[Any] | None:
    return next((fact for game in listing.games.values() if (fact := game().fact(key))), None)


def write_facts(path: Path, family: str, facts: Mapping[str, Any]) -> None:
    data = {"format": FORMAT, "version": VERSION, "game": family, "facts": dict(sorted(facts.items()))}
    with explaining(f"{path.name} cannot be saved"), whole_file(path) as partial:
        partial.write_text(json.dumps(data, ensure_ascii=False, indent=1) + "\n", "utf-8")


def _json(path: Path) -> Any:
    data = read_whole(path, _MOST_BYTES, f"{_FOREIGN} It is larger than {_MOST_BYTES // 10**6} MB.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        ours = FORMAT.encode() in data
        raise Refusal("This file was saved as something other than UTF-8 or UTF-16." if ours else _FOREIGN) from error
    try:
        return parsed(text, "This file")
    except json.JSONDecodeError as error:
        damaged = f"This file is damaged or cut short at line {error.lineno}, column {error.colno}: it is not JSON."
        raise Refusal(damaged if FORMAT in text else _FOREIGN) from error


def read_facts(path: Path, listings: Sequence[Listing]) -> FactsFile:
    """Refuses the whole file if any fact in it cannot be used."""
    data = _json(path)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refusal(_FOREIGN)
    version, facts = data.get("version"), data.get("facts")
    if type(version) is not int or not isinstance(facts, dict):
        raise Refusal("This file is damaged: it needs a whole number as its “version”, and its “facts”.")
    if version > VERSION:
        raise Refusal("This file comes from a newer Table Assistant. Update the app to read it.")
    listing = next((each for each in listings if each.id == data.get("game")), None)
    if listing is None:
        raise Refusal(f"This file is for “{str(data.get('game'))[:40]}”, which is not one of this app's games.")
    known = {key: checked(fact, value) for key, value in facts.items() if (fact := described(listing, key))}
    return FactsFile(listing, known, tuple(key for key in facts if key not in known))
