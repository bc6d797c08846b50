"""A villain's tracks and counters: those that the app knows, or those that the players have named."""

from typing import Annotated, Any, NamedTuple

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import find, named
from assistant.games.united.rules import catalogue, printed
from assistant.games.united.rules.battle import B, Battle
from assistant.games.united.rules.ending import ended
from assistant.games.united.rules.views import TrackedNumber

_HIGHEST = 99


class Counter(NamedTuple):
    name: str
    now: int
    limit: int
    """The number at which the heroes lose; 0 if there is none."""


class Count(Move):
    """Moves one of the villain's counters."""

    do = "count"
    counter: Annotated[Name, Ref("counter")]
    amount: Annotated[int, Field(ge=-_HIGHEST, le=_HIGHEST)] = 1


def _limit(battle: Battle, counter: dict[str, Any]) -> int:
    if battle.mode == "super-villain" and "super_villain_limit" in counter:
        return int(counter["super_villain_limit"])
    return catalogue.for_heroes(counter.get("limit"), len(battle.heroes))


def counters(battle: Battle) -> list[Counter]:
    known = printed.counters_of(battle, battle.villain)
    # Once the players have reworded the plot, our limits may no longer be what it says.
    limits_hold = f"counters/{battle.villain}" in battle.facts or printed.as_shipped(battle, battle.villain, "plot")
    return [
        Counter(
            each["name"],
            battle.counters.get(each["name"], catalogue.for_heroes(each.get("start"), len(battle.heroes))),
            _limit(battle, each) if limits_hold else 0,
        )
        for each in known
    ]


def counter_named(battle: Battle, name: str) -> Counter | None:
    return find(name, counters(battle), lambda each: each.name)


def put(name: str, battle: B, number: int) -> B:
    return battle.but(counters={**battle.counters, name: number})


def add(battle: B, name: str, amount: int, play: Play) -> B:
    counter = counter_named(battle, name)
    if counter is None:
        play.instruct(f"Move {name} by {amount}", "counters")
        return battle
    now = max(0, min(_HIGHEST, counter.now + amount))
    of = f" of {counter.limit}" if counter.limit and now <= counter.limit else ""
    play.note(f"{counter.name}: {now}{of}.", "counters")
    return put(counter.name, battle, now)


def count(battle: Battle, move: Count, play: Play) -> Battle:
    if not counters(battle):
        raise Refusal("This villain has no counter. Name one when you enter the dashboard.", "counters")
    counter = named(move.counter, counters(battle), "counter", lambda each: each.name)
    if not 0 <= counter.now + move.amount <= _HIGHEST:
        raise Refusal(f"{counter.name} is at {counter.now}, and stays between 0 and {_HIGHEST}.", "counters")
    play.label = f"{counter.name} {move.amount:+}"
    play.withdraw(f"question/count/{counter.name}")
    return add(battle, counter.name, move.amount, play)


def tracked(battle: Battle) -> list[TrackedNumber]:
    return [
        TrackedNumber(each.name, f"counter/{each.name}", each.now, each.limit, "counters", each.name)
        for each in counters(battle)
    ]


def judged(battle: Battle, play: Play) -> Battle:
    """Ends the game if a counter has reached its limit."""
    for each in counters(battle):
        if each.limit and each.now >= each.limit:
            return ended(battle, "lost", f"The heroes lose: {each.name} reached {each.limit}.", "counters", play)
    return battle
