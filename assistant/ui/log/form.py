"""The sheet that changes a move, built from the move's own fields."""

from collections.abc import Callable, Sequence
from typing import Any

from assistant.core.dice import Dice
from assistant.core.game import Game
from assistant.core.journal import Entry
from assistant.core.library import AnyTable
from assistant.core.mend.names import Names
from assistant.core.model import Move
from assistant.core.referee import move_of, perform, read_move
from assistant.core.refusal import Refusal
from assistant.ui.kit import STRETCH, Text, column, row
from assistant.ui.log.editors import Question, editor
from assistant.ui.log.entries import title_of
from assistant.ui.log.schema import Shape, shape_of
from assistant.ui.page import Offer
from assistant.ui.shell import Shell


def questions_of(game: Game[Any, Any], state: Any, move: Move) -> Shape:
    """The fields that matter in `state`, and any other that the move has filled in."""
    shape = shape_of(game, type(move), move.stored())
    asked = game.asks(state, move)
    return shape if asked is None else shape.only([*asked, *move.model_dump(exclude_defaults=True)])


class MoveForm:
    """`state` is the table just before the entry. `then` is given a move that the rules accept there."""

    def __init__(
        self,
        shell: Shell,
        table: AnyTable,
        entry: Entry,
        state: Any,
        then: Callable[[Move], object],
        *,
        accept: str = "Preview",
        also: Sequence[Offer] = (),
    ) -> None:
        self._shell, self._table, self._state, self._then, self._entry = shell, table, state, then, entry
        self._old = move_of(table.game, entry)
        shape = questions_of(table.game, state, self._old)
        self._titles = shape.titles()
        if not self._titles:
            raise Refusal("This move has nothing to fill in.", "mend")
        names = Names(table.game, state)
        self._fields = editor(Question("", "", shape, self._old.stored(), names))
        advice = "Set it as it should have been. Nothing changes until you accept the preview."
        content = column(Text(advice, tone="quiet", wrap=True), (column(4, row(self._fields.widget, 6), STRETCH), 1))
        offers = [*also, Offer(accept, self._accept, primary=True)]
        self.sheet = shell.sheet(f"Change: {title_of(entry)}"[:90], content, offers, width=760)

    def move(self) -> Move:
        """The move as the form has it. One that was forced must be forced again."""
        unasked = {name: value for name, value in self._old.stored().items() if name not in (*self._titles, "force")}
        try:
            return read_move(self._table.game, unasked | self._fields.value()).prepared()
        except Refusal as refusal:
            message = refusal.message
            for name, title in self._titles.items():
                message = message.replace(f"“{name}”", f"“{title}”").replace(f"“{name} ", f"“{title} ")
            raise Refusal(message, refusal.rule) from refusal

    def _accept(self) -> None:
        move = self.move()
        if move.model_dump() == self._old.but(force=False).model_dump():
            raise Refusal("Nothing has been changed yet.")
        try:
            perform(self._table.game, self._state, move, Dice(self._table.row.seed, self._entry.draws))
        except Refusal as refusal:
            self._shell.refuse(refusal, (lambda: self._then(move.but(force=True))) if refusal.forcible else None)
        else:
            self._then(move)
