"""Redrawing a set-up that has not begun, while disturbing as little of it as can be."""

from collections.abc import Mapping, Sequence
from random import randrange

from assistant.core.dice import Dice
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.choosing import EXTRAS, Leanings
from assistant.games.legendary.rules.collection import Card, card_of, in_boxes, typed
from assistant.games.legendary.rules.lineup import Extra, Lineup
from assistant.games.legendary.rules.moves import NewGame
from assistant.games.legendary.rules.needs import led, meets, needs_of
from assistant.games.legendary.rules.setup import choices, draw

PARTS = ("mastermind", "scheme", "villain_groups", "henchmen", "heroes")
Picks = Mapping[str, Sequence[str]]


def with_picks(request: NewGame, picks: Picks) -> NewGame:
    singles = {part: next(iter(picks.get(part, ())), None) for part in PARTS[:2]}
    return request.but(**singles, **{part: tuple(picks.get(part, ())) for part in (*PARTS[2:], EXTRAS)})


def _in_place(before: Sequence[str], now: Sequence[str]) -> list[str]:
    """What stays keeps its place, and newcomers fill the gaps."""
    newcomers = [name for name in now if name not in before]
    kept = [name if name in now else newcomers.pop(0) if newcomers else "" for name in before]
    return [name for name in (*kept, *newcomers) if name]


def picks_of(setup: Lineup, before: Picks) -> dict[str, list[str]]:
    """A set-up by part, with each card in the place that it had `before`. Extras are listed only if there are any."""
    names = ([setup.mastermind], [setup.scheme], setup.villain_groups, setup.henchmen, setup.heroes)
    parts = dict(zip(PARTS, names, strict=True))
    if setup.extras:
        parts[EXTRAS] = [extra.name for extra in setup.extras]
    return {part: _in_place(before.get(part, ()), now) for part, now in parts.items()}


def lineup(request: NewGame, keep: Picks, replace: str = "") -> Lineup:
    """A legal set-up around the request's picks, with as much of `keep` as fits, and if it can without `replace`."""
    return draw(request, Play(Dice(randrange(2**32))), Leanings(keep, replace))


def drawn(request: NewGame, before: Picks) -> dict[str, list[str]]:
    return picks_of(lineup(request, {}), before)


def settled(request: NewGame, before: Picks, replace: str = "") -> dict[str, list[str]]:
    """The picks of `lineup`, each in its place."""
    return picks_of(lineup(request, before, replace), before)


def required_by(picks: Picks, name: str, solo: bool, content: int = 0) -> str:
    """A mark for a Hero or group that the Mastermind leads or the Scheme needs."""
    if not picks:
        return ""
    leader, scheme = cards.mastermind(picks["mastermind"][0], content), cards.scheme(picks["scheme"][0], content)
    for need in (*led(leader, solo), *(need for need, _ in needs_of(leader, scheme, False) if not need.role)):
        if name in [each for each in picks[need.part] if meets(card_of(need.part, each, content), need)][: need.number]:
            return "Required"
    return ""


def offered(request: NewGame, part: str, boxes: Sequence[str], picks: Picks, extra: Extra | None) -> list[Card]:
    """What a picker lists: the cards being drawn from, typed ones, then the rest of `boxes`, or of all if empty."""
    content = request.content
    found = [
        *sorted(in_boxes(part, request.boxes, content), key=lambda card: (card.box != request.feature, card.name)),
        *typed(part, request.facts, content),
        *sorted(in_boxes(part, tuple(boxes) or box_names(content), content), key=lambda card: card.name),
    ]
    if extra:
        leader, scheme = cards.mastermind(picks["mastermind"][0], content), cards.scheme(picks["scheme"][0], content)
        needs = [need for need, _ in needs_of(leader, scheme, request.epic) if need.role == extra.role]
        found = [card for card in found if all(meets(card, need) for need in needs)]
    return list({card.name: card for card in found}.values())


def undrawable(request: NewGame, picks: Picks) -> dict[str, list[str]]:
    """Those of the picks that the request's boxes do not hold, and so stay only while they are locked."""
    owned = {part: choices(part, request.boxes or box_names(), request.content) for part in PARTS}
    return {part: [name for name in names if name not in owned.get(part, ())] for part, names in picks.items()}


def teaching(move: NewGame, entered: Mapping[str, int]) -> NewGame:
    """The move with the numbers that were entered for its typed leaders, which the new table then remembers."""
    return move.but(
        facts={},
        mastermind_attack=entered.get(f"attack:{move.mastermind}"),
        mastermind_vp=entered.get(f"vp:{move.mastermind}"),
        scheme_twists=entered.get(f"twists:{move.scheme}"),
        scheme_limit=entered.get(f"limit:{move.scheme}"),
    )


answer_moved_names(__name__)
