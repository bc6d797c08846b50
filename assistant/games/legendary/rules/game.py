"""The game as the shell runs it."""

from collections.abc import Callable
from typing import Any

from assistant.core.game import UNCHANGED, Game, Rule
from assistant.core.model import Move
from assistant.core.play import Play
from assistant.games.legendary.rules import (
    answers,
    bystanders,
    city,
    ending,
    facts,
    fights,
    masterminds,
    moves,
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
from assistant.games.legendary.rules.state import Legendary, Turn
from assistant.games.legendary.rules.summary import display, summary
from assistant.games.legendary.rules.tools import TOOL_RULES
from assistant.games.legendary.rules.values import values
from assistant.games.legendary.rules.view import View, view


def _on_turn(rule: Callable[[Turn, Any, Play], Turn]) -> Rule[Legendary]:
    return lambda state, move, play: state.but(turn=rule(state.turn, move, play))


_IN_PLAY: dict[type[Move], Rule[Legendary]] = {
    moves.Enter: villains.enter,
    moves.Bystander: villains.bystander,
    moves.Strike: masterminds.strike,
    moves.Twist: twists.resolve_twist,
    moves.Claim: twists.claim,
    moves.Extra: veiled.extra,
    moves.Boost: shatter.boost,
    moves.Shatter: shatter.shatter,
    moves.ShatterAll: shatter.shatter_all,
    moves.Fight: fights.fight,
    moves.Prey: prey.prey,
    moves.Relocate: city.relocate,
    moves.Escape: city.escape,
    moves.Remove: city.remove,
    moves.Capture: bystanders.capture,
    moves.Rescue: bystanders.rescue,
    moves.RecruitSidekick: sidekicks.recruit,
    moves.GainSidekick: sidekicks.gain,
    moves.CloneSidekick: sidekicks.clone,
    moves.PlaySidekick: sidekicks.play_one,
    moves.Answer: answers.answer,
    moves.EndTurn: turns.end_turn,
    moves.SetTurn: turns.set_turn,
    moves.DeckOut: ending.deck_out,
}
_AT_ANY_TIME: dict[type[Move], Rule[Legendary]] = {
    moves.EndGame: ending.end_game,
    moves.Resume: ending.resume,
    moves.LoseTrophy: score.lose_card,
    **{kind: _on_turn(rule) for kind, rule in TOOL_RULES.items()},
}


def _refereed(rule: Rule[Legendary]) -> Rule[Legendary]:
    """What every move shares: none after the end, the end checked after each, and questions kept in step."""

    def played(state: Legendary, move: Move, play: Play) -> Legendary:
        if state.closed and type(move) in _IN_PLAY:
            play.forbid(f"The game is over. {state.reason}", "winning" if state.result == "won" else "evil-wins")
        if not isinstance(move, moves.Answer):
            state = state.but(questions=tuple(each for each in state.questions if not each.passing))
        if isinstance(move, moves.OnBoard):
            state = prey.followed(state, move.city)
        after = answers.tidied(ending.judged(rule(state, move, play), play))
        return after.but(just_asked=bool(after.questions) and (play.joins or after.questions[0] not in state.questions))

    return played


def _start(move: moves.NewGame, play: Play) -> Legendary:
    return answers.tidied(turns.start(move, play))


LEGENDARY: Game[Legendary, View] = Game(
    id="legendary",
    state=Legendary,
    new=moves.NewGame,
    start=_start,
    rules={kind: _refereed(rule) for kind, rule in (_IN_PLAY | _AT_ANY_TIME).items()},
    view=view,
    summary=summary,
    display=display,
    values=values,
    fact=facts.fact,
    asks=asks,
    migrations=(UNCHANGED,),
)
