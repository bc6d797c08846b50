"""The game as the shell runs it."""

from collections.abc import Callable
from typing import Any

from assistant.core.game import Game, Rule, on, registered
from assistant.core.model import Move
from assistant.core.play import Play
from assistant.games.legendary.rules import (
    answers,
    bystanders,
    city,
    clone,
    deck,
    ending,
    faces,
    facts,
    fights,
    masterminds,
    moves,
    outside,
    prey,
    score,
    shatter,
    sidekicks,
    turns,
    twists,
    veiled,
    villains,
)
from assistant.games.legendary.rules.asks import asks
from assistant.games.legendary.rules.migrations import MIGRATIONS
from assistant.games.legendary.rules.pack import composed
from assistant.games.legendary.rules.references import choices
from assistant.games.legendary.rules.state import GameState, Turn
from assistant.games.legendary.rules.summary import chapter, display, seats, summary, told
from assistant.games.legendary.rules.tools import TOOL_RULES
from assistant.games.legendary.rules.values import values
from assistant.games.legendary.rules.view import View, view


def _on_turn(rule: Callable[[Turn, Any, Play], Turn]) -> Rule[GameState]:
    return lambda state, move, play: state.but(turn=rule(state.turn, move, play))


_IN_PLAY = registered(
    on(moves.Enter, villains.enter),
    on(moves.Bystander, villains.bystander),
    on(moves.Strike, masterminds.strike),
    on(moves.Twist, twists.resolve_twist),
    on(moves.Ascend, outside.ascend),
    on(moves.Transform, faces.transform),
    on(moves.TwistReturns, twists.twist_returns),
    on(moves.Claim, twists.claim),
    on(moves.Extra, veiled.extra),
    on(moves.Boost, shatter.boost),
    on(moves.Shatter, shatter.shatter),
    on(moves.ShatterAll, shatter.shatter_all),
    on(moves.Fight, fights.fight),
    on(moves.Prey, prey.prey),
    on(moves.Relocate, city.relocate),
    on(moves.Escape, city.escape),
    on(moves.Remove, city.remove),
    on(moves.Capture, bystanders.capture),
    on(moves.Rescue, bystanders.rescue),
    on(moves.RecruitSidekick, sidekicks.recruit),
    on(moves.GainSidekick, sidekicks.gain),
    on(moves.CloneSidekick, sidekicks.clone),
    on(moves.PlaySidekick, sidekicks.play_one),
    on(moves.Answer, answers.answer),
    on(moves.EndTurn, turns.end_turn),
    on(moves.SetTurn, turns.set_turn),
    on(moves.DeckOut, ending.deck_out),
)
_AT_ANY_TIME = registered(
    on(moves.EndGame, ending.end_game),
    on(moves.Resume, ending.resume),
    on(moves.LoseTrophy, score.lose_card),
    on(moves.WinTrophy, score.add_card),
    on(moves.Mirror, turns.mirror),
    *((kind, _on_turn(rule)) for kind, rule in TOOL_RULES.items()),
)


def _withdraw_done(before: GameState, after: GameState, play: Play) -> None:
    """An earlier instruction to lay out an enemy's cards would mislead once that enemy has moved on."""
    for enemy in before.enemies:
        now = after.by_id(enemy.id)
        if now is None:
            play.withdrawn.add(clone.copy_key(enemy))
        if now is None or (enemy.bystanders and not now.bystanders):
            play.withdrawn.add(bystanders.captive_key(enemy))
        if enemy.preying_on and not (now and now.preying_on):
            play.withdrawn.add(prey.prey_key(enemy))


def _refereed(rule: Rule[GameState]) -> Rule[GameState]:
    """What every move shares: none after the end, the end checked after each, and questions kept in step."""

    def played(state: GameState, move: Move, play: Play) -> GameState:
        if state.closed and type(move) in _IN_PLAY:
            play.forbid(f"The game is over. {state.reason}", "winning" if state.result == "won" else "evil-wins")
        if not isinstance(move, moves.Answer):
            state = state.but(questions=tuple(each for each in state.questions if not each.passing))
        if isinstance(move, moves.OnBoard):
            state = prey.followed(state.but(mirrored=move.city), move.city)
        after = answers.tidied(ending.judged(rule(state, move, play), play))
        _withdraw_done(state, after, play)
        deck.watched(state, after, play)
        return after.but(just_asked=bool(after.questions) and (play.joins or after.questions[0] not in state.questions))

    return played


def _start(move: moves.NewGame, play: Play) -> GameState:
    return answers.tidied(turns.start(move, play))


LEGENDARY: Game[GameState, View] = Game(
    id="legendary",
    state=composed(GameState),
    new=moves.NewGame,
    start=_start,
    rules={kind: _refereed(rule) for kind, rule in (_IN_PLAY | _AT_ANY_TIME).items()},
    view=view,
    summary=summary,
    display=display,
    values=values,
    fact=facts.fact,
    migrations=MIGRATIONS,
    asks=asks,
    to_do=answers.to_do,
    choices=choices,
    chapter=chapter,
    seats=seats,
    told=told,
)
