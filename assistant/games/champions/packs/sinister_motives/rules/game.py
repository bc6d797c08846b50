"""The campaign as the shell runs it."""

from assistant.core.game import on
from assistant.games.champions.packs.sinister_motives.rules.campaign import RULES
from assistant.games.champions.packs.sinister_motives.rules.searches import Search, search
from assistant.games.champions.packs.sinister_motives.rules.state import SinisterMotives
from assistant.games.champions.packs.sinister_motives.rules.track import keep
from assistant.games.champions.packs.sinister_motives.rules.victory import Win
from assistant.games.champions.rules.logbook.game import logbook_game
from assistant.games.champions.rules.logbook.keeping import Keep

GAME = logbook_game(SinisterMotives, RULES, Win, on(Keep, keep), on(Search, search))
