"""A BAM! resolved all at once: the whole stack, by hero where the board is mirrored, leaving only the choices open."""

from assistant.core.model import Answer, Instruction, Move
from assistant.core.play import Play
from assistant.core.words import listed
from assistant.games.united.rules.bam_steps import bam_rule, effect_at, listed_effects, read_out, threat_bams
from assistant.games.united.rules.battle import Battle, HeroName, Pick, Strike, WholeBam
from assistant.games.united.rules.consequences import carry_out
from assistant.games.united.rules.effects import TO_HEROES, Effect, dose, reached, said, struck, verb
from assistant.games.united.rules.health import figure_name
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.villains import stack


class ChooseHero(Move):
    do = "choose_hero"
    hero: HeroName


def _effects(battle: Battle, step: int) -> tuple[Effect, ...]:
    """What the app can resolve of a step: its list of effects, or else its one effect."""
    if several := listed_effects(battle, step, battle.whole_bam.figure if battle.whole_bam else 0):
        return several
    single = effect_at(battle, step)
    return (single,) if single else ()


def _asked_about(battle: Battle, step: int, pick: Pick | None) -> Effect | None:
    """The effect of a pick, or without one the step's Crisis, which the players hand out."""
    effects = _effects(battle, step)
    if pick is None:
        return next((each for each in effects if each.gives == "crisis"), None)
    # The players may have entered a shorter BAM! since the question was asked.
    return effects[pick.part] if pick.part < len(effects) else None


def _strike(battle: Battle, step: int, seat: int, effect: Effect | None) -> Battle:
    bam = battle.whole_bam
    if bam is None or effect is None:
        return battle
    strike = Strike(step=step, seat=seat, gives=effect.gives, amount=effect.amount, proviso=effect.text)
    strikes = (*bam.strikes, strike)
    bam = bam.but(strikes=tuple(sorted(strikes, key=lambda each: each.step)))
    return struck(battle, effect.gives, [seat], effect.amount).but(whole_bam=bam)


def _tell(battle: Battle, bam: WholeBam, play: Play) -> None:
    """Gives each hero one line, with what reaches them in the order of the stack."""
    dashboards = stack(battle)
    for seat, hero in enumerate(battle.heroes):
        key, strikes = f"bam/{bam.number}/hero/{seat}", [each for each in bam.strikes if each.seat == seat]
        play.withdraw(key)
        if not strikes:
            continue
        doses: list[tuple[str, int]] = []
        for each in strikes:
            earlier = doses.pop()[1] if doses and doses[-1][0] == each.gives else 0
            doses.append((each.gives, earlier + each.amount))
        sources = f"From {listed(dict.fromkeys(dashboards[each.step].short for each in strikes))}."
        reminders = [pack.reminder(hero) for pack in packs() if any(each.gives == "damage" for each in strikes)]
        provisos = [f"({each.proviso})" for each in strikes if each.proviso]
        detail = " ".join(filter(None, (sources, *provisos, *reminders)))
        play.instruct(
            f"{hero.name}: take {', then '.join(dose(*each) for each in doses)}", bam_rule(battle), detail, key
        )


def _aim(battle: Battle, step: int, part: int, effect: Effect, figure: int) -> tuple[Battle, list[Pick]]:
    """Strikes the heroes whom an effect surely reaches, and gives the choices that are left."""
    seats, groups = reached(battle, effect, figure)
    narrowed = [stack(battle)[step].choice_among(battle, group) for group in groups]
    for seat in (*seats, *(group[0] for group in narrowed if len(group) == 1)):
        battle = _strike(battle, step, seat, effect)
    return battle, [Pick(step=step, seats=group, part=part) for group in narrowed if len(group) > 1]


def resolve(battle: Battle, figure: int, play: Play, first_step: int = 0, *, for_knockout: bool = False) -> Battle:
    """Resolves the stack from `first_step` down, and then the Threats, which a KO's BAM! leaves out."""
    if battle.turn.hero is None and not for_knockout:
        play.withdraw("turn")  # The Master Plan card has been played.
        play.withdraw("mirror")
    battle = close(battle, play)
    number = battle.whole_bam.number + 1 if battle.whole_bam else 1
    battle = battle.but(whole_bam=WholeBam(number=number, figure=figure, by_position=battle.mirror))
    picks: list[Pick] = []
    by_hand, told = [], len(play.instructions)
    for step, villain in list(enumerate(stack(battle)))[first_step:]:
        effects, is_list = _effects(battle, step), bool(listed_effects(battle, step, figure))
        if not effects:
            read_out(battle, step, play, f"bam/{number}/step/{step}")
        for part, effect in enumerate(effects):
            if effect.gives not in TO_HEROES and is_list:
                place = battle.figures[figure].at if battle.mirror else None
                battle = carry_out(battle, [effect], place, villain.bam_title, "bam", play, figure)
            elif effect.gives not in TO_HEROES:
                battle = villain.bam_effect(battle, play)
            elif battle.mirror or not effect.needs_positions:
                battle, choices = _aim(battle, step, part, effect, figure)
                picks += choices
            else:
                if is_list:
                    text = f"{verb(effect.gives)} {said(effect, f'with {figure_name(battle, figure)}')}"
                    play.instruct(text, "bam", villain.bam_title, f"bam/{number}/step/{step}")
                else:
                    read_out(battle, step, play, f"bam/{number}/step/{step}")
                if effect.gives == "crisis" and step not in by_hand:
                    by_hand.append(step)
            if battle.result:
                return battle
    assert battle.whole_bam
    bam = battle.whole_bam.but(picks=tuple(picks), by_hand=tuple(by_hand))
    _tell(battle, bam, play)
    if not for_knockout:
        battle = threat_bams(battle, figure, play)
    if len(play.instructions) == told and not picks:
        play.note("The BAM! reached no hero.", bam_rule(battle))
    # An answer after a KO is an undo of its own, so that taking it back leaves the KO.
    return battle.but(whole_bam=bam, asked=battle.asked if for_knockout else "bam")


def candidates(battle: Battle) -> tuple[int, ...]:
    """The seats that `choose_hero` takes now."""
    bam = battle.whole_bam
    if bam is None or not (bam.picks or bam.by_hand):
        return ()
    if bam.picks:
        return bam.picks[0].seats
    done = {each.seat for each in bam.strikes if each.step == bam.by_hand[0]}
    return tuple(seat for seat in battle.seats_up if seat not in done)


def question(battle: Battle) -> Instruction | None:
    bam = battle.whole_bam
    if bam is None or not (bam.picks or bam.by_hand):
        return None
    step = bam.picks[0].step if bam.picks else bam.by_hand[0]
    effect, source = _asked_about(battle, step, next(iter(bam.picks), None)), stack(battle)[step].short
    what = "Crisis" if effect and effect.gives == "crisis" else "damage"
    if bam.picks:
        seats = bam.picks[0].seats
        detail = f"One of the heroes at {battle.locations[battle.heroes[seats[0]].at].name}."
        if effect and effect.anywhere == "one":
            detail = "A hero of your choice."
    else:
        # Several are tapped in a row, so those who have their token keep their place and their key.
        seats = battle.seats_up
        given = listed(battle.heroes[each.seat].name for each in bam.strikes if each.step == step)
        detail = f"So far: {given}." if given else "Tap each of them, and the app will remind them."
    text = f"Who takes {source}'s {what}?"
    answers = tuple(Answer.of(battle.heroes[seat].name, ChooseHero(hero=battle.heroes[seat].name)) for seat in seats)
    return Instruction(text=text, rule=bam_rule(battle), detail=detail, key="question/bam", answers=answers)


def choose(battle: Battle, bam: WholeBam, seat: int, play: Play) -> Battle:
    """Takes a hero as the answer to the first open choice that they are part of."""
    name = battle.heroes[seat].name
    pick = next((each for each in bam.picks if seat in each.seats), bam.picks[0] if bam.picks else None)
    if seat not in (pick.seats if pick else candidates(battle)):
        options = listed((battle.heroes[each].name for each in candidates(battle)), "or")
        again = not pick and not battle.heroes[seat].down
        play.forbid(
            f"This step has already reached {name}." if again else f"This step reaches {options}.", bam_rule(battle)
        )
    step = pick.step if pick else bam.by_hand[0]
    effect, left = _asked_about(battle, step, pick), tuple(each for each in bam.picks if each != pick)
    battle = _strike(battle.but(whole_bam=bam.but(picks=left)), step, seat, effect)
    play.label = f"{stack(battle)[step].bam_title} reaches {name}"
    play.note(f"{stack(battle)[step].bam_title} reached {name}.", bam_rule(battle))
    if pick and battle.whole_bam:
        _tell(battle, battle.whole_bam, play)
    return battle.but(asked="bam")


def without(battle: Battle, seat: int) -> Battle:
    """Takes a hero who has gone down out of the choices that are still open."""
    bam = battle.whole_bam
    if bam is None:
        return battle
    picks = (pick.but(seats=tuple(each for each in pick.seats if each != seat)) for pick in bam.picks)
    return battle.but(whole_bam=bam.but(picks=tuple(pick for pick in picks if pick.seats)))


def late_crisis(battle: Battle, seat: int) -> int:
    """The Crisis that the latest BAM! gave a hero after damage, which would not reach one whom that damage KO'd."""
    strikes = [each for each in battle.whole_bam.strikes if each.seat == seat] if battle.whole_bam else []
    first = next((each.step for each in strikes if each.gives == "damage"), None)
    late = sum(each.amount for each in strikes if each.gives == "crisis" and first is not None and each.step > first)
    return min(late, battle.heroes[seat].crisis)


def close(battle: Battle, play: Play) -> Battle:
    """Leaves to the players any choice that they have not made."""
    bam = battle.whole_bam
    if bam is None:
        return battle
    for pick in bam.picks:
        heroes = listed((battle.heroes[seat].name for seat in pick.seats), "or")
        text = f"Settle {stack(battle)[pick.step].bam_called} on {heroes}"
        play.instruct(text, bam_rule(battle), "No hero was picked for it.")
    return battle.but(whole_bam=bam.but(picks=(), by_hand=()))
