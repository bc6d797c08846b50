"""A lost game, which still takes the role upgrades that were used in it."""

from pydantic import Field

from assistant.core.play import Play
from assistant.games.champions.packs.mutant_genesis.rules import roles
from assistant.games.champions.packs.mutant_genesis.rules.setup import GONE
from assistant.games.champions.packs.mutant_genesis.rules.state import MutantGenesis
from assistant.games.champions.rules.declared import Pick, Question
from assistant.games.champions.rules.scenario import Lose, lose
from assistant.games.champions.rules.state import PlayerName


class Loss(Lose):
    used: tuple[PlayerName, ...] = Field(default=(), title="Players who used their role upgrade")


def forfeits(state: MutantGenesis, seat: int) -> bool:
    return state.choice("unused") == GONE or state.has_used(seat)


def question(state: MutantGenesis) -> Question | None:
    open_seats = [seat for seat in state.seats if state.upgrade(seat) and not forfeits(state, seat)]
    if not open_seats or state.has_one_try:
        return None
    picks = (Pick(state.players[seat].name, f"{state.name_at(seat)} used {state.upgrade(seat)}") for seat in open_seats)
    detail = "Tick each that was used: it stays out of the campaign. The others go back."
    return Question("used", "picks", "Were any role upgrades used?", detail, "mutant-upgrades", tuple(picks))


def lose_using_up(state: MutantGenesis, move: Loss, play: Play) -> MutantGenesis:
    for name in move.used:
        if not state.has_used(state.seat(name)):
            state = roles.marked_used(state, state.seat(name))
    return lose(state, move, play)
