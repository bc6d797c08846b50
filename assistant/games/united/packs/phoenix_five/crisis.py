"""Emma Frost's Crisis, which makes a hero play a card at random."""

from typing import Annotated

from pydantic import Field

from assistant.core.model import Answer, Instruction, Move
from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.united.packs.phoenix_five.state import PhoenixBattle

QUESTION = "question/random-card"
_USUAL_HANDS = range(1, 7)


class RandomCard(Move):
    do = "random_card"
    hand: Annotated[int, Field(ge=1, le=20)] = Field(title="Cards in hand")


def question(battle: PhoenixBattle, seat: int) -> Instruction:
    return Instruction(
        text=f"{battle.heroes[seat].name} has Crisis: play a card at random",
        rule="emma-crisis",
        detail="How many cards are in hand, after drawing? The app picks one.",
        key=QUESTION,
        answers=tuple(Answer.of(str(hand), RandomCard(hand=hand)) for hand in _USUAL_HANDS),
    )


def discard_crisis(battle: PhoenixBattle, play: Play) -> PhoenixBattle:
    seat, due = battle.turn.hero, battle.turn.crisis_due
    if seat is None or not due:
        return battle
    hero = battle.heroes[seat]
    if gone := min(due, hero.crisis):
        play.instruct(f"{hero.name}: discard {counted(gone, 'Crisis token')}", "emma-crisis")
    return battle.with_hero(seat, crisis=hero.crisis - gone).with_turn(crisis_due=0)


def random_card(battle: PhoenixBattle, move: RandomCard, play: Play) -> PhoenixBattle:
    turn = battle.turn
    if not turn.crisis_due:
        play.forbid("Nobody has to play at random this turn.", "emma-crisis")
    hand = play.dice.shuffled(f"hand {battle.number}/{turn.round}/{turn.played}", range(1, move.hand + 1))
    # Dealt under a fixed purpose, so that a replay keeps the card even if the turn count has been mended.
    (card,) = play.dice.deal("random card", hand, 1)
    play.label = "Pick a card at random"
    who = "Play" if turn.hero is None else f"{battle.heroes[turn.hero].name}: play"
    if turn.hero is not None:
        play.withdraw("turn")
    play.instruct(f"{who} card {card} of {move.hand}, counting from the left", "emma-crisis")
    return discard_crisis(battle, play)
