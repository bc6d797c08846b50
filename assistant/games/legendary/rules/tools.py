"""The keyword tools, which need only a `Turn`, and so work with no game set up."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules import clone, duel, formation, hand, moves, shatter
from assistant.games.legendary.rules.attack import total, worked
from assistant.games.legendary.rules.state import Turn


@dataclass(frozen=True)
class SumView:
    kind: str
    printed: int
    now: int
    sum: str


@dataclass(frozen=True)
class Tools:
    costs: dict[int, int]
    formations: tuple[formation.Formation, ...]
    attack: dict[str, int]
    unusable_attack: int
    sums: dict[str, SumView]


def tools_view(turn: Turn, heroes: Iterable[str]) -> Tools:
    sums = {
        each.card: SumView(
            each.kind, each.printed, total(each.printed, each.modifiers), worked(each.printed, each.modifiers)
        )
        for each in turn.sums
    }
    costs = dict(sorted(formation.costs(turn).items()))
    return Tools(costs, formation.formations(turn, heroes), duel.purses(turn), duel.unusable(turn), sums)


def ask(turn: Turn, move: moves.Ask, play: Play) -> Turn:
    if sum(each is not None for each in (move.formation, move.duel, move.clone)) != 1:
        raise Refusal("Ask about exactly one of “formation”, “duel” and “clone”.")
    if move.formation is not None:
        found = formation.check(turn, move.formation)
        play.note(f"{found.digits} {'is met' if found.met else 'needs ' + found.lacks}.", "tactical-formation")
        play.answer = found.met
    elif move.duel is not None:
        play.answer = duel.payers(turn, move.duel)
    elif move.clone is not None:
        play.answer = clone.advise(move.clone, move.how, move.after)
    return turn


TOOL_RULES: dict[type[Move], Callable[[Turn, Any, Play], Turn]] = {
    moves.Have: hand.have,
    moves.Drop: hand.drop,
    moves.Duel: duel.duel,
    moves.ShatterCard: shatter.shatter_card,
    moves.BoostCard: shatter.boost_card,
    moves.ClearCard: shatter.clear_card,
    moves.Ask: ask,
}
