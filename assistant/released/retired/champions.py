"""Champions' views, taking their fields in the order of 1.0.0. Today's have the campaign's own fields last."""

import inspect
from dataclasses import make_dataclass
from typing import Any

from assistant.games.champions.packs.galaxys_most_wanted.rules import galaxy, setup, view


def _in_order(today: type, names: str) -> type:
    signature = inspect.signature(make_dataclass(today.__name__, names.split()))

    def build(self: Any, *values: Any, **named: Any) -> None:
        today.__init__(self, **signature.bind(*values, **named).arguments)  # type: ignore[misc]

    return type(today.__name__, (today,), {"__init__": build, "__signature__": signature})


Setup = _in_order(
    setup.Setup,
    "expert_mode modular_set challenge encounter_sets headhunter_cards remove accused pincer_threat "
    "main_scheme_threat steps",
)
View = _in_order(
    view.View,
    "status scenario scenario_name standalone expert_campaign per_player_icons heroes units hit_points "
    "printed_hit_points market market_closed affordable deck_sizes decks headhunter_marks log games asks setup board",
)
BoardView = _in_order(
    galaxy.BoardView,
    "used villain scheme heroes round phase first_player phase_threat phase_sum acceleration acceleration_icons "
    "amplify hazard warnings cards victory_display has barrage evasion collection collection_limit power_stone "
    "milano outcome reason answers",
)
