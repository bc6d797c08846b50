"""The campaign as the shell runs it."""

from assistant.core.game import on
from assistant.core.play import Play
from assistant.games.champions.packs.age_of_apocalypse.rules import mission_area
from assistant.games.champions.packs.age_of_apocalypse.rules.campaign import RULES, Win
from assistant.games.champions.packs.age_of_apocalypse.rules.state import AgeOfApocalypse
from assistant.games.champions.rules.logbook.game import logbook_game
from assistant.games.champions.rules.logbook.keeping import Keep, kept


def _keep(state: AgeOfApocalypse, move: Keep, play: Play) -> AgeOfApocalypse:
    return kept(state, move, play, state.earned)


GAME = logbook_game(
    AgeOfApocalypse,
    RULES,
    Win,
    on(Keep, _keep),
    on(mission_area.MissionAttack, mission_area.mission_attack),
    on(mission_area.MissionThwart, mission_area.mission_thwart),
)
