"""The sheet on which forgotten moves are played as they would have been then: on the game's own panels."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QBoxLayout

from assistant.core.library import AnyTable
from assistant.core.model import Move
from assistant.core.play import Note
from assistant.core.referee import move_of
from assistant.ui.frame.footer import Footer
from assistant.ui.kit import Button, column, show
from assistant.ui.log.past import Past
from assistant.ui.page import Offer
from assistant.ui.reading import show_notes
from assistant.ui.shell import Shell

_ADVICE = Note("This is the table as it stood then. Play what should have happened, and choose Preview.", "mend")
_REFILLED = Note("Enter it as it should have been. Nothing changes until you accept the preview.", "mend")


class ForgottenMoves:
    """`then` is given the moves that were played after the entry with this `number`."""

    def __init__(
        self, shell: Shell, table: AnyTable, number: int, title: str, then: Callable[[Sequence[Move]], object]
    ) -> None:
        self._number, self._advice = number, _ADVICE
        self.footer = Footer(partial(show_notes, shell))
        self._past = past = Past(shell, table, self._refresh, self.footer)
        self._undo = Button(on_click=lambda: past.table.undo(), icon="undo", name="Undo", repeat=True)
        self._preview = Button("Preview", lambda: then(self._moves()), "tile", icon="check")
        self.sheet = shell.sheet(title, column((past.holder, 1), self.footer, gap=4), width=4000)
        # A refusal goes where it does in play: the sheet's own row has no room, and would close it to force a move.
        self.sheet.show_refusal = self.footer.show_refusal  # type: ignore[method-assign]
        first = self.sheet.card.body.itemAt(0)
        head = first and first.layout()
        assert isinstance(head, QBoxLayout)
        for control in (self._preview, self._undo, past.tabs):
            head.insertWidget(1, control)
        past.fill(self.sheet)
        past.show(number)

    def refill(self, old: Move, then: Callable[[Sequence[Move]], object]) -> bool:
        """Turns to the form that made `old`. As soon as a move of its kind is played there, `then` is given all that
        were, and the form stands ready for another try. False if the game has no such form."""

        def watch() -> None:
            table = self._past.table
            if table.head.number != self._number and table.head.move["do"] == old.do:
                QTimer.singleShot(0, self.sheet, hand_over)  # The form's own tap ends first.

        def hand_over() -> None:
            moves = self._moves()
            self._past.show(self._number)
            self.refill(old, then)
            then(moves)

        self._advice = _REFILLED
        self._past.table.listen(watch)
        found = self._past.refill(old)
        show(self._preview, not found)
        return found

    def _moves(self) -> list[Move]:
        table = self._past.table
        played = (entry for entry in table.journal.line(table.id, table.head.number) if entry.number != self._number)
        return [move_of(table.game, entry) for entry in played][::-1]

    def _refresh(self) -> None:
        table, page, footer = self._past.table, self._past.page, self.footer
        played, offers = table.head.number != self._number, page.offers()
        self._undo.set(why_not="" if played else "Nothing has been played here yet.")
        self._preview.set(lit=played, why_not="" if played else "First play what should have happened.")
        footer.offer(offers)
        footer.show_status(page.status())
        listed = page.lists_notes()
        footer.follow(
            (table.row.revision, listed, self._advice),
            [self._advice] if not played else () if listed else table.records,
        )
        commands = (
            Offer("Undo", self._undo.click),
            Offer("Redo", table.redo),
            Offer("Do it anyway", footer.force.click),
        )
        self.sheet.offer([offer._replace(in_bar=False) for offer in (*offers, *commands)])
