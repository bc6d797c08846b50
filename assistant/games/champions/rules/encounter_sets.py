"""The modular, Standard and Expert sets, and which of them a game uses."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from assistant.core.resources import read_json
from assistant.core.words import folded
from assistant.games.champions.rules.facts import EncounterCard, cards_in_set
from assistant.games.champions.rules.state import Attempt, GameState


class EncounterSet(NamedTuple):
    id: str
    name: str
    kind: Literal["modular", "special", "standard", "expert"]
    """A special set is a modular one that changes a game too much to be drawn."""
    box: str


@cache
def known_sets() -> tuple[EncounterSet, ...]:
    return tuple(EncounterSet(*row) for row in read_json("champions", "encounter-sets.json"))


@cache
def _by_name() -> dict[str, EncounterSet]:
    return {folded(name): each for each in known_sets() for name in (each.id, each.name)}


def set_called(name: str) -> EncounterSet | None:
    """By its name or its id."""
    return _by_name().get(folded(name))


def sets_of_kind(*kinds: str) -> list[str]:
    return [each.name for each in known_sets() if each.kind in kinds]


def encounter_sets(campaign: GameState, attempt: Attempt) -> list[str]:
    """A scenario with no Standard set has no Expert set either."""
    own = campaign.scenario.sets
    expert = [attempt.expert_set] if attempt.expert_mode and "Standard" in own else []
    return [*(attempt.standard_set if name == "Standard" else name for name in own), *attempt.modulars, *expert]


def setup_cards(campaign: GameState, attempt: Attempt) -> Iterator[EncounterCard]:
    """The cards that start in play by their own keyword, whichever scenario their set is in."""
    scenario, mode = campaign.scenario, "expert" if attempt.expert_mode else "standard"
    for name in encounter_sets(campaign, attempt):
        if name not in scenario.set_aside and not (scenario.modulars_aside and name in attempt.modulars):
            for card in cards_in_set(name, campaign.content):
                if "setup" in card.keywords and not card.fixed and card.mode in ("", mode):
                    yield card
