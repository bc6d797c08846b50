"""Winning, losing, and the Master Plan deck that runs out."""

from typing import Literal, cast

from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.united.rules.battle import B, Battle, TeamName
from assistant.games.united.rules.catalogue import called
from assistant.games.united.rules.installed import packs

GAME_OVER = "This game is over. Undo to go back into it."
Reason = Literal["master-plan", "plot", "no-cards"]
REASONS: dict[Reason, str] = {
    "master-plan": "a Master Plan card is due and none is left",
    "plot": "the Villainous Plot is fulfilled",
    "no-cards": "a hero begins a turn with no hand and no deck",
}


class Win(Move):
    do = "win"
    team: TeamName | None = None


class Lose(Move):
    do = "lose"
    reason: Reason | None = None


class Facedown(Move):
    do = "facedown"


def ended(battle: B, result: Literal["won", "lost"], text: str, rule: str, play: Play) -> B:
    if battle.result:
        return battle
    play.new_turn()
    play.instructions.clear()  # Nothing is left to do with the cards.
    play.note(text, rule)
    closed: Battle = battle
    for pack in packs():
        closed = pack.game_ends(closed)
    return cast("B", closed.but(result=result, ending=text, bam=None, whole_bam=None))


def win(battle: Battle, move: Win, play: Play) -> Battle:
    """In Team vs Team it also confirms or changes the winner of a game that is over."""
    winner = "" if move.team is None else battle.teams[battle.team(move.team)].name
    text = f"{f'{winner} wins' if winner else 'The heroes win'} against {called(battle.villain)}."
    if battle.result:
        play.new_turn()
        play.note(text, "team-winner")
        return battle.but(winner=winner, ending=text)
    return ended(battle.but(winner=winner), "won", text, "winning", play)


def lose(battle: Battle, move: Lose, play: Play) -> Battle:
    why = f": {REASONS[move.reason]}" if move.reason else f" to {called(battle.villain)}"
    return ended(battle, "lost", f"The heroes lose{why}.", "losing", play)


def use_plan_card(battle: B, play: Play) -> B:
    if battle.master_plan:
        return battle.but(master_plan=battle.master_plan - 1)
    if battle.mode == "super-villain":
        text = "The heroes lose: a Master Plan card is due, and the villain's hand and deck are both empty."
        return ended(battle, "lost", text, "super-villain", play)
    return ended(battle, "lost", f"The heroes lose: {REASONS['master-plan']}.", "master-plan", play)


def plan_card_facedown(battle: B, play: Play) -> B:
    battle = use_plan_card(battle, play)
    if not battle.result:
        left = counted(battle.master_plan, "card")
        play.instruct("Put a Master Plan card facedown into the Storyline", "facedown-cards")
        play.note(f"The Master Plan has {left} left.", "master-plan")
    return battle


def facedown(battle: Battle, _move: Facedown, play: Play) -> Battle:
    play.label = "Master Plan card facedown"
    play.withdraw("question/facedown")
    return plan_card_facedown(battle, play)
