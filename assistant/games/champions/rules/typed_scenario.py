"""A scenario that the players typed in from its cards. It is remembered as a printed fact."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from assistant.core.model import Model, Name
from assistant.games.champions.rules.facts import MainScheme, Scenario, VillainStage

SCENARIO_FACT = "scenario:"
_NUMERALS = ("I", "II", "III")
_Number = Annotated[int, Field(ge=0, le=99)]
_Positive = Annotated[int, Field(ge=1, le=99)]


class TypedStage(Model):
    hit_points: _Positive = Field(title="Hit points per player")
    attack: _Number = Field(default=0, title="ATK")
    scheme: _Number = Field(default=0, title="SCH")


class TypedScheme(Model):
    start: _Number = Field(default=0, title="Starting threat per player")
    target: _Positive = Field(title="Target threat per player")
    escalation: _Number = Field(default=1, title="Threat per player in each villain phase")


class TypedScenario(Model):
    """With three stages, standard mode has the first two and expert mode the last two. Fewer serve both modes."""

    stages: tuple[TypedStage, ...] = Field(min_length=1, max_length=3)
    schemes: tuple[TypedScheme, ...] = Field(min_length=1, max_length=3)
    villain: Name | None = Field(default=None, title="Villain, if the scenario has another name")

    def fault(self) -> str:
        for number, scheme in enumerate(self.schemes, 1):
            if scheme.start >= scheme.target:
                return f"Main scheme {number} would start complete: its target must be above its starting threat."
        return ""

    def as_scenario(self, name: str) -> Scenario:
        both = ("standard", "expert")
        modes = (both[:1], both, both[1:]) if len(self.stages) == 3 else (both, both)
        stages = [
            VillainStage(numeral, mode, each.hit_points, each.attack, each.scheme, "", "")
            for numeral, mode, each in zip(_NUMERALS, modes, self.stages, strict=False)
        ]
        schemes = [
            MainScheme(f"Main scheme {number}", each.start, each.target, each.escalation, "", "")
            for number, each in enumerate(self.schemes, 1)
        ]
        setup = (("Do what the main scheme’s 1A side says", "Add whatever it puts into play to the board."),)
        sets = (f"{name}’s own", "Standard")
        return Scenario(
            1, name, self.villain or name, sets, "", "", stages, schemes, name, rule="typed-scenario", setup=setup
        )


def typed_scenarios(facts: Mapping[str, Any]) -> dict[str, TypedScenario]:
    typed = ((key, value) for key, value in facts.items() if key.startswith(SCENARIO_FACT))
    return {key.removeprefix(SCENARIO_FACT): TypedScenario.model_validate(value) for key, value in typed}
