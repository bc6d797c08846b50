"""The bottom bar: what just happened and why, and what can be done next."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from assistant.core.play import Note
from assistant.core.refusal import Refusal
from assistant.ui import theme
from assistant.ui.frame.notes import NotesView
from assistant.ui.frame.offers import OfferBar
from assistant.ui.kit import Button, Icon, Text, boxed, column, row, show


class Footer(QWidget):
    def __init__(self, show_all: Callable[[Sequence[Note]], object]) -> None:
        super().__init__()
        self.status = Text(role="strong", tone="accent", elide=True)
        self.notes = NotesView(show_all)
        self.offers = OfferBar(height=52)
        self.force = Button("Do it anyway", kind="tile", tone="danger")
        self.force.set(lit=True)
        self._warning = Icon("warning", "danger", 24)
        words = boxed(column(self.status, (self.notes, 1), gap=0))
        words.setMinimumWidth(theme.px(300))
        words.setSizePolicy(self.notes.sizePolicy())
        self.setLayout(row(self._warning, (words, 1), self.force, self.offers, gap=12, margin=(16, 5)))
        self.setFixedHeight(theme.px(72))
        self.show_notes(())

    @property
    def refusing(self) -> bool:
        return not self._warning.isHidden()

    def show_status(self, status: str) -> None:
        self.status.set(status)
        show(self.status, status and not self.refusing)

    def show_notes(self, notes: Sequence[Note]) -> None:
        self._show(notes, "text", None)

    def show_refusal(self, refusal: Refusal, force: Callable[[], object] | None) -> None:
        self._show([Note(refusal.message, refusal.rule or "")], "danger", force)

    def _show(self, notes: Sequence[Note], tone: str, force: Callable[[], object] | None) -> None:
        self.force.on_click = force
        show(self.force, force)
        show(self._warning, tone == "danger")
        self.show_status(self.status.text())
        show(self.notes, notes)
        self.notes.set(notes, tone)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colour("card"))
            painter.fillRect(0, 0, self.width(), 1, theme.colour("line"))
