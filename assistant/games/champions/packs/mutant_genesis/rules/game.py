"""The campaign as the shell runs it."""

from assistant.core.game import on
from assistant.games.champions.packs.mutant_genesis.rules import building, losing, roles
from assistant.games.champions.packs.mutant_genesis.rules.campaign import RULES
from assistant.games.champions.packs.mutant_genesis.rules.state import MutantGenesis
from assistant.games.champions.packs.mutant_genesis.rules.victory import Win
from assistant.games.champions.rules.logbook.game import logbook_game

GAME = logbook_game(
    MutantGenesis,
    RULES,
    Win,
    on(roles.TakeRole, RULES.take_role),
    on(building.Borrow, building.borrow),
    on(roles.UseUp, roles.use_up),
    on(roles.GiveCaptive, roles.give_captive),
    lose=on(losing.Loss, losing.lose_using_up),
)
