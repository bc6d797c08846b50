"""What the form that changes an old move needs: the fields that matter at this table, and what each can name."""

from collections.abc import Mapping

from assistant.core.model import Move
from assistant.games.united.rules import catalogue, challenges, counters
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.missions import Token
from assistant.games.united.rules.setup import Lineup, NewGame
from assistant.games.united.rules.villains import villain_of

_CATALOGUED: dict[str, catalogue.Part] = {"hero": "heroes", "location": "locations", "villain": "villains"}


def _setup(move: Lineup) -> list[str]:
    fields = ["villain", "heroes", "players", "locations", "villain_start", "own_deal"]
    if not isinstance(move, NewGame):
        return fields
    by_mode = {
        "team-vs-team": ["teams", "hero_turns", "accelerated"],
        "super-villain": ["super_villain", "solo", "solo_knockouts"],
        "solo": ["solo_knockouts"],
    }
    of_packs = [field for field in type(move).model_fields if field not in NewGame.model_fields]
    return ["villain", "villain_health", "mode", *fields[1:], "challenges", *by_mode.get(move.mode, ()), *of_packs]


def _in_play(battle: Battle, move: Move) -> list[str]:
    villain = villain_of(battle)
    matters = {
        "team": battle.versus,
        "figure": len(battle.figures) > 1,
        "replacement": villain.banishes or move.do != "ko",
        "super_villain_card": villain.health_becomes_crisis(battle),
        "whole": False,
    }
    if isinstance(move, Token):
        matters["location"] = battle.mirror and move.kind == "cleared"
    elif move.do == "overflow":
        matters["location"] = battle.mirror and villain.overflow_needs_location
    return [field for field in type(move).model_fields if matters.get(field, True)]


def asks(battle: Battle | None, move: Move) -> list[str] | None:
    if isinstance(move, Lineup):
        fields = _setup(move)
    elif battle is None:
        return None
    else:
        fields = _in_play(battle, move)
    unasked = {field for pack in packs() for field in pack.unasked(battle, move)}
    return [field for field in fields if field not in unasked]


def choices(battle: Battle | None, kind: str) -> Mapping[str, str]:
    """What a `Ref` of this kind can name: what is at the table, or before there is one, what the boxes hold."""
    names: list[str] = []
    if battle and kind != "villain":
        names = {
            "hero": [hero.name for hero in battle.heroes],
            "location": [location.name for location in battle.locations],
            "player": [*(hero.player for hero in battle.heroes), battle.super_villain],
            "team": [team.name for team in battle.teams],
            "counter": [each.name for each in counters.counters(battle)],
        }.get(kind, [])
    elif kind in _CATALOGUED:
        names = catalogue.names(_CATALOGUED[kind])
    if kind == "box":
        names = list(catalogue.boxes())
    if kind == "challenge":
        names = list(challenges.known())
    found = {name: name for name in names if name}
    if battle:
        for pack in packs():
            found |= pack.choices(battle, kind)
    return found
