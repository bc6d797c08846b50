"""Drawing a whole game night from the group's boxes, preferring what has not been beaten."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from assistant.core.content import NEWEST
from assistant.core.words import find, folded
from assistant.games.united.rules import catalogue, challenges, placing, solo
from assistant.games.united.rules.battle import RING, Mode

_T = TypeVar("_T")


class Night(NamedTuple):
    villain: str
    heroes: tuple[str, ...]
    locations: tuple[str, ...]
    mode: Mode
    challenges: tuple[str, ...]


class Victory(NamedTuple):
    """A game that the heroes have won, as History has it."""

    villain: str
    heroes: tuple[str, ...]
    mode: Mode
    difficulty: str
    """Its basic Challenge, if it had one."""


def _rarest(options: Iterable[_T], wins: Callable[[_T], int | tuple[int, bool]], rng: Random) -> list[_T]:
    """The options with the fewest wins first, and equals in a random order."""
    shuffled = list(options)
    rng.shuffle(shuffled)
    return sorted(shuffled, key=wins)


def _same_character(villain: str, hero: str) -> bool:
    return catalogue.anti_hero(villain, hero) or folded(catalogue.short(villain)) == folded(hero)


def _has_super_villain_mode(villain: str) -> bool:
    return catalogue.dashboard(villain, NEWEST).get("super_villain") != {}


def _modes(villain: str, players: int, boxes: Sequence[str]) -> list[Mode]:
    """The modes that so many players can play, with the boxes that hold their cards."""
    if players == 1:
        return ["solo"]
    owned = catalogue.modes_in(boxes)
    modes: list[Mode] = ["standard"]
    if players >= 3 and "super-villain" in owned and _has_super_villain_mode(villain):
        modes.append("super-villain")
    if players == 4 and "team-vs-team" in owned:
        modes.append("team-vs-team")
    return modes


def _villains(now: Night, locked: Collection[str], boxes: Sequence[str]) -> list[str]:
    pool = catalogue.names("villains", boxes)
    if "heroes" in locked:
        pool = [name for name in pool if not any(_same_character(name, hero) for hero in now.heroes)]
    if "mode" in locked and now.mode == "super-villain":
        pool = [name for name in pool if _has_super_villain_mode(name)]
    if "locations" in locked and len(now.locations) == RING:
        pool = [name for name in pool if {*placing.required(catalogue.dashboard(name, NEWEST))} <= {*now.locations}]
    return pool or [now.villain]


def _hero_count(mode: Mode, players: int, now: int) -> int:
    if mode == "solo":
        return solo.HEROES
    if not players:
        return max(2, now)
    return max(2, players - 1 if mode == "super-villain" else players)


def draw(
    now: Night, locked: Collection[str], boxes: Sequence[str], players: int, won: Sequence[Victory], rng: Random
) -> Night:
    """`locked` names the fields of `now` that stay. `players` is 0 if nobody is named."""
    night, beaten = now, Counter(folded(each.villain) for each in won)
    if "villain" not in locked:
        villain = _rarest(_villains(now, locked, boxes), lambda name: (beaten[folded(name)], name == now.villain), rng)
        night = night._replace(villain=villain[0])
    against = [each for each in won if folded(each.villain) == folded(night.villain)]
    if "mode" not in locked:
        modes = _modes(night.villain, players, boxes)
        if "heroes" in locked:
            seats = {"solo": solo.HEROES, "super-villain": players - 1, "team-vs-team": players}
            modes = [mode for mode in modes if seats.get(mode, len(now.heroes)) == len(now.heroes)]
        if "challenges" in locked:
            modes = [mode for mode in modes if not any(challenges.why_not(c, mode, False) for c in now.challenges)]
        by_mode = Counter(each.mode for each in against)
        night = night._replace(mode=_rarest(modes or [now.mode], lambda mode: by_mode[mode], rng)[0])
    if "challenges" not in locked:
        # Any other Challenge needs cards that the app cannot tell the group owns.
        basic = [name for name, each in challenges.known().items() if each.basic]
        by_difficulty = Counter(each.difficulty if each.difficulty in basic else "" for each in against)
        challenge = _rarest(["", *basic], lambda name: by_difficulty[name], rng)[0]
        night = night._replace(challenges=(challenge,) if challenge else ())
    if "heroes" not in locked:
        count = _hero_count(night.mode, players, len(now.heroes))
        wins = Counter(folded(hero) for each in won for hero in each.heroes)
        owned, every = (
            [hero for hero in catalogue.names("heroes", among) if not _same_character(night.villain, hero)]
            for among in (boxes, ())
        )
        pool = owned if len(owned) >= count else every
        night = night._replace(heroes=tuple(_rarest(pool, lambda name: wins[folded(name)], rng)[:count]))
    if "locations" not in locked:
        night = night._replace(locations=tuple(filled([], night.villain, tuple(boxes), rng)))
    return night


def filled(places: Sequence[str], villain: str, boxes: tuple[str, ...], rng: Random) -> list[str]:
    """Six Locations: those named stay in their places, and the villain's own come before any that are drawn."""
    dashboard, named = catalogue.dashboard(villain, NEWEST), [name for name in places if name]
    needed = placing.with_required(named, dashboard)
    pool = [name for name in placing.drawable_locations(boxes, needed) if not find(name, needed)]
    new = [*needed[len(named) :], *rng.sample(pool, RING - len(needed))]
    rng.shuffle(new)
    return placing.facing([name or new.pop() for name in [*places, *[""] * RING][:RING]], dashboard)
