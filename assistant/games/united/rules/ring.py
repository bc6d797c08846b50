"""The ring of Locations: who stands where, and the Threats."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find, folded, listed
from assistant.games.united.rules.health import FigureNumber, figure_meant, figure_name
from assistant.games.united.rules.printed import named_threats, threat_card
from assistant.games.united.rules.state import RING, Battle, Threat
from assistant.games.united.rules.villains import villain_of

OUTSIDE = "outside"
SWAP_RULE = "phoenix-force-swap"


class MoveFigure(Move):
    """Moves a hero, or with no `hero` the villain."""

    do = "move"
    location: Name
    hero: Name | None = None
    figure: FigureNumber | None = Field(default=None, title="Skrull")


class Mirror(Move):
    do = "mirror"
    on: bool = True


class SetThreat(Move):
    """Says which Threat lies at a Location, or whether it is there, without touching the missions."""

    do = "threat"
    location: Name
    card: Annotated[int, Field(ge=1, le=7)] | None = None
    cleared: bool = False


class PlacePhoenixForce(Move):
    """Says where the players' own deal put the Phoenix Force Threats."""

    do = "phoenix_force"
    locations: tuple[Name, ...]


def move_figure(battle: Battle, move: MoveFigure, play: Play) -> Battle:
    place = battle.place(move.location)
    location = battle.locations[place]
    if move.hero:
        seat = battle.seat(move.hero)
        name, battle = battle.heroes[seat].name, battle.with_hero(seat, at=place)
    else:
        figure = figure_meant(battle, move.figure)
        name, battle = figure_name(battle, figure), battle.with_figure(figure, at=place)
    play.label = f"Move {name}"
    play.note(f"{name} moves to {location.name}.", "locations")
    card = threat_card(battle, location.threat)
    if card.text and not location.threat.cleared and card.arrival != bool(move.hero):
        play.note(f"{card.name}: {card.text}", "phoenix-force-cards" if location.threat.phoenix_force else "threats")
    return battle.but(mirror=True)


def mirror(battle: Battle, move: Mirror, play: Play) -> Battle:
    text = "Mirror the board: put the figures where they stand." if move.on else "Stop mirroring the board."
    play.note(text, "mirror")
    return battle.but(mirror=move.on)


def _place_of(battle: Battle, location: str) -> int | None:
    """None for the Threat outside the ring."""
    outside = battle.outside and folded(location) == OUTSIDE and not find(location, (e.name for e in battle.locations))
    return None if outside else battle.place(location)


def _at(battle: Battle, place: int | None) -> tuple[Threat, str]:
    if place is None:
        return battle.outside[0], "outside the ring"
    return battle.locations[place].threat, f"at {battle.locations[place].name}"


def _put(battle: Battle, place: int | None, threat: Threat) -> Battle:
    return battle.but(outside=(threat,)) if place is None else battle.with_location(place, threat=threat)


def clear_threat(battle: Battle, location: str | None, play: Play) -> Battle:
    """Clears the Threat named, or on a mirrored board the one where the turn's hero stands."""
    if location:
        place = _place_of(battle, location)
    elif battle.mirror and battle.turn.hero is not None:
        place = battle.heroes[battle.turn.hero].at
    else:
        return battle
    threat, where = _at(battle, place)
    if threat.cleared:
        if location:
            play.forbid(f"The Threat {where} is already cleared.", "threats")
        else:
            play.note(f"Check the board: no Threat is left {where}, where the hero stands.", "threats")
        return battle
    play.note(f"{threat_card(battle, threat).name} {where} is cleared.", "threats")
    return _put(battle, place, threat.but(cleared=True))


def set_threat(battle: Battle, move: SetThreat, play: Play) -> Battle:
    place, villain = _place_of(battle, move.location), villain_of(battle)
    threat, where = _at(battle, place)
    if move.card and move.card > villain.threat_count:
        raise Refusal(f"{villain.short} has {villain.threat_count} Threats.", "threats")
    threat = (Threat(card=move.card) if move.card else threat).but(cleared=move.cleared)
    play.label = "Change a Threat"
    play.note(f"{threat_card(battle, threat).name} {where} is {'gone' if move.cleared else 'in play'}.", "threats")
    return _put(battle, place, threat)


def laid(battle: Battle, threats: Sequence[Threat], play: Play) -> Battle:
    """Lays the Threats on the ring, keeping the Phoenix Force off the heroes' start."""
    cards, start = list(threats), battle.start
    if cards[start].phoenix_force:
        other = next(place % RING for place in range(start, start + RING) if not cards[place % RING].phoenix_force)
        cards[start], cards[other] = cards[other], cards[start]
        play.note(
            f"A Phoenix Force Threat fell on the heroes' start, {battle.locations[start].name}: it swaps with the "
            f"first regular Threat clockwise, at {battle.locations[other].name}.",
            SWAP_RULE,
        )
    places = zip(battle.locations, cards, strict=True)
    return battle.but(locations=tuple(each.but(threat=card) for each, card in places))


def deal_threats(battle: Battle, play: Play) -> Battle:
    count, forces = villain_of(battle).threat_count, len(battle.beneath)
    if battle.own_deal:
        return battle.but(outside=(Threat(),) * (count - RING))
    own = play.dice.sample(f"threats {battle.number}", range(1, count + 1), count - forces)
    # Negative numbers stand for the Phoenix Force cards.
    order = play.dice.shuffled(f"threat places {battle.number}", [*own, *range(-forces, 0)])
    if not forces and not named_threats(battle):  # Shuffled stand-ins would look as if they meant something.
        order = tuple(sorted(order))
    threats = [Threat(card=card) if card > 0 else Threat(phoenix_force=True) for card in order]
    return laid(battle, threats[:RING], play).but(outside=tuple(threats[RING:]))


def place_phoenix_force(battle: Battle, move: PlacePhoenixForce, play: Play) -> Battle:
    places, due = {battle.place(name) for name in move.locations}, len(battle.beneath)
    if len(places) == RING:
        raise Refusal("The heroes' start cannot hold a Phoenix Force Threat.", "phoenix-force-threats")
    if len(places) != due:
        play.forbid(f"This game has {counted(due, 'Phoenix Force Threat')}.", "phoenix-force-threats")
    threats = [
        each.threat if each.threat.phoenix_force == (place in places) else Threat(phoenix_force=place in places)
        for place, each in enumerate(battle.locations)
    ]
    battle = laid(battle, threats, play)
    where = listed(each.name for each in battle.locations if each.threat.phoenix_force) or "no Location"
    play.label = "Place the Phoenix Force"
    play.note(f"Phoenix Force at {where}.", "phoenix-force-threats")
    return battle
