"""The campaign as the shell runs it."""

from assistant.core.game import on
from assistant.games.champions.packs.red_skull.rules.campaign import RULES
from assistant.games.champions.packs.red_skull.rules.state import RedSkull
from assistant.games.champions.packs.red_skull.rules.upgrades import (
    Loss,
    TakeUpgrade,
    UseUp,
    lose_using_up,
    take_upgrade,
    use_up,
)
from assistant.games.champions.packs.red_skull.rules.victory import Win
from assistant.games.champions.rules.logbook.game import logbook_game

GAME = logbook_game(
    RedSkull, RULES, Win, on(TakeUpgrade, take_upgrade), on(UseUp, use_up), lose=on(Loss, lose_using_up)
)
