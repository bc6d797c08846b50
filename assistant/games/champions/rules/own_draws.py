"""Taking the players' own draw in place of one that a scenario made as it was set up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed, named
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scenarios import scene_of
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import SetupDraw, SetupStep
from assistant.games.champions.rules.scenario import laid_again
from assistant.games.champions.rules.state import S

Titles = Name | Annotated[tuple[Name, ...], Field(max_length=20)]


class OwnDraw(Move):
    do = "own_draw"
    key: Annotated[Name, Ref("set-up draw")] = Field(title="Draw")
    value: Titles = Field(title="What you drew")


@dataclass(frozen=True)
class DrawView:
    key: str
    title: str
    options: tuple[str, ...]
    count: int


def draws_of(scene: Scene) -> list[SetupDraw]:
    return [each for each in scene.setup_draws() if each.options] if isinstance(scene, PrintedScene) else []


def draw_view(draw: SetupDraw) -> DrawView:
    return DrawView(draw.key, draw.title, tuple(draw.options), min(draw.count, len(draw.options)))


def with_pencils(steps: Sequence[SetupStep], draws: Sequence[SetupDraw]) -> list[SetupStep]:
    """Each step that tells the result of a draw gets the key by which to replace it."""
    keys = {step: draw.key for draw in draws for step in draw.steps}
    return [replace(step, change=keys[step.id]) if step.id in keys else step for step in steps]


def own_draw(state: S, move: OwnDraw, play: Play) -> S:
    attempt, draws = state.in_play(), draws_of(scene_of(state))
    if not draws:
        raise Refusal(f"The set-up of {state.scenario.name} draws nothing.", "any-scenario")
    draw = named(move.key, draws, "draw", key=lambda each: each.key)
    said = (move.value,) if isinstance(move.value, str) else move.value
    titles = tuple(dict.fromkeys(named(each, draw.options, f"card for “{draw.title}”") for each in said))
    if len(titles) != (wanted := draw_view(draw).count):
        raise Refusal(f"“{draw.title}” takes {counted(wanted, 'card')}.", "any-scenario")
    state = laid_again(state, play)
    play.note(f"{draw.title}: {listed(titles)}, as you {'chose' if draw.chosen else 'drew'}.", "any-scenario")
    places = tuple(draw.options[title] for title in titles)
    return state.but(attempt=attempt.but(own_draws={**attempt.own_draws, draw.key: places}))
