"""What a hero does at a Location: damaging its Henchman, and taking what its effect gives."""

from pydantic import Field

from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.united.rules import heroes, locations, missions, ring
from assistant.games.united.rules.battle import Battle, LocationName, TeamName
from assistant.games.united.rules.printed import Health, threat_card


class HitHenchman(Move):
    """Damages the Henchman at a Location. At 0 health it is a cleared Threat."""

    do = "hit_henchman"
    location: LocationName
    amount: Health = Field(default=1, title="Damage")
    team: TeamName | None = None


class HealHenchman(Move):
    do = "heal_henchman"
    location: LocationName
    amount: Health = 1


def _henchman(battle: Battle, place: int) -> tuple[str, int]:
    location = battle.locations[place]
    left = locations.henchman_health(battle, location.threat, location.name)
    if left is None:
        raise Refusal(f"{location.name} has no Henchman whose health the app knows.", "henchmen")
    return threat_card(battle, location.threat).name, left


def _hurt(battle: Battle, place: int, amount: int, play: Play) -> Battle:
    threat = battle.locations[place].threat
    battle = battle.with_location(place, threat=threat.but(damage=threat.damage + amount))
    if battle.turn.hero is not None:
        ring.mind_threat(battle, battle.turn.hero, play)
    return battle


def hit_henchman(battle: Battle, move: HitHenchman, play: Play) -> Battle:
    place = battle.place(move.location)
    name, left = _henchman(battle, place)
    if move.amount < left:
        play.note(f"{name} took {move.amount} damage: {left - move.amount} health left.", "henchmen")
        battle = _hurt(battle, place, move.amount, play)
    else:
        team = battle.teams[battle.acting(move.team)].name or None
        battle = missions.token(battle, missions.Token(kind="cleared", location=move.location, team=team), play)
    play.label = f"{move.amount} damage to {name}"
    return battle


def heal_henchman(battle: Battle, move: HealHenchman, play: Play) -> Battle:
    place = battle.place(move.location)
    name, left = _henchman(battle, place)
    play.note(f"{name} gained {move.amount} health: now {left + move.amount}.", "henchmen")
    return _hurt(battle, place, -move.amount, play)


def use_location(battle: Battle, move: locations.UseLocation, play: Play) -> Battle:
    seat = battle.turn.hero
    card = None if seat is None else locations.usable(battle, seat)
    if seat is None or card is None or move.take not in card.gives:
        raise Refusal("No Location offers that now to the hero whose turn it is.", "location-effects")
    if move.take == "rescued":
        battle = missions.token(battle, missions.Token(kind="rescued"), play)
    else:
        battle = heroes.action_token(battle, heroes.ActionToken(hero=battle.heroes[seat].name, kind=move.take), play)
    play.label = f"Use {card.name}"
    play.withdraw("location-effect")
    return battle.with_turn(location_used=True)
