"""The fields of an old move that are worth asking about when it is changed."""

from assistant.core.model import Move
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.fights import guarded
from assistant.games.legendary.rules.setup import scheme_called
from assistant.games.legendary.rules.state import GameState
from assistant.games.legendary.rules.twists import unveils_next

_ALWAYS: dict[type[Move], tuple[str, ...]] = {
    moves.EndTurn: (),
    moves.Strike: (),
    moves.Shatter: ("enemy",),
    moves.Prey: ("enemy", "player"),
    moves.PlaySidekick: ("name", "returns"),
}


def _setup(move: moves.NewGame) -> tuple[str, ...]:
    typed_mastermind = move.mastermind is not None and not cards.called(
        move.mastermind, cards.masterminds(move.content)
    )
    typed_scheme = move.scheme is not None and not scheme_called(move.scheme, move.content)
    matters = {
        "solo_mode": len(move.players) == 1,
        "mastermind_attack": typed_mastermind,
        "mastermind_vp": typed_mastermind,
        "scheme_twists": typed_scheme,
        "scheme_limit": typed_scheme and bool(move.content),
        "avoid": False,
        "content": False,
    }
    return tuple(field for field in moves.NewGame.model_fields if matters.get(field, True))


def asks(state: GameState | None, move: Move) -> tuple[str, ...] | None:
    if isinstance(move, moves.NewGame):
        return _setup(move)
    if state is None:
        return None
    if isinstance(move, moves.Enter):
        return ("villain",) if state.card(move.villain).box else ("villain", "attack", "vp", "prey_on")
    if isinstance(move, moves.Twist):
        return ("unveiled",) if unveils_next(state) else ()
    if isinstance(move, moves.Fight):
        enemy = state.enemy(move.enemy)
        if enemy.kind == "mastermind":
            return ("enemy", "tactic")
        return ("enemy", "bodyguard") if guarded(enemy, state.content) else ("enemy",)
    return _ALWAYS.get(type(move))
