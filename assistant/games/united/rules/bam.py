"""BAM!, walked through the stack from top to bottom, and overflow."""

from pydantic import Field

from assistant.core.model import Answer, Instruction, Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import listed
from assistant.games.united.rules import challenges, printed, whole_bam
from assistant.games.united.rules.bam_steps import bam_rule, effect_at, listed_effects, read_out, threat_bams
from assistant.games.united.rules.battle import Bam, Battle, LocationName
from assistant.games.united.rules.effects import TO_HEROES, Effect, dose, reached, struck, verb, worded
from assistant.games.united.rules.health import FigureNumber, figure_meant, standing
from assistant.games.united.rules.villains import stack, villain_of
from assistant.games.united.rules.whole_bam import ChooseHero


class PlayBam(Move):
    """Sets off a BAM!, or goes on to its next step. With `whole` it resolves every step at once."""

    do = "bam"
    figure: FigureNumber | None = None
    whole: bool = Field(default=False, title="All steps at once")


class Overflow(Move):
    do = "overflow"
    location: LocationName | None = None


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
        return tuple(seat for seat in battle.seats_up if seat not in walk.hit)
    return ()


def question(battle: Battle) -> Instruction | None:
    """Asks for the hero whom the lit step reaches."""
    names = [battle.heroes[seat].name for seat in candidates(battle)]
    if battle.bam is None or not names:
        return None
    text = f"Whom does {stack(battle)[battle.bam.step].bam_called} reach?"
    answers = tuple(Answer.of(name, ChooseHero(hero=name)) for name in names)
    return Instruction(text=text, rule=bam_rule(battle), key="question/bam", answers=answers)


def _walkable(battle: Battle) -> bool:
    return not any(listed_effects(battle, step, 0) for step in range(len(battle.beneath) + 1))


def answer_knockout(battle: Battle, play: Play) -> Battle:
    """Sets off the BAM! with which the villain answers a KO."""
    if _walkable(battle):
        return resolve(battle, Bam(), play)
    return whole_bam.resolve(battle.but(bam=None), next(iter(standing(battle)), 0), play, for_knockout=True)


def resolve(battle: Battle, walk: Bam, play: Play) -> Battle:
    """Lights one step, and does all of it that needs no choice."""
    villain, effect = stack(battle)[walk.step], effect_at(battle, walk.step)
    if effect and effect.gives not in TO_HEROES:
        battle = villain.bam_effect(battle, play)
    elif effect and battle.mirror:
        seats, groups = reached(battle, effect, walk.figure)
        walk = walk.but(by_position=True, hit=walk.hit + seats, choices=walk.choices + groups)
        battle = struck(battle, effect.gives, walk.hit, effect.amount)
        if walk.hit:
            _deal(battle, walk, effect, walk.hit, play)
        else:
            play.note(f"{villain.bam_title}: {outcome(battle, walk, effect)}.", bam_rule(battle))
    else:
        read_out(battle, walk.step, play)
    return battle.but(bam=walk, asked="bam")


def _deal(battle: Battle, walk: Bam, effect: Effect, seats: tuple[int, ...], play: Play) -> None:
    text = f"{verb(effect.gives)} {worded(battle, effect.gives, seats, effect.amount)}"
    play.instruct(text, bam_rule(battle), stack(battle)[walk.step].bam_title)


def outcome(battle: Battle, walk: Bam, effect: Effect) -> str:
    """“1 Crisis to Hope, and to Storm or Beast”."""
    targets = [listed(battle.heroes[seat].name for seat in walk.hit)] if walk.hit else []
    for group in walk.choices:
        names = listed((battle.heroes[seat].name for seat in group), "or")
        targets.append(f"one of {names}" if len(group) > 2 else names)
    return f"{dose(effect.gives, effect.amount)} to {', and to '.join(targets)}" if targets else "no hero is in reach"


def play_bam(battle: Battle, move: PlayBam, play: Play) -> Battle:
    walk, last = battle.bam, len(battle.beneath)
    play.label = villain_of(battle).bam_title
    battle = battle.with_turn(bam_done=True)
    if walk and walk.choices:
        play.note("No hero was picked for that step: settle it at the table.", bam_rule(battle))
    if walk and walk.step < last:
        walk = Bam(step=walk.step + 1, figure=walk.figure)
    elif walk and not move.whole:
        play.note("The BAM! is over.", bam_rule(battle))
        return battle.but(bam=None)
    else:
        walk = Bam(figure=figure_meant(battle, move.figure) if move.figure else next(iter(standing(battle)), 0))
    if move.whole or not _walkable(battle):
        play.joins = False
        return whole_bam.resolve(battle.but(bam=None), walk.figure, play, walk.step)
    battle = resolve(battle, walk, play)
    if walk.step == last:
        battle = threat_bams(battle, walk.figure, play)
    return battle


def choose_hero(battle: Battle, move: ChooseHero, play: Play) -> Battle:
    walk, seat = battle.bam, battle.seat(move.hero)
    effect = effect_at(battle, walk.step) if walk else None
    if walk is None or effect is None or not candidates(battle):
        if battle.whole_bam and (battle.whole_bam.picks or battle.whole_bam.by_hand):
            return whole_bam.choose(battle, battle.whole_bam, seat, play)
        raise Refusal("No BAM! is asking for a hero.", bam_rule(battle))
    group = next((group for group in walk.choices if seat in group), None)
    if group is None and seat not in candidates(battle):
        options = listed((battle.heroes[each].name for each in candidates(battle)), "or")
        again = f"This step has already reached {battle.heroes[seat].name}."
        play.forbid(again if seat in walk.hit else f"This step reaches {options}.", bam_rule(battle))
    answered = group or next(iter(walk.choices), None)
    walk = walk.but(hit=(*walk.hit, seat), choices=tuple(each for each in walk.choices if each != answered))
    play.label = stack(battle)[walk.step].bam_title
    _deal(battle, walk, effect, (seat,), play)
    return struck(battle, effect.gives, [seat], effect.amount).but(bam=walk, asked="bam")


def drop(battle: Battle, play: Play) -> Battle:
    """Closes whatever BAM! is open as a turn ends."""
    battle, walk = whole_bam.close(battle, play).but(whole_bam=None), battle.bam
    if walk is None:
        return battle
    dashboards = stack(battle)
    if left := [villain.short for villain in dashboards[walk.step if walk.choices else walk.step + 1 :]]:
        play.instruct(f"Settle the rest of the BAM!: it was left open at {listed(left)}", bam_rule(battle))
    # These steps need nothing from the players, and later moves would be counted wrongly without them.
    for step in range(walk.step + 1, len(dashboards)):
        if (effect := effect_at(battle, step)) and effect.gives not in TO_HEROES:
            battle = dashboards[step].bam_effect(battle, play)
    return battle.but(bam=None)


def overflow(battle: Battle, move: Overflow, play: Play) -> Battle:
    villain = villain_of(battle)
    place = None if move.location is None else battle.place(move.location)
    line = printed.line(battle, villain.name, "overflow")
    play.label = "Overflow"
    if printed.as_shipped(battle, villain.name, "overflow"):
        battle = villain.overflow(battle, place, play)
    if line.source == "unknown":
        how = "To see it here next time, tap “See the dashboard” under Overflow."
        play.instruct("Resolve the overflow from the dashboard", "overflow", how)
    elif not play.notes:
        play.instruct(f"Resolve the overflow: {line.text.rstrip('.')}", "overflow")
    if not battle.result:
        villain.overflow_scope(battle, play)
        challenges.remind_overflow(battle, play)
    return battle
