"""The campaign as the shell runs it."""

from dataclasses import replace

from assistant.core.game import UNCHANGED, on
from assistant.games.champions.packs.galaxys_most_wanted.rules.log import EditLog, edit_log
from assistant.games.champions.packs.galaxys_most_wanted.rules.market import Assign, Buy, assign, buy
from assistant.games.champions.packs.galaxys_most_wanted.rules.moves import (
    Adjust,
    Begin,
    Heal,
    NewCampaign,
    heal,
    start,
)
from assistant.games.champions.packs.galaxys_most_wanted.rules.state import Campaign
from assistant.games.champions.packs.galaxys_most_wanted.rules.victory import Win
from assistant.games.champions.packs.galaxys_most_wanted.rules.view import view
from assistant.games.champions.rules.game import champions_game

_GAME = champions_game(
    "champions",
    Campaign,
    NewCampaign,
    start,
    view,
    on(Heal, heal),
    on(Buy, buy),
    on(Assign, assign),
    on(EditLog, edit_log),
    begin=Begin,
    adjust=Adjust,
    win=Win,
)
CHAMPIONS = replace(_GAME, migrations=(UNCHANGED,))
"""The one kind of table that was ever stored at version 0."""
