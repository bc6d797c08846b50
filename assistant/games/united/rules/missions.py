"""Tokens going onto the missions and coming off them."""

from typing import Annotated, Literal

from pydantic import Field

from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.united.rules import ring
from assistant.games.united.rules.battle import ANY_CASE, Battle, Kind, LocationName, TeamName
from assistant.games.united.rules.villains import villain_of

_LABELS = {"rescued": "Rescue a Civilian", "defeated": "Defeat a Thug", "cleared": "Clear a Threat"}


class Token(Move):
    do = "token"
    kind: Annotated[Kind, ANY_CASE]
    team: TeamName | None = None
    location: LocationName | None = Field(default=None, title="Where the Threat was")


class Pair(Move):
    do = "pair"
    team: TeamName | None = None


class RemoveToken(Move):
    do = "remove_token"
    kind: Literal["rescued", "defeated", "cleared", "pair"] | None = None
    team: TeamName | None = None


class Switch(Move):
    """Sets by hand what the missions would decide; `on` None gives it back to them."""

    do = "switch"
    what: Literal["under_pressure", "vulnerable"]
    on: bool | None = None


def token(battle: Battle, move: Token, play: Play) -> Battle:
    if move.location and move.kind != "cleared":
        raise Refusal("Only a cleared token takes a Location.")
    play.label = _LABELS[move.kind]
    battle = villain_of(battle).add_token(battle, battle.team(move.team), move.kind, play)
    return ring.clear_threat(battle, move.location, play) if move.kind == "cleared" else battle


def pair(battle: Battle, move: Pair, play: Play) -> Battle:
    villain, team = villain_of(battle), battle.acting(move.team)
    mission = villain.pair_mission
    if mission is None:
        raise Refusal(f"No mission against {villain.short} takes pairs.", "missions")
    if villain.placed(battle, team, mission) == mission.size:
        raise Refusal(f"{mission.title} is already complete.", mission.rule)
    battle = villain.count(battle, team, mission, 1, play)
    # The last pair leaves the bottom bar to what the mission brings.
    if villain.placed(battle, team, mission) < mission.size:
        play.note(f"The pair cost {mission.cost} in one turn; those actions did nothing else.", mission.rule)
    return battle


def remove_token(battle: Battle, move: RemoveToken, play: Play) -> Battle:
    villain, team = villain_of(battle), battle.team(move.team)
    mission = villain.mission_for(battle, move.kind)
    if mission is None:
        raise Refusal("Name a kind of token that one of this game's missions takes.", "missions")
    if not villain.placed(battle, team, mission):
        raise Refusal(f"{mission.title} has no token to remove.", mission.rule)
    if mission.title in battle.teams[team].done:
        play.forbid(f"{mission.title} is complete, and keeps its tokens.", mission.rule)
    play.label = f"Take a token off {mission.title}"
    return villain.take_token(battle, team, mission, move.kind, play)


def switch(battle: Battle, move: Switch, play: Play) -> Battle:
    pressure = move.what == "under_pressure"
    setting = "follows the missions again" if move.on is None else f"is switched {'on' if move.on else 'off'} by hand"
    play.note(f"{'Under Pressure' if pressure else 'Vulnerability'} {setting}.", "switches")
    return battle.but(pressure_switch=move.on) if pressure else battle.but(vulnerable_switch=move.on)
