"""One scenario of any box, with no campaign around it."""

from collections.abc import Sequence
from typing import Annotated

from assistant.core.model import Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.words import named
from assistant.games.champions.rules.facts import Scenario, known_scenarios
from assistant.games.champions.rules.players import NewGame, new_table
from assistant.games.champions.rules.scenario import BeginGame, begin
from assistant.games.champions.rules.state import GameState


class SingleGame(GameState):
    scenario_id: str
    standalone: int | None = 1

    @property
    def scenarios(self) -> Sequence[Scenario]:
        found = next(each for each in known_scenarios(self.content) if each.id == self.scenario_id)
        return (found._replace(number=1),)


class NewSingleGame(NewGame):
    scenario: Annotated[Name, Ref("scenario")]
    expert_mode: bool = False


def start_single(move: NewSingleGame, play: Play) -> SingleGame:
    """The table starts with its game in play."""
    scenario = named(move.scenario, known_scenarios(move.content), "scenario", key=lambda each: each.id)
    table = new_table(SingleGame, move, play, scenario_id=scenario.id)
    return begin(table, BeginGame(expert_mode=move.expert_mode), play)
