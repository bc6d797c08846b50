"""The sheet that changes a move or makes a forgotten one, built from the move's own fields."""

from collections.abc import Callable
from typing import Any

from assistant.core.dice import Dice
from assistant.core.journal import Entry
from assistant.core.library import AnyTable
from assistant.core.mend.names import Names
from assistant.core.model import Move
from assistant.core.referee import move_of, perform, read_move
from assistant.core.refusal import Refusal
from assistant.ui.kit import STRETCH, Text, column, row
from assistant.ui.log.editors import Question, editor
from assistant.ui.log.schema import shape_of
from assistant.ui.page import Offer
from assistant.ui.shell import Shell


class MoveForm:
    """`state` is the table just before the move. `then` is given a move that the rules accept there."""

    def __init__(
        self,
        shell: Shell,
        table: AnyTable,
        title: str,
        kind: type[Move],
        state: Any,
        then: Callable[[Move], object],
        entry: Entry | None = None,
        *,
        accept: str = "Preview",
    ) -> None:
        self._shell, self._table, self._state, self._then, self._entry = shell, table, state, then, entry
        self._old = move_of(table.game, entry) if entry else None
        self._given = self._old.stored() if self._old else {"do": kind.do}
        shape = shape_of(table.game, kind, self._given)
        self._titles = shape.titles()
        if entry and not self._titles:
            raise Refusal("This move has nothing to fill in. You can remove it, or add another after it.", "mend")
        names = Names(table.game, state, shell.library.listing_of(table.game.id).reference().cards())
        self._fields = editor(Question("", "", shape, self._given, names))
        advice = "Set it as it should have been." if self._titles else "This move has nothing to fill in."
        content = column(Text(f"{advice} Nothing changes until you accept the preview.", tone="quiet", wrap=True))
        content.addLayout(column(4, row(self._fields.widget, 6), STRETCH), 1)
        self.sheet = shell.sheet(title, content, [Offer(accept, self._accept, primary=True)], width=760)

    def move(self) -> Move:
        """The move as the form has it. One that was forced must be forced again."""
        unasked = {name: value for name, value in self._given.items() if name not in (*self._titles, "force")}
        try:
            return read_move(self._table.game, unasked | self._fields.value()).prepared()
        except Refusal as refusal:
            message = refusal.message
            for name, title in self._titles.items():
                message = message.replace(f"“{name}”", f"“{title}”").replace(f"“{name} ", f"“{title} ")
            raise Refusal(message, refusal.rule) from refusal

    def _accept(self) -> None:
        move = self.move()
        if self._old and move.model_dump() == self._old.but(force=False).model_dump():
            raise Refusal("Nothing has been changed yet.")
        dice = Dice(self._table.row.seed, self._entry.draws if self._entry else None)
        try:
            perform(self._table.game, self._state, move, dice)
        except Refusal as refusal:
            self._shell.refuse(refusal, (lambda: self._then(move.but(force=True))) if refusal.forcible else None)
        else:
            self._then(move)
