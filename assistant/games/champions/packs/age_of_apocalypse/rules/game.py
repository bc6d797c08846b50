"""The campaign as the shell runs it."""

from collections.abc import Callable
from typing import TypeVar

from assistant.core.game import Rule, on
from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.champions.packs.age_of_apocalypse.rules.allies import RULE, ChangeAlly, SendAlly
from assistant.games.champions.packs.age_of_apocalypse.rules.campaign import RULES, Win
from assistant.games.champions.packs.age_of_apocalypse.rules.mission_area import (
    MissionAttack,
    MissionAttempt,
    MissionResponse,
    MissionThwart,
    WithMission,
)
from assistant.games.champions.packs.age_of_apocalypse.rules.state import AgeOfApocalypse
from assistant.games.champions.rules.board.scenarios import changed_board
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.logbook.game import logbook_game
from assistant.games.champions.rules.logbook.keeping import Keep, kept

_M = TypeVar("_M", bound=Move)


def _still_open(scene: Scene) -> WithMission:
    if not (isinstance(scene, WithMission) and scene.mission_open):
        raise Refusal("This game’s mission is over.", RULE)
    return scene


def _at_mission(kind: type[_M], deed: Callable[[WithMission, _M], None]) -> tuple[type[Move], Rule[AgeOfApocalypse]]:
    def played(state: AgeOfApocalypse, move: _M, play: Play) -> AgeOfApocalypse:
        return changed_board(state, play, lambda scene: deed(_still_open(scene), move))

    return on(kind, played)


GAME = logbook_game(
    AgeOfApocalypse,
    RULES,
    Win,
    on(Keep, kept),
    _at_mission(MissionResponse, WithMission.respond_at_mission),
    _at_mission(MissionAttack, WithMission.attack_mission),
    _at_mission(MissionThwart, WithMission.thwart_mission),
    _at_mission(MissionAttempt, WithMission.attempt_mission),
    _at_mission(SendAlly, WithMission.send_ally),
    _at_mission(ChangeAlly, WithMission.change_ally),
)
