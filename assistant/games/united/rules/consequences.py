"""Carrying out one effect of a dashboard or a Threat, as far as the app can see the table."""

from collections.abc import Iterable

from assistant.core.model import Answer
from assistant.core.play import Play
from assistant.core.words import counted, listed
from assistant.games.united.rules import counters
from assistant.games.united.rules.battle import B, Bam, Battle
from assistant.games.united.rules.catalogue import short
from assistant.games.united.rules.effects import TO_HEROES, Effect, dose, reach_from, said, struck, verb, worded
from assistant.games.united.rules.ending import Facedown, ended, plan_card_facedown, use_plan_card


def carry_out(
    battle: B, effects: Iterable[Effect], place: int | None, source: str, rule: str, play: Play, figure: int = 0
) -> B:
    """`place` is the Location that the effects call “here”; None if the app does not know it."""
    for effect in effects:
        if battle.result:
            break
        if effect.gives in TO_HEROES:
            battle = _to_heroes(battle, effect, place, source, rule, play)
        elif effect.gives.startswith("counter"):
            battle = _to_counter(battle, effect, source, play)
        elif effect.gives == "location-crisis" and place is not None:
            location = battle.locations[place]
            play.instruct(f"Put {effect.amount} Crisis on {location.name}", rule, source)
            battle = battle.with_location(place, crisis=location.crisis + effect.amount)
        elif effect.gives == "location-crisis":
            play.instruct(f"Put {effect.amount} Crisis on that Location", rule, source)
        elif effect.gives == "health":
            play.instruct(f"Give {short(battle.villain)} {effect.amount} health", rule, f"{source} Counted here.")
            battle = battle.with_figure(figure, damage=battle.figures[figure].damage - effect.amount)
        elif effect.gives == "bam":
            battle = battle.but(bam=Bam())
        elif effect.gives == "loss":
            battle = ended(battle, "lost", "The heroes lose: the Villainous Plot is fulfilled.", "losing", play)
        elif effect.gives == "words":
            play.instruct(effect.text, rule, source)
        else:
            battle = _to_master_plan(battle, effect, play)
    return battle


def _to_master_plan(battle: B, effect: Effect, play: Play) -> B:
    if effect.gives == "facedown" and effect.text:
        key, answers = "question/facedown", [Answer.of("It applies", Facedown())]
        play.instruct(f"Put a Master Plan card facedown, {effect.text}", "facedown-cards", "", key, answers)
        return battle
    if effect.gives == "facedown":
        return plan_card_facedown(battle, play)
    if effect.gives == "lost-card":
        # No card is due to be played, so an empty deck does not lose the game.
        battle = battle.but(master_plan=max(0, battle.master_plan - 1))
        text = "Remove the top Master Plan card from the game"
    else:
        battle, text = use_plan_card(battle, play), "Play another Master Plan card"
    if not battle.result:
        play.instruct(text, "master-plan", f"{counted(battle.master_plan, 'card')} left after it.")
    return battle


def _to_counter(battle: B, effect: Effect, source: str, play: Play) -> B:
    if effect.gives != "counter-each":
        times = len(battle.heroes) if effect.gives == "counter-per-hero" else 1
        return counters.add(battle, effect.counter, effect.amount * times, play)
    key = f"question/count/{effect.counter}"
    moves = [counters.Count(counter=effect.counter, amount=amount) for amount in range(7)]
    answers = [Answer.of(str(move.amount), move) for move in moves if counters.counter_named(battle, effect.counter)]
    play.withdraw(key)
    play.instruct(f"{said(effect)}: how many?", "counters", source, key, answers)
    return battle


def _crisis_for(battle: Battle, seats: Iterable[int], effect: Effect) -> list[Answer]:
    """One tap for each hero who might take the Crisis, so that the app can keep count of it."""
    names = [battle.heroes[seat].name for seat in seats] if effect.gives == "crisis" else []
    return [Answer(label=name, move={"do": "crisis", "hero": name, "amount": effect.amount}) for name in names]


def _to_heroes(battle: B, effect: Effect, place: int | None, source: str, rule: str, play: Play) -> B:
    if place is None and effect.needs_positions:
        text = f"{verb(effect.gives)} {said(effect, 'there')}"
        play.instruct(text, rule, source, answers=_crisis_for(battle, battle.seats_up, effect))
        return battle
    seats, groups = reach_from(battle, effect, place or 0)
    detail = f"{source} {effect.text[0].upper()}{effect.text[1:]}." if effect.text else source
    if seats:
        play.instruct(f"{verb(effect.gives)} {worded(battle, effect.gives, seats, effect.amount)}", rule, detail)
    for group in groups:
        names = listed((battle.heroes[seat].name for seat in group), "or")
        text = f"{verb(effect.gives)} {dose(effect.gives, effect.amount)} to {names}"
        play.instruct(text, rule, detail, answers=_crisis_for(battle, group, effect))
    return struck(battle, effect.gives, seats, effect.amount)
