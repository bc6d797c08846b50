"""Ending a turn, beginning the next, and what shifts the order."""

from pydantic import Field

from assistant.core.model import Move
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, folded
from assistant.games.united.rules import bam, challenges, health, ring
from assistant.games.united.rules.battle import VILLAIN, Battle, HeroName, TeamName, Turn
from assistant.games.united.rules.catalogue import called
from assistant.games.united.rules.composing import whole
from assistant.games.united.rules.ending import use_plan_card
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.turn_order import coming
from assistant.games.united.rules.villains import villain_of


class EndTurn(Move):
    do = "end_turn"
    next: HeroName | None = Field(default=None, title="Who is next (a hero, or villain)")


class Delay(Move):
    do = "delay"


class Accelerate(Move):
    do = "accelerate"


class WhoseTurn(Move):
    """Says whose turn it really is. No turn is spent, and none begins."""

    do = "whose_turn"
    hero: HeroName


class PassInitiative(Move):
    do = "initiative"
    team: TeamName | None = None


def end_turn(battle: Battle, move: EndTurn, play: Play) -> Battle:
    due = next(iter(coming(battle)), None)
    seat = due
    if move.next is not None:
        seat = None if folded(move.next) == VILLAIN else battle.seat(move.next)
    if battle.solo and due is None and seat is not None:
        battle, seat = battle.with_turn(next_seat=seat), None
    now = battle.turn.hero
    play.label = "End the villain's turn" if now is None else f"End {battle.heroes[now].name}'s turn"
    play.new_turn()
    battle = bam.drop(battle, play)
    for pack in packs():
        battle = pack.turn_ends(battle, play)
    battle = villain_of(battle).turn_ends(battle, play)
    if battle.result or not health.standing(battle):
        return battle
    if due is None and seat is not None:
        play.note("The villain's turn was due, and has been passed over.", "passing-the-turn")
    battle = _villain_begins(battle, play) if seat is None else _hero_begins(battle, seat, play)
    return battle if battle.result else _begun(battle, play)


def _begun(battle: Battle, play: Play) -> Battle:
    for pack in packs():
        battle = pack.turn_begins(battle, play)
    return villain_of(battle).turn_begins(battle, play)


def _villain_begins(battle: Battle, play: Play) -> Battle:
    # With no card to play the game is lost, and no new round begins.
    number = battle.turn.round + 1 if battle.master_plan else battle.turn.round
    turn = whole(Turn)(next_seat=battle.turn.next_seat, round=number)
    battle = use_plan_card(battle.but(turn=turn), play)
    if not battle.result:
        left = f"{counted(battle.master_plan, 'card')} left after it." if battle.master_plan else "It is the last."
        play.instruct(f"Play a Master Plan card for {called(battle.villain)}", "master-plan", left, "turn")
    return battle


def _hero_begins(battle: Battle, seat: int, play: Play) -> Battle:
    hero = battle.heroes[seat]
    battle = battle.with_hero(seat, down=False).with_turn(
        hero=seat,
        next_seat=seat if battle.solo else (seat + 1) % len(battle.heroes),
        played=battle.turn.played + 1,
        getting_up=hero.down,
        bam_done=False,
        location_used=False,
    )
    reminder = " ".join(filter(None, (pack.reminder(hero) for pack in packs())))
    ring.mind_start(battle, seat, hero.at, play)
    if battle.solo:
        battle = battle.but(heroes=tuple(each.but(down=False) for each in battle.heroes))
        play.note(f"{hero.name} played a card.", "solo")
        if reminder:
            play.instruct(f"{hero.name}: take the card's actions", "solo", reminder, "turn")
    elif hero.name in battle.banished:
        text = f"The hero who takes over from {hero.name}: get up and draw up to 4 cards"
        play.instruct(text, "banishment", key="turn")
    elif hero.down:
        play.instruct(
            f"{hero.name}: get up and draw up to 4 cards",
            "getting-up",
            reminder or "Then play a card, as usual.",
            "turn",
        )
    else:
        steps = "Then take its actions, and the Location's effect."
        play.instruct(f"{hero.name}: draw a card and play a card", "turns", reminder or steps, "turn")
    ring.mind_threat(battle, seat, play)
    challenges.remind_hero(battle, play)
    return battle


def whose_turn(battle: Battle, move: WhoseTurn, play: Play) -> Battle:
    """Gives the turn in play to another hero. In the villain's turn, it says which hero comes next."""
    seat, turn = battle.seat(move.hero), battle.turn
    name = battle.heroes[seat].name
    if turn.hero is None:
        play.note(f"{name} is the next hero to play.", "passing-the-turn")
        return battle.with_turn(next_seat=seat)
    if turn.hero == seat:
        raise Refusal(f"It is already {name}'s turn.", "passing-the-turn")
    play.label = f"It is {name}'s turn"
    play.note(f"It is {name}'s turn, not {battle.heroes[turn.hero].name}'s. No turn was spent.", "passing-the-turn")
    play.withdraw("turn")
    # The hero who was taken to be playing has not got up after all.
    battle = battle.with_hero(turn.hero, down=turn.getting_up or battle.heroes[turn.hero].down)
    battle = _hero_begins(battle.with_turn(played=turn.played - 1), seat, play).with_turn(bam_done=turn.bam_done)
    return _begun(battle, play)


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


answer_moved_names(__name__)
