"""A game of each kind from its first turn, and the taps that players make in it."""

from typing import NamedTuple


class Scene(NamedTuple):
    lines: list[dict]
    page: str
    taps: dict[str, int]
    """Patterns for the names of buttons, each with its share of the taps."""


_HEROES = {"Ana": "Groot", "Bo": "Rocket Raccoon", "Cy": "Captain Marvel", "Di": "She-Hulk"}
_SEATS = [{"name": name, "hero": hero} for name, hero in _HEROES.items()]
_UNITED = {"heroes": ["Hope Summers", "Storm", "Beast", "Quake"], "players": list(_HEROES)}

SCENES = {
    "Champions": Scene(
        [{"do": "new", "game": "champions", "seed": 1, "content": 1, "players": _SEATS}, {"do": "begin"}],
        "board",
        {
            "Drang’s hit points: less": 16,
            "Drang’s hit points: change": 2,
            "Main scheme threat: less": 16,
            "Threat on .*: less": 6,
            "(?!Drang|Ana|Bo’|Cy|Di).*hit points: less": 6,
            ".*: (hero form|stunned|tough)": 2,
            "Add a (minion|side scheme).*": 2,
            "Villain phase.*|End the round.*": 2,
        },
    ),
    "United": Scene(
        [
            {"do": "new", "game": "phoenix-five", "seed": 5, "content": 1},
            *(
                line
                for villain in ("Cyclops", "Emma Frost")
                for line in ({"do": "begin", "villain": villain, **_UNITED}, {"do": "win"})
            ),
            {"do": "begin", "villain": "Namor", "mirror": True, **_UNITED},
        ],
        "table",
        {"End turn.*": 8, "BAM!.*": 2, "Add to .*": 6, "Damage Namor": 1, "Figure: .*": 2, "Location: .*": 1},
    ),
    "Legendary": Scene(
        [
            {
                "do": "new",
                "game": "legendary",
                "seed": 7,
                "content": 1,
                "players": list(_HEROES),
                "mastermind": "Lady Deathstrike",
                "scheme": "Hack Cerebro Servers to...",
            }
        ],
        "table",
        {
            "End turn": 10,
            "Villain": 7,
            "Fight .* (in the|by) .*": 6,
            "Shatter .*": 2,
            "Bystander|Strike": 2,
            "Twist": 2,
            "To the table": 1,
        },
    ),
}
