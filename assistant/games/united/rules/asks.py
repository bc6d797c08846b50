"""The fields of a move that matter at this table, for the form that changes an old one."""

from assistant.core.model import Move
from assistant.games.united.rules.missions import Token
from assistant.games.united.rules.setup import Lineup, NewBattle
from assistant.games.united.rules.state import Battle
from assistant.games.united.rules.villains import villain_named, villain_of


def _setup(move: Lineup) -> list[str]:
    fields = ["villain", "heroes", "players", "locations", "villain_start", "own_deal"]
    if not isinstance(move, NewBattle):
        return fields
    by_mode = {"team-vs-team": ["teams", "hero_turns", "accelerated"], "super-villain": ["super_villain"]}
    track = ["dna"] * villain_named(move.villain).has_dna_track
    return ["villain", "villain_health", "mode", *fields[1:], *by_mode.get(move.mode, ()), *track]


def asks(battle: Battle | None, move: Move) -> list[str] | None:
    if isinstance(move, Lineup):
        return _setup(move)
    if battle is None:
        return None
    villain = villain_of(battle)
    matters = {
        "team": battle.versus,
        "figure": len(battle.figures) > 1,
        "replacement": villain.banishes or move.do != "ko",
        "super_villain_card": villain.health_becomes_crisis(battle),
        "drawn": False,
    }
    if isinstance(move, Token):
        matters["location"] = battle.mirror and move.kind == "cleared"
    elif move.do == "overflow":
        matters["location"] = battle.mirror and villain.overflow_needs_location
    return [field for field in type(move).model_fields if matters.get(field, True)]
