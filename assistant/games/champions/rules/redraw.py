"""Taking the players' own draw in place of one that the latest move on the board made.

That move is played again on the board as it found it, so all that followed from the card follows from theirs.
"""

import json
from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import named
from assistant.games.champions.rules.board.scenarios import changed_board
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.pack import BoardRule
from assistant.games.champions.rules.state import LastDraw, S


class Redraw(Move):
    do = "redraw"
    card: Annotated[Name, Ref("drawn card")] = Field(title="What you drew")


def played(pair: BoardRule, state: S, move: Move, play: Play, own: Mapping[int, str] | None = None) -> S:
    """The table after a move on the board, which remembers its last draw. `own` is `Scene.own_cards`."""
    draws: list[LastDraw] = []

    def change(scene: Scene) -> None:
        scene.draws_made, scene.own_cards = draws, own or {}
        pair[1](scene, move)

    after = changed_board(state, play, change)
    if not (draws and after.board and len(draws[-1].options) > 1):
        return after
    found = state.board.model_dump(mode="json", exclude={"last_draw"}) if state.board else None
    last = draws[-1].but(move=move.stored(), board=found, to_do=state.to_do)
    return after.but(board=after.board.but(last_draw=last))


def redraw(rules: Mapping[str, BoardRule], state: S, move: Redraw, play: Play) -> S:
    last = state.board.last_draw if state.board else None
    if last is None:
        raise Refusal("The latest move on the board drew nothing. Undo back to the draw, then name your card.", "board")
    card = named(move.card, last.options, f"card for “{last.title}”")
    arguments = dict(last.move)
    pair = rules[arguments.pop("do")]
    again = pair[0].model_validate_json(json.dumps(arguments))
    board = state.board_type.model_validate_json(json.dumps(last.board)) if last.board else None
    play.forced = again.force
    play.note(f"{last.title}: {card}, as you drew.", "board")
    after = played(pair, state.but(board=board, to_do=last.to_do), again, play, {last.number: card})
    play.label = "Your own draw"
    return after
