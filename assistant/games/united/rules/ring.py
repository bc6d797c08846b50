"""The ring of Locations: who stands where, and the Threats."""

from typing import Annotated

from pydantic import Field

from assistant.core.model import Answer, Move
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find, folded
from assistant.games.united.rules import locations
from assistant.games.united.rules.battle import RING, Battle, HeroName, LocationName, Threat, opposite
from assistant.games.united.rules.composing import whole
from assistant.games.united.rules.health import FigureNumber, figure_meant, figure_name
from assistant.games.united.rules.printed import named_threats, threat_card
from assistant.games.united.rules.villains import villain_of

OUTSIDE = "outside"


class MoveFigure(Move):
    """Moves a hero, or with no `hero` the villain."""

    do = "move"
    location: LocationName
    hero: HeroName | None = None
    figure: FigureNumber | None = None


class Mirror(Move):
    do = "mirror"
    on: bool = True


class SetThreat(Move):
    """Says which Threat lies at a Location, or whether it is there, without touching the missions."""

    do = "threat"
    location: LocationName
    card: Annotated[int, Field(ge=1, le=7)] | None = None
    cleared: bool = False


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
    play.note(f"{name} moved to {location.name}.", "locations")
    battle = battle.but(mirror=True)
    card = threat_card(battle, location.threat)
    if move.hero:
        if battle.seat(move.hero) == battle.turn.hero:
            mind_threat(battle, battle.seat(move.hero), play)
    else:
        play.withdraw(f"arrival/{name}")
        if card.text and card.arrival and not location.threat.cleared:
            play.instruct(f"Resolve {card.name}, at {location.name}", card.rule, card.text, f"arrival/{name}")
    return battle


def _start_key(place: int) -> str:
    return f"threat-start/{place}"


def _minded_from_start(battle: Battle, place: int, play: Play) -> bool:
    return any(each.key == _start_key(place) for each in play.to_do(battle.to_do))


def mind_start(battle: Battle, seat: int, place: int, play: Play) -> None:
    """Reminds the table of a Threat that acts on the hero who began this turn at `place`. It stays all turn."""
    for each in range(RING):
        play.withdraw(_start_key(each))
    location = battle.locations[place]
    card = threat_card(battle, location.threat)
    if battle.mirror and card.turn_start and not location.threat.cleared:
        text = f"{battle.heroes[seat].name} began the turn at {card.name}"
        play.instruct(text, card.rule, card.text, _start_key(place))


def mind_threat(battle: Battle, seat: int, play: Play) -> None:
    """Reminds the table of the Threat where a hero stands, in place of any earlier such reminder."""
    hero = battle.heroes[seat]
    threat, place = battle.locations[hero.at].threat, battle.locations[hero.at].name
    card = threat_card(battle, threat)
    text = "" if _minded_from_start(battle, hero.at, play) else card.text
    play.withdraw("threat-here")
    if battle.mirror and (left := locations.henchman_health(battle, threat, place)):
        hit = Answer(label="1 damage", move={"do": "hit_henchman", "location": place})
        bonus = locations.henchman_bonus(battle, place)
        detail = f"{text} {place} gave it {bonus} more health.".lstrip() if bonus else text
        play.instruct(f"{card.name} is here, with {left} health", "henchmen", detail, "threat-here", [hit])
    elif battle.mirror and text and not card.arrival and not threat.cleared:
        play.instruct(f"{hero.name}: mind {card.name}", card.rule, text, "threat-here")
    locations.offer(battle, seat, play)


def _ask_which(battle: Battle, play: Play) -> None:
    """Without positions the players say which Threat went, so that it is no longer read out."""
    left = [each for each in battle.locations if not each.threat.cleared]
    play.withdraw("which-threat")
    cards = [threat_card(battle, each.threat) for each in left]
    if any(card.effects or card.shields for card in cards):
        answers = [Answer.of(each.name, SetThreat(location=each.name, cleared=True)) for each in left]
        play.instruct(
            "Where was that Threat?", "threats", "The app then stops reading it out.", "which-threat", answers
        )


def mirror(battle: Battle, move: Mirror, play: Play) -> Battle:
    play.label = "Mirror the board" if move.on else "Stop mirroring the board"
    play.withdraw("mirror")
    if move.on:
        play.instruct("Put the figures on the ring where they stand", "mirror", key="mirror")
    else:
        play.note("Stopped mirroring the board.", "mirror")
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


def _changed(battle: Battle, place: int | None, threat: Threat, play: Play) -> Battle:
    battle, seat = _put(battle, place, threat), battle.turn.hero
    if seat is not None and place == battle.heroes[seat].at:
        mind_threat(battle, seat, play)
    return battle


def clear_threat(battle: Battle, location: str | None, play: Play) -> Battle:
    """Clears the Threat named, or on a mirrored board the one where the turn's hero stands."""
    if location:
        place = _place_of(battle, location)
    elif battle.mirror and battle.turn.hero is not None:
        place = battle.heroes[battle.turn.hero].at
    else:
        _ask_which(battle, play)
        return battle
    threat, where = _at(battle, place)
    if threat.cleared:
        if location:
            play.forbid(f"The Threat {where} is already cleared.", "threats")
        else:
            text = f"Check the board: no Threat is left {where}, where the hero stands"
            play.withdraw("no-threat")
            play.instruct(text, "threats", key="no-threat")
        return battle
    play.note(f"{threat_card(battle, threat).name} {where} is cleared.", "threats")
    return _changed(battle, place, threat.but(cleared=True, damage=0), play)


def set_threat(battle: Battle, move: SetThreat, play: Play) -> Battle:
    place, villain = _place_of(battle, move.location), villain_of(battle)
    threat, where = _at(battle, place)
    if move.card and move.card > villain.threat_count:
        raise Refusal(f"{villain.short} has {villain.threat_count} Threats.", "threats")
    threat = (whole(Threat)(card=move.card) if move.card else threat).but(cleared=move.cleared, damage=0)
    play.withdraw("which-threat")
    play.label = "Change a Threat"
    play.note(f"{threat_card(battle, threat).name} {where} is {'gone' if move.cleared else 'in play'}.", "threats")
    if move.card and place is not None and battle.turn.hero is not None and _minded_from_start(battle, place, play):
        mind_start(_put(battle, place, threat), battle.turn.hero, place, play)
    return _changed(battle, place, threat, play)


def _dealt_to_some(battle: Battle, play: Play) -> Battle:
    """The deal of a villain who leaves some Locations without a Threat, or deals them facedown."""
    villain = villain_of(battle)
    steps = range(RING) if villain.threat_places is None else villain.threat_places
    cards = play.dice.shuffled(f"threats {battle.number}", range(1, villain.threat_count + 1))
    dealt = dict(zip(((opposite(battle.start) + each) % RING for each in steps), cards, strict=False))
    for place in range(RING):
        card = 0 if battle.own_deal or villain.facedown_threats else dealt.get(place, 0)
        battle = battle.with_location(place, threat=whole(Threat)(card=card, cleared=place not in dealt))
    return battle


def deal_threats(battle: Battle, play: Play) -> Battle:
    villain = villain_of(battle)
    count, guests = villain.threat_count, villain.guest_threats(battle)
    if villain.threat_places is not None or villain.facedown_threats:
        return _dealt_to_some(battle, play)
    if battle.own_deal:
        return battle.but(outside=(whole(Threat)(),) * (count - RING))
    own = play.dice.sample(f"threats {battle.number}", range(1, count + 1), count - len(guests))
    # Negative numbers stand for the guests.
    order = play.dice.shuffled(f"threat places {battle.number}", [*own, *range(-len(guests), 0)])
    if not guests and not named_threats(battle):  # Shuffled stand-ins would look as if they meant something.
        order = tuple(sorted(order))
    threats = [whole(Threat)(card=card) if card > 0 else guests[card] for card in order]
    places = zip(battle.locations, threats[:RING], strict=True)
    return battle.but(locations=tuple(each.but(threat=card) for each, card in places), outside=tuple(threats[RING:]))


answer_moved_names(__name__)
