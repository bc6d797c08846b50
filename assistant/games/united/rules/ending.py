"""Winning, losing, and the Master Plan deck that runs out."""

from typing import Literal

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.united.rules.catalogue import called
from assistant.games.united.rules.state import Battle

GAME_OVER = "This game is over. Undo to go back into it."
Reason = Literal["master-plan", "plot", "no-cards"]
REASONS: dict[Reason, str] = {
    "master-plan": "a Master Plan card is due and none is left",
    "plot": "the Villainous Plot is fulfilled",
    "no-cards": "a hero begins a turn with no hand and no deck",
}


class Win(Move):
    do = "win"
    team: Name | None = None


class Lose(Move):
    do = "lose"
    reason: Reason | None = None


class Facedown(Move):
    do = "facedown"


def ended(battle: Battle, result: Literal["won", "lost"], text: str, rule: str, play: Play) -> Battle:
    if battle.result:
        return battle
    play.note(text, rule)
    return battle.but(result=result, ending=text, bam=None, blow=None, dna=battle.dna.but(choice=None))


def win(battle: Battle, move: Win, play: Play) -> Battle:
    who = "The heroes win" if move.team is None else f"{battle.teams[battle.team(move.team)].name} wins"
    return ended(battle, "won", f"{who} against {called(battle.villain)}.", "winning", play)


def lose(battle: Battle, move: Lose, play: Play) -> Battle:
    why = f": {REASONS[move.reason]}" if move.reason else f" to {called(battle.villain)}"
    return ended(battle, "lost", f"The heroes lose{why}.", "losing", play)


def use_plan_card(battle: Battle, play: Play) -> Battle:
    if battle.master_plan:
        return battle.but(master_plan=battle.master_plan - 1)
    if battle.mode == "super-villain":
        text = "The heroes lose: a Master Plan card is due, and the villain's hand and deck are both empty."
        return ended(battle, "lost", text, "super-villain", play)
    return ended(battle, "lost", f"The heroes lose: {REASONS['master-plan']}.", "master-plan", play)


def plan_card_facedown(battle: Battle, play: Play) -> Battle:
    battle = use_plan_card(battle, play)
    if not battle.result:
        left = counted(battle.master_plan, "card")
        play.note(f"A Master Plan card goes facedown into the Storyline: {left} left.", "facedown-cards")
    return battle


def facedown(battle: Battle, _move: Facedown, play: Play) -> Battle:
    play.label = "Master Plan card facedown"
    return plan_card_facedown(battle, play)
