"""Checking the shelves that come with an export of everything."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from assistant.core.corrections import checked_facts
from assistant.core.game import Plain
from assistant.core.library import Library
from assistant.core.model import Name
from assistant.core.refusal import Refusal
from assistant.store.history.amending import AMENDED, MERGED, Amendment
from assistant.store.history.played import Added
from assistant.store.packing import text
from assistant.store.transfer.vetting import within

Names = Annotated[list[Name], Field(max_length=1000)]


def vet_shelves(library: Library, shelves: Mapping[str, Plain]) -> None:
    listings = {f"facts/{listing.id}": listing for listing in library.listings}
    for name, values in shelves.items():
        with within(f"The shelf “{name[:40]}”"):
            if any(value is None or not key.isprintable() or len(key) > 2000 for key, value in values.items()):
                raise Refusal("It has an entry without a value, or without a usable name.")
            if name in listings:
                for game in listings[name].games.values():
                    checked_facts(game(), values)
            elif name == "group":
                TypeAdapter(dict[str, Names]).validate_python(values, strict=True)
            elif name == "history":
                _vet_history(values)
            elif name == AMENDED:
                TypeAdapter(dict[str, Amendment]).validate_json(text(values), strict=True)
            elif name == MERGED:
                TypeAdapter(dict[Name, Name]).validate_python(values, strict=True)
            else:
                raise Refusal("This Table Assistant does not know it. Update the app to import this file.")


def sound_shelves(library: Library, shelves: Mapping[str, Plain]) -> dict[str, Plain]:
    """The shelves without the values that an import would refuse. A library without games cannot judge facts."""

    def passes(name: str, values: Plain) -> bool:
        if not library.listings and name.startswith("facts/"):
            return None not in values.values()
        try:
            vet_shelves(library, {name: values})
        except Refusal:
            return False
        return True

    return {
        name: values if passes(name, values) else {key: one for key, one in values.items() if passes(name, {key: one})}
        for name, values in shelves.items()
        if passes(name, {})
    }


def _vet_history(games: Mapping[str, Any]) -> None:
    for game in games.values():
        Added.model_validate_json(text(game), strict=True)
