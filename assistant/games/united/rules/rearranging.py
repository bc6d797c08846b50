"""Matching the ring to the table once it has been laid out: where the villain starts, and which Locations are in it."""

from pydantic import Field

from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.games.united.rules import catalogue
from assistant.games.united.rules.battle import Battle, LocationName, opposite
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.ring import deal_threats
from assistant.games.united.rules.villains import villain_of


class VillainStart(Move):
    do = "villain_start"
    location: LocationName


class SwapLocation(Move):
    do = "swap_location"
    location: LocationName
    new_location: LocationName = Field(title="Location that takes its place")


def villain_start(battle: Battle, move: VillainStart, play: Play) -> Battle:
    lair = battle.place(move.location)
    start = opposite(lair)
    if battle.turn.begun:
        play.forbid("Play has begun: move the figures instead.", "setup")
    play.label = "Choose the start"
    names = [each.name for each in battle.locations]
    if len(battle.figures) == 1:
        play.note(f"The villain starts at {names[lair]}, and the heroes opposite, at {names[start]}.", "setup")
    else:
        play.note(f"{battle.teams[battle.initiative].name or 'Every hero'} starts at {names[start]}.", "setup")
    heroes, figures = (hero.but(at=start) for hero in battle.heroes), (each.but(at=lair) for each in battle.figures)
    battle = villain_of(battle).arrange(battle.but(start=start, heroes=tuple(heroes), figures=tuple(figures)))
    if villain_of(battle).threat_places is not None:
        battle = deal_threats(battle, play)
    for pack in packs():
        battle = pack.start_moved(battle, play)
    return battle


def swap_location(battle: Battle, move: SwapLocation, play: Play) -> Battle:
    place, name = battle.place(move.location), catalogue.spelled("locations", move.new_location)
    old = battle.locations[place].name
    if find(name, (each.name for each in battle.locations)):
        raise Refusal(f"{name} is in the ring already.", "locations")
    play.label = f"Swap {old}"
    play.note(f"{name} took the place of {old}.", "locations")
    battle = battle.with_location(place, name=name)
    for pack in packs():
        battle = pack.location_swapped(battle, old, name, play)
    return battle
