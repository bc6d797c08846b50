"""The busiest panel of each game, and a round of everyday taps on it."""

from typing import NamedTuple

from assistant.core.library import example_lines


class Scene(NamedTuple):
    lines: list[dict]
    page: str
    round: tuple[str, ...]


_HEROES = {"Ana": "Groot", "Bo": "Rocket Raccoon", "Cy": "Captain Marvel", "Di": "She-Hulk"}
_CARDS = ("Cannonade", "Vendetta", "Badoon Grunt", "Badoon Grunt", "Badoon Sentry", "Badoon Headhunter")

SCENES = {
    "Champions": Scene(
        [
            {"do": "new", "game": "champions", "players": [{"name": n, "hero": h} for n, h in _HEROES.items()]},
            {"do": "begin"},
            *({"do": "add", "card": card, "player": "Bo"} for card in _CARDS),
        ],
        "board",
        (
            "Drang’s hit points: less",
            "Main scheme threat: less",
            "Threat on Vendetta: less",
            "Ana’s growth counters: more",
            "Villain phase",
            "Bo’s hit points: less",
        ),
    ),
    "United": Scene(
        example_lines("phoenix-five"),
        "table",
        ("Storm: Who takes", "End turn", "Add to Rescue Civilians", "Add to Clear Threats", "End turn", "End turn"),
    ),
    "Legendary": Scene(
        example_lines("messiah-complex"),
        "table",
        (
            "Shatter Silver Samurai",
            "I have a Hero of cost 5",
            "Fight Sentinel",
            "Villain",
            "Sentinel",
            "End turn",
            "Bystander",
        ),
    ),
}
