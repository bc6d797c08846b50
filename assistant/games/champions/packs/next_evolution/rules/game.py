"""The campaign as the shell runs it."""

from assistant.core.game import on
from assistant.games.champions.packs.next_evolution.rules.campaign import RULES
from assistant.games.champions.packs.next_evolution.rules.schemes import TakeScheme, take_scheme
from assistant.games.champions.packs.next_evolution.rules.state import NextEvolution
from assistant.games.champions.packs.next_evolution.rules.victory import Win
from assistant.games.champions.rules.logbook.game import logbook_game

GAME = logbook_game(NextEvolution, RULES, Win, on(TakeScheme, take_scheme))
