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
    """`then` is given the moves that were played after the entry with this `number`.

    With `refill`, the sheet opens on the form that made that move. There is then no Preview button: `then` follows as
    soon as a move of that kind is played, and the form stands ready for another try.
    """

    def __init__(
        self,
        shell: Shell,
        table: AnyTable,
        number: int,
        title: str,
        then: Callable[[Sequence[Move]], object],
        *,
        refill: Move | None = None,
    ) -> None:
        self._number, self._then, self._refill = number, then, refill
        self.footer = Footer(partial(show_notes, shell))
        self._past = past = Past(shell, table, self._refresh, self.footer)
        self._undo = Button(on_click=lambda: past.table.undo(), icon="undo", name="Undo", repeat=True)
        self._preview = Button("Preview", lambda: then(self._moves()), "tile", icon="check")
        self.sheet = shell.sheet(title, column((past.holder, 1), self.footer, gap=4), width=4000)
        self.sheet.footer = self.footer
        first = self.sheet.card.body.itemAt(0)
        head = first and first.layout()
        assert isinstance(head, QBoxLayout)
        for control in (self._preview, self._undo, past.tabs):
            head.insertWidget(1, control)
        past.fill(self.sheet)
        show(self._preview, not refill)
        self._begin()

    def _begin(self) -> None:
        self._past.show(self._number, self._refill)
        if self._refill:
            self._past.table.listen(partial(self._wait_for, self._refill.do))

    def _wait_for(self, kind: str) -> None:
        head = self._past.table.head
        if head.number != self._number and head.move["do"] == kind:
            QTimer.singleShot(0, self.sheet, self._hand_over)  # The form's own tap ends first.

    def _hand_over(self) -> None:
        moves = self._moves()
        self._begin()
        self._then(moves)

    def _moves(self) -> list[Move]:
        table = self._past.table
        played = (entry for entry in table.journal.line(table.id, table.head.number) if entry.number != self._number)
        return [move_of(table.game, entry) for entry in played][::-1]

    def _refresh(self) -> None:
        table, page, footer = self._past.table, self._past.page, self.footer
        played, offers = table.head.number != self._number, page.all_offers()
        self._undo.set(why_not="" if played else "Nothing has been played here yet.")
        self._preview.set(lit=played, why_not="" if played else "First play what should have happened.")
        footer.offer(offers)
        footer.show_status(page.status())
        if not played:
            notes: Sequence[Note] = [_REFILLED if self._refill else _ADVICE]
        elif page.lists_notes():
            notes = ()
        else:
            notes = table.records if page.shown_do_now else table.notes
        footer.follow((table.row.revision, notes), notes)
        commands = (
            Offer("Undo", self._undo.click),
            Offer("Redo", table.redo),
            Offer("Do it anyway", footer.force.click),
        )
        self.sheet.offer([offer._replace(in_bar=False) for offer in (*offers, *commands)])
