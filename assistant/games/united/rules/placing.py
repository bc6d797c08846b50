"""Choosing the six Locations, with any that the villain's dashboard asks for."""

from collections.abc import Sequence
from typing import Any

from assistant.core.words import find
from assistant.games.united.rules import catalogue
from assistant.games.united.rules.battle import RING, opposite


def drawable_locations(boxes: tuple[str, ...], chosen: list[str]) -> list[str]:
    """The Locations of these boxes that can fill the ring; of all boxes, if they hold too few."""
    barred = {*chosen, *catalogue.marked("never_drawn")}
    owned = [name for name in catalogue.names("locations", boxes) if name not in barred]
    if len(owned) + len(chosen) >= RING:
        return owned
    return [name for name in catalogue.names("locations") if name not in barred]


def required(dashboard: dict[str, Any]) -> list[str]:
    """The Locations that this villain's game must have."""
    starts = [dashboard[key] for key in ("lair", "heroes_start") if key in dashboard]
    return [*starts, *dashboard.get("locations", ())]


def with_required(chosen: Sequence[str], dashboard: dict[str, Any]) -> list[str]:
    """The chosen Locations, and as many of the villain's own as there is room for."""
    return [*chosen, *(name for name in required(dashboard) if not find(name, chosen))][:RING]


def facing(ring: Sequence[str], dashboard: dict[str, Any]) -> list[str]:
    """The ring, with the heroes' own start swapped to lie opposite the villain's."""
    places = list(ring)
    if dashboard.get("lair") in places and dashboard.get("heroes_start") in places:
        now, due = places.index(dashboard["heroes_start"]), opposite(places.index(dashboard["lair"]))
        places[now], places[due] = places[due], places[now]
    return places
