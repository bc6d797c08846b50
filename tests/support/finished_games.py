"""A finished game of each kind, for History's tests."""

from pathlib import Path

from assistant.cli.script import Script
from assistant.core.library import Library
from assistant.games import GAMES

BACKUP = Path(__file__).parents[1] / "store" / "bg_stats_backup.json"
_NEW = {"do": "new", "content": 1, "seed": 7}
_SEATS = [{"name": "Ana", "hero": "Groot", "aspect": "Protection"}, {"name": "Bo", "hero": "Miles Morales"}]
_UNITED = {**_NEW, "game": "united", "villain": "Red Skull", "players": ["Ana", "Bo"], "heroes": ["Hulk", "Wasp"]}
_LEGENDARY = {**_NEW, "game": "legendary", "mastermind": "Exodus"}
_WON = {"do": "end_game", "result": "won"}
SCRIPTS = {
    "champions": [
        {**_NEW, "game": "champions-scenario", "players": _SEATS, "scenario": "rhino", "expert_mode": True}
        | {"modular_sets": ["Under Attack"]},
        {"do": "win"},
    ],
    "campaign": [{**_NEW, "game": "champions", "players": _SEATS}, {"do": "begin"}, {"do": "lose"}],
    "united": [_UNITED, {"do": "lose"}],
    "super-villain": [_UNITED | {"mode": "super-villain", "super_villain": "Cy"}, {"do": "lose"}],
    "teams": [_UNITED | {"mode": "team-vs-team"}, {"do": "win", "team": "Gold", "force": True}],
    "challenges": [
        _UNITED
        | {"mode": "solo", "heroes": ["Hulk", "Wasp", "Storm"], "players": ["Ana"]}
        | {"challenges": ["Moderate", "Secret Identity"]},
        {"do": "lose"},
    ],
    "phoenix": [
        {**_NEW, "game": "phoenix-five"},
        {"do": "begin", "villain": "Namor", "heroes": ["Hulk", "Wasp"], "players": ["Ana", "Bo"]},
        {"do": "win", "force": True},
    ],
    "legendary": [
        _LEGENDARY | {"players": ["Ana", "Bo"], "epic": True},
        _WON,
        {"do": "correct", "key": "score:Ana", "to": 31},
        {"do": "correct", "key": "score:Bo", "to": 34},
    ],
    "solo": [_LEGENDARY | {"players": ["Ana"]}, _WON, {"do": "correct", "key": "score:Ana", "to": 40}],
}


def finish(store, kind):
    script = Script(Library(store, GAMES))
    for line in SCRIPTS[kind]:
        script.send(line)
    return script.table
