"""BAM!, walked through the stack from top to bottom, and overflow."""

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import listed
from assistant.games.united.rules import printed
from assistant.games.united.rules.effects import Effect, struck, worded
from assistant.games.united.rules.health import FigureNumber, figure_meant, standing
from assistant.games.united.rules.state import RING, Bam, Battle
from assistant.games.united.rules.villains import stack, villain_of


class PlayBam(Move):
    """Sets off a BAM!, or goes on to its next step."""

    do = "bam"
    figure: FigureNumber | None = Field(default=None, title="Skrull")


class ChooseHero(Move):
    do = "choose_hero"
    hero: Name


class Overflow(Move):
    do = "overflow"
    location: Name | None = None


def effect_at(battle: Battle, step: int) -> Effect | None:
    """What the app can resolve of this step; None if it can only read it out."""
    villain = stack(battle)[step]
    return villain.bam if printed.as_shipped(battle, villain.name, "bam") else None


def candidates(battle: Battle) -> tuple[int, ...]:
    """The seats that `choose_hero` takes now."""
    walk = battle.bam
    effect = effect_at(battle, walk.step) if walk else None
    if walk is None or effect is None:
        return ()
    if walk.choices:
        return walk.choices[0]
    # Without positions the players say who gets Crisis, since the app has to remind them of it.
    if effect.gives == "crisis" and not walk.by_position:
        return tuple(seat for seat, hero in enumerate(battle.heroes) if not hero.down and seat not in walk.hit)
    return ()


def _rule(battle: Battle) -> str:
    return "stacked-bam" if battle.beneath else "bam"


def resolve(battle: Battle, walk: Bam, play: Play) -> Battle:
    """Lights one step, and does all of it that needs no choice."""
    villain, effect = stack(battle)[walk.step], effect_at(battle, walk.step)
    text = printed.line(battle, villain.name, "bam").text.rstrip(".")
    if effect and effect.gives == "armour":
        battle = battle.but(armour=True)
    elif effect and battle.mirror:
        at, walk = battle.figures[walk.figure].at, walk.but(by_position=True)
        for place, reach in ((at, effect.here), (at + 1, effect.adjacent), (at - 1, effect.adjacent)):
            seats = () if reach == "nobody" else battle.standing_at(place)
            if reach == "one" and len(seats) > 1:
                walk = walk.but(choices=(*walk.choices, seats))
            else:
                walk = walk.but(hit=walk.hit + seats)
        battle = struck(battle, effect.gives, walk.hit)
        text = outcome(battle, walk, effect)
    play.note(f"{villain.bam_title}: {text}.", _rule(battle))
    return battle.but(bam=walk, asked="bam")


def outcome(battle: Battle, walk: Bam, effect: Effect) -> str:
    """“1 Crisis to Hope, and to Storm or Beast”."""
    picks = [
        "one of " * (len(group) > 2) + listed((battle.heroes[seat].name for seat in group), "or")
        for group in walk.choices
    ]
    if not walk.hit and not picks:
        return "no hero is in reach"
    if walk.hit:
        return ", and to ".join([worded(battle, effect.gives, walk.hit), *picks])
    return worded(battle, effect.gives, ()).removesuffix("nobody") + ", and to ".join(picks)


def _threat_bams(battle: Battle, walk: Bam, play: Play) -> None:
    at = battle.figures[walk.figure].at
    for place in ((at + steps) % RING for steps in range(RING)):
        location = battle.locations[place]
        card = printed.threat_card(battle, location.threat)
        if card.bam and not location.threat.cleared:
            if not battle.mirror:
                play.note(f"Then any {card.name} still in play: 1 damage to each hero there.", "bam")
                return
            if seats := battle.standing_at(place):
                play.note(f"Then {card.name}: {worded(battle, 'damage', seats)}.", "bam")


def play_bam(battle: Battle, move: PlayBam, play: Play) -> Battle:
    walk = battle.bam
    play.label = villain_of(battle).bam_title
    if walk is None:
        figure = figure_meant(battle, move.figure) if move.figure else next(iter(standing(battle)), 0)
        walk = Bam(figure=figure)
    else:
        if walk.choices:
            play.note("No hero was picked for that step: settle it at the table.", _rule(battle))
        if walk.step == len(battle.beneath):
            play.note("The BAM! is over.", _rule(battle))
            return battle.but(bam=None)
        walk = Bam(step=walk.step + 1, figure=walk.figure)
    battle = resolve(battle, walk, play)
    if walk.step == len(battle.beneath):
        _threat_bams(battle, walk, play)
    return battle


def choose_hero(battle: Battle, move: ChooseHero, play: Play) -> Battle:
    walk, seat = battle.bam, battle.seat(move.hero)
    effect = effect_at(battle, walk.step) if walk else None
    if walk is None or effect is None or not candidates(battle):
        raise Refusal("No BAM! is asking for a hero.", _rule(battle))
    group = next((group for group in walk.choices if seat in group), None)
    if group is None and seat not in candidates(battle):
        options = listed((battle.heroes[each].name for each in candidates(battle)), "or")
        again = f"This step has already reached {battle.heroes[seat].name}."
        play.forbid(again if seat in walk.hit else f"This step reaches {options}.", _rule(battle))
    answered = group or next(iter(walk.choices), None)
    walk = walk.but(hit=(*walk.hit, seat), choices=tuple(each for each in walk.choices if each != answered))
    play.note(f"{stack(battle)[walk.step].bam_title}: {worded(battle, effect.gives, [seat])}.", _rule(battle))
    return struck(battle, effect.gives, [seat]).but(bam=walk, asked="bam")


def drop(battle: Battle, play: Play) -> Battle:
    walk = battle.bam
    if walk is None:
        return battle
    if left := [villain.short for villain in stack(battle)[walk.step + (not walk.choices) :]]:
        play.note(f"The BAM! was left open at {listed(left)}: settle that at the table.", _rule(battle))
    # Armour needs nothing from the players, and later damage would be counted wrongly without it.
    later = (effect_at(battle, step) for step in range(walk.step + 1, len(battle.beneath) + 1))
    if any(effect and effect.gives == "armour" for effect in later):
        play.note("Colossus's armour is on.", "armour")
        battle = battle.but(armour=True)
    return battle.but(bam=None)


def overflow(battle: Battle, move: Overflow, play: Play) -> Battle:
    villain = villain_of(battle)
    place = None if move.location is None else battle.place(move.location)
    play.note(f"Overflow: {printed.line(battle, villain.name, 'overflow').text.rstrip('.')}.", "overflow")
    villain.overflow_scope(battle, play)
    return villain.overflow(battle, place, play) if printed.as_shipped(battle, villain.name, "overflow") else battle
