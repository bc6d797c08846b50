"""What each win asks, what the board knows of it, and what it writes into the log."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from assistant.core.model import Name
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.games.champions.packs.next_evolution.rules.scenes import MORLOCK
from assistant.games.champions.packs.next_evolution.rules.state import (
    HOPE,
    MARAUDERS,
    MORLOCKS,
    SIDE_SCHEMES,
    NextEvolution,
)
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import Question
from assistant.games.champions.rules.logbook.common import options
from assistant.games.champions.rules.logbook.log import spelled
from assistant.games.champions.rules.victory import WinGame


class Win(WinGame):
    earned: bool = Field(default=False, title="The player side scheme was defeated")
    marauders: tuple[Annotated[Name, Ref("Marauder")], ...] = Field(default=(), title="Villains under Routed")
    morlocks: int = Field(default=0, ge=0, le=99, title="Morlocks still in play")
    hope: int = Field(default=0, ge=0, le=99, title="Damage on Hope Summers")


def questions(state: NextEvolution) -> Iterator[Question]:
    number = state.scenario.number
    if not state.at_last_scenario and state.side_scheme:
        yield Question("earned", "tick", f"{state.side_scheme} was defeated", rule="next-environments")
    if number == 1:
        title = "Which three villains are under Routed?"
        yield Question("marauders", "picks", title, "", "next-marauders", options(MARAUDERS), required=True, count=3)
        title, most = "Morlocks still in play", max(len(state.players), 2)
        yield Question("morlocks", "number", title, "", "next-morlocks", noun="Morlock", required=True, highest=most)
    elif number in (3, 4):
        yield Question("hope", "number", "Damage on Hope Summers", "", "next-hope", noun="damage token", required=True)


def board_answers(state: NextEvolution, scene: Scene) -> dict[str, Any]:
    card, cards = SIDE_SCHEMES.get(state.side_scheme), scene.board.cards
    hurt = ((scene.maximum(each.id) or 0) - each.left for each in cards if each.code == HOPE)
    return {
        "earned": bool(card and scene.has(card.environment_code)),
        "marauders": [stage.name for place, stage in enumerate(scene.stages) if scene.count(f"beaten:{place}")],
        "morlocks": min(sum(each.code == MORLOCK for each in cards), MORLOCKS),
        "hope": min(max((0, *hurt)), 99),
    }


def logged(state: NextEvolution, move: Win) -> NextEvolution:
    number = state.scenario.number
    if move.earned and not state.at_last_scenario and state.side_scheme:
        state = state.added("earned", SIDE_SCHEMES[state.side_scheme].environment)
    if number == 1:
        if move.morlocks > MORLOCKS:
            raise Refusal(f"The box has only {MORLOCKS} Morlocks.", "next-morlocks")
        routed = spelled(state.entry("marauders"), *move.marauders)
        return state.written("marauders", routed).written("morlocks", move.morlocks)
    return state.written(f"hope_{number}", move.hope) if number in (3, 4) else state
