"""One scenario of any box, with no campaign around it."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field

from assistant.core.content import NEWEST
from assistant.core.game import on
from assistant.core.model import Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import find, named
from assistant.games.champions.rules.facts import Scenario, known_scenarios
from assistant.games.champions.rules.game import REDRAW, champions_game
from assistant.games.champions.rules.own_draws import OwnDraw, own_draw
from assistant.games.champions.rules.players import NewGame, new_table
from assistant.games.champions.rules.scenario import BeginGame, ExpertSet, HeroicLevel, ModularSets, StandardSet, begin
from assistant.games.champions.rules.state import GameState
from assistant.games.champions.rules.typed_scenario import SCENARIO_FACT, TypedScenario, typed_scenarios
from assistant.games.champions.rules.view import table_view


class SingleGame(GameState):
    scenario_id: str
    """For a scenario that was typed in, its name."""
    standalone: int | None = 1
    typed: TypedScenario | None = None

    @property
    def scenarios(self) -> Sequence[Scenario]:
        if self.typed:
            return (self.typed.as_scenario(self.scenario_id),)
        found = next(each for each in known_scenarios(self.content) if each.id == self.scenario_id)
        return (found._replace(number=1),)


class NewSingleGame(NewGame):
    scenario: Annotated[Name, Ref("scenario")] | None = Field(default=None, title="Scenario, unless it is drawn")
    expert_mode: bool = False
    modular_sets: ModularSets | None = Field(default=None, title="Modular sets, if they were swapped")
    standard_set: StandardSet = "Standard"
    expert_set: ExpertSet = "Expert"
    heroic: HeroicLevel = Field(default=0, title="Heroic level")
    typed: TypedScenario | None = Field(default=None, title="Numbers of a scenario that the list lacks")

    def prepared(self) -> Self:
        """1.0.0 had no such game, so nothing is lost by its knowing the boxes."""
        return super().prepared().but(content=max(self.content, 1))


def listed_scenario(name: str) -> Scenario | None:
    """By its id or its name."""
    return next((each for each in known_scenarios(NEWEST) if find(name, (each.id, each.name))), None)


def _chosen(move: NewSingleGame, play: Play) -> tuple[str, TypedScenario | None]:
    if move.typed:
        if not move.scenario:
            raise Refusal("Give the scenario that you typed in a name.", "typed-scenario")
        if fault := move.typed.fault():
            raise Refusal(fault, "typed-scenario")
        return move.scenario, move.typed
    if move.scenario is None:
        return play.dice.pick("scenario", (each.id for each in known_scenarios(move.content))), None
    if known := listed_scenario(move.scenario):
        return known.id, None
    remembered = typed_scenarios(move.facts)
    name = named(move.scenario, [*remembered, *(each.name for each in known_scenarios(move.content))], "scenario")
    return name, remembered[name]


def _start(move: NewSingleGame, play: Play) -> SingleGame:
    """The table starts with its game in play."""
    scenario_id, typed = _chosen(move, play)
    table = new_table(SingleGame, move, play, scenario_id=scenario_id, typed=typed)
    if move.typed:
        table = play.remember(table, SCENARIO_FACT + scenario_id, move.typed.model_dump(mode="json"))
    choices = BeginGame(
        expert_mode=move.expert_mode,
        modular_sets=move.modular_sets,
        standard_set=move.standard_set,
        expert_set=move.expert_set,
        heroic=move.heroic,
    )
    return begin(table, choices, play)


SINGLE_GAME = champions_game(
    "champions-scenario", SingleGame, NewSingleGame, _start, table_view, on(OwnDraw, own_draw), REDRAW
)
