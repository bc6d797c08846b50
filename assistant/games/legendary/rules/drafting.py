"""Redrawing a set-up that has not begun, while disturbing as little of it as can be."""

from collections.abc import Mapping, Sequence
from random import randrange

from assistant.core.dice import Dice
from assistant.core.play import Play
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.boxes import boxes
from assistant.games.legendary.rules.moves import NewGame
from assistant.games.legendary.rules.setup import choices, draw

PARTS = ("mastermind", "scheme", "villain_groups", "henchmen", "heroes")
Picks = Mapping[str, Sequence[str]]
_TRIES = 40


def with_picks(request: NewGame, picks: Picks) -> NewGame:
    singles = {part: next(iter(picks.get(part, ())), None) for part in PARTS[:2]}
    return request.but(**singles, **{part: tuple(picks.get(part, ())) for part in PARTS[2:]})


def _in_place(before: Sequence[str], now: Sequence[str]) -> list[str]:
    """What stays keeps its place, and newcomers fill the gaps."""
    newcomers = [name for name in now if name not in before]
    kept = [name if name in now else newcomers.pop(0) if newcomers else "" for name in before]
    return [name for name in (*kept, *newcomers) if name]


def drawn(request: NewGame, before: Picks) -> dict[str, list[str]]:
    setup = draw(request, Play(Dice(randrange(2**32))))
    names = ([setup.mastermind], [setup.scheme], setup.villain_groups, setup.henchmen, setup.heroes)
    return {part: _in_place(before.get(part, ()), now) for part, now in zip(PARTS, names, strict=True)}


def opening(request: NewGame) -> dict[str, list[str]]:
    """The first draw shows off the expansion: one of its Masterminds, and a Veiled Scheme."""
    base = [box.name for box in boxes(request.content) if box.base]
    avoid = tuple(name for part in PARTS[:2] for name in choices(part, base, request.content))
    return drawn(request.but(avoid=avoid), {})


def settled(request: NewGame, before: Picks, replace: str = "") -> dict[str, list[str]]:
    """A legal set-up around the request's picks, with as much of `before` as fits, and if it can without `replace`."""
    kept = {name for names in before.values() for name in names} - {replace}
    request = request.but(
        avoid=tuple(name for part in PARTS for name in choices(part, (), request.content) if name not in kept)
    )
    for _ in range(_TRIES):
        picks = drawn(request, before)
        if not any(replace in names for names in picks.values()):
            break
    return picks


def required_by(picks: Picks, name: str, solo: bool) -> str:
    """A mark for a group that the Mastermind leads or the Scheme needs."""
    if not picks:
        return ""
    leader, scheme = cards.mastermind(picks["mastermind"][0]), cards.scheme(picks["scheme"][0])
    led = [each for each in picks["henchmen"] if each in leader.leads_henchmen][:1]
    if not solo and name in (leader.leads, *led):
        return "Required"
    return "Required" if name == scheme.needs_group else ""
