"""A tiny game, for testing the core, the store and the shell apart from any real one."""

from dataclasses import dataclass

from assistant.core.game import Display, Fact, Figure, Finished, Game, Summary, Value
from assistant.core.listing import Expansion, Listing, Reference
from assistant.core.model import Count, Move, Name, New, State


class Tally(State):
    total: Count = 0
    rolls: tuple[int, ...] = ()


class Add(Move):
    do = "add"
    amount: Count = 1
    joins: bool = False


class Roll(Move):
    do = "roll"


@dataclass(frozen=True)
class View:
    status: str
    total: int
    goal: int
    rolls: tuple[int, ...]


def start(move, play):
    play.note("A tally begins.", "undo")
    return Tally(facts=move.facts)


def add(tally, move, play):
    if move.amount > 5:
        play.forbid("At most 5 at a time.", "forced-move")
    play.joins = move.joins
    play.note(f"Add {move.amount}: now {tally.total + move.amount}.", "undo")
    return tally.but(total=tally.total + move.amount)


def roll(tally, _move, play):
    play.note("Roll.", "undo")
    return tally.but(rolls=(*tally.rolls, play.dice.pick(f"roll {len(tally.rolls)}", range(1000))))


def view(tally):
    goal = tally.overridden("goal", 20)
    return View("won" if tally.total >= goal else "playing", tally.total, goal, tally.rolls)


def summary(tally):
    status = view(tally).status
    games = (Finished("The goal", "won", ("Ana",)),) if status == "won" else ()
    return Summary("Tally", status, f"At {tally.total}", "Add more", ("Ana",), games=games)


TALLY = Game(
    id="tally",
    state=Tally,
    new=New,
    start=start,
    rules={Add: add, Roll: roll},
    view=view,
    summary=summary,
    display=lambda tally: Display("Counting", (Figure("Total", str(tally.total)),)),
    values=lambda tally: {
        "total": Value("Total", tally.total, lambda state, number, _play: state.but(total=number)),
        "goal": Value("Goal", view(tally).goal, lowest=1),
    },
    fact=lambda key: Fact("Motto", Name) if key == "motto" else None,
)


def _screens():
    from tests.support.tally_screens import SCREENS

    return SCREENS


LISTING = Listing(
    id="tally",
    title="Tally",
    accent=("#B69CFF", "#5B3CC4"),
    expansions=(Expansion("tally", "Tally", "Counting up"),),
    games={"tally": lambda: TALLY},
    reference=lambda: Reference(cards=tuple, boxes=tuple),
    screens=_screens,
)
