"""The campaign as the shell runs it."""

from assistant.games.champions.packs.mad_titan.rules.campaign import RULES
from assistant.games.champions.packs.mad_titan.rules.state import MadTitan
from assistant.games.champions.packs.mad_titan.rules.victory import Win
from assistant.games.champions.rules.logbook.game import logbook_game

GAME = logbook_game(MadTitan, RULES, Win)
