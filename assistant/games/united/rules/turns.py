"""Ending a turn, beginning the next, and what shifts the order."""

from typing import Annotated

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, folded
from assistant.games.united.rules import bam, dna, health, training
from assistant.games.united.rules.ending import use_plan_card
from assistant.games.united.rules.state import VILLAIN, Battle, Turn
from assistant.games.united.rules.turn_order import coming
from assistant.games.united.rules.villains import stack


class EndTurn(Move):
    do = "end_turn"
    next: Name | None = Field(default=None, title="Who is next (a hero, or villain)")


class Delay(Move):
    do = "delay"


class Accelerate(Move):
    do = "accelerate"


class RandomCard(Move):
    do = "random_card"
    hand: Annotated[int, Field(ge=1, le=20)] = Field(title="Cards in hand")


class PassInitiative(Move):
    do = "initiative"
    team: Name | None = None


def end_turn(battle: Battle, move: EndTurn, play: Play) -> Battle:
    if move.next is None:
        seat = next(iter(coming(battle)), None)
    else:
        seat = None if folded(move.next) == VILLAIN else battle.seat(move.next)
    now = battle.turn.hero
    play.label = "End the villain's turn" if now is None else f"End {battle.heroes[now].name}'s turn"
    for close in (bam.drop, training.keep_last, dna.drop_choice, health.let_fall, _discard_crisis):
        battle = close(battle, play)
    if not health.standing(battle):
        return battle
    return _villain_begins(battle, play) if seat is None else _hero_begins(battle, seat, play)


def _villain_begins(battle: Battle, play: Play) -> Battle:
    battle = use_plan_card(battle.but(turn=Turn(next_seat=battle.turn.next_seat, round=battle.turn.round + 1)), play)
    if battle.result:
        return battle
    left = f"{battle.master_plan} left" if battle.master_plan else "it is the last"
    play.note(f"Villain's turn: play a Master Plan card; {left}.", "master-plan")
    if battle.armour:
        play.note("Colossus's armour wears off.", "armour")
    return battle.but(armour=False)


def _hero_begins(battle: Battle, seat: int, play: Play) -> Battle:
    hero = battle.heroes[seat]
    at_random = hero.crisis if any(villain.crisis_is_random_play for villain in stack(battle)) else 0
    battle = battle.with_hero(seat, down=False).with_turn(
        hero=seat,
        next_seat=(seat + 1) % len(battle.heroes),
        played=battle.turn.played + 1,
        crisis_due=at_random,
        armour_spent=False,
        getting_up=hero.down,
    )
    if hero.name in battle.banished:
        play.note(f"{hero.name} is banished: the hero who takes over gets up and draws up to 4 cards.", "banishment")
    elif hero.down:
        play.note(f"{hero.name}'s turn: get up and draw up to 4 cards.", "getting-up")
    else:
        play.note(f"{hero.name}'s turn.", "turns")
    if at_random:
        play.note(f"{hero.name} has Crisis, and plays a card at random.", "emma-crisis")
    return battle


def _discard_crisis(battle: Battle, play: Play) -> Battle:
    seat, due = battle.turn.hero, battle.turn.crisis_due
    if seat is None or not due:
        return battle
    hero = battle.heroes[seat]
    if gone := min(due, hero.crisis):
        play.note(f"{hero.name} discards {counted(gone, 'Crisis token')}.", "emma-crisis")
    return battle.with_hero(seat, crisis=hero.crisis - gone).with_turn(crisis_due=0)


def random_card(battle: Battle, move: RandomCard, play: Play) -> Battle:
    turn = battle.turn
    if not turn.crisis_due:
        play.forbid("Nobody has to play at random this turn.", "emma-crisis")
    hand = play.dice.shuffled(f"hand {battle.number}/{turn.round}/{turn.played}", range(1, move.hand + 1))
    # Dealt under a fixed purpose, so that a replay keeps the card even if the turn count has been mended.
    (card,) = play.dice.deal("random card", hand, 1)
    play.label = "Pick a card at random"
    play.note(f"Play card {card} of {move.hand}, counting from the left.", "emma-crisis")
    return _discard_crisis(battle, play)


def _shift(battle: Battle, by: int, word: str, play: Play) -> Battle:
    if abs(battle.turn.delay + by) > 6:
        raise Refusal("The villain's turn cannot shift any further.", "delay")
    battle = battle.with_turn(delay=battle.turn.delay + by)
    left = len(coming(battle))
    when = f"after {counted(left, 'more hero turn')}" if left else "next"
    play.note(f"{word}: the villain acts {when}.", "delay")
    return battle


def delay(battle: Battle, _move: Delay, play: Play) -> Battle:
    return _shift(battle, 1, "Delay", play)


def accelerate(battle: Battle, _move: Accelerate, play: Play) -> Battle:
    return _shift(battle, -1, "Accelerate", play)


def pass_initiative(battle: Battle, move: PassInitiative, play: Play) -> Battle:
    if not battle.versus:
        raise Refusal("There is an Initiative marker only in Team vs Team.", "team-vs-team")
    team = 1 - battle.initiative if move.team is None else battle.team(move.team)
    play.note(f"{battle.teams[team].name} has the Initiative.", "team-vs-team")
    return battle.but(initiative=team)
