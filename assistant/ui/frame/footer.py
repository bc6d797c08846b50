"""The bottom bar: what just happened and why, and what can be done next."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.core.play import Note
from assistant.core.refusal import Refusal
from assistant.ui import theme
from assistant.ui.frame.notes import Words
from assistant.ui.frame.offers import OfferBar
from assistant.ui.kit import Button, Icon, Text, Turn, row, show
from assistant.ui.kit.speech import announce
from assistant.ui.kit.turn import TurnChip
from assistant.ui.offer import Offer


class Footer(QWidget):
    def __init__(self, show_all: Callable[[Sequence[Note]], object]) -> None:
        super().__init__()
        self._words = Words(show_all)
        self._moment: object = None
        self.status, self.notes = self._words.status, self._words.notes
        self.offers = OfferBar(height=52)
        self.force = Button("Do it anyway", kind="tile", tone="danger")
        self.force.set(lit=True)
        self._warning = Icon("warning", "danger", 24)
        self.turn = TurnChip()
        self._to_steps = Button("Do now", kind="tile", icon="right", role="title", height=50, name="Scroll to Do now")
        self._to_steps.set(lit=True)
        self._offers: Sequence[Offer] = ()
        self._turn: Turn | None = None
        self.typed = Text(role="figure", tone="accent")
        self.typed.hide()
        parts = (self.turn, self._to_steps, self._warning, (self._words, 1), self.typed, self.force, self.offers)
        self.setLayout(row(*parts, gap=12, margin=(16, 3)))
        self.setFixedHeight(theme.px(66))
        self.show_notes(())

    @property
    def refusing(self) -> bool:
        return not self._warning.isHidden()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """The words are fitted once, at the end, however often they and their room change meanwhile."""
        self._words.waiting = True
        try:
            yield
        finally:
            self._words.waiting = False
            self._words.arrange()

    def follow(self, moment: object, notes: Sequence[Note], *, keep_refusal: bool = False) -> None:
        """Shows the notes of a new `moment`, or in place of a refusal. Until then, what has been said stays."""
        if moment != self._moment or (self.refusing and not keep_refusal):
            self._moment = moment
            self.show_notes(notes)

    def offer(self, offers: Sequence[Offer]) -> None:
        """Zoomed in, the buttons leave room for the turn and the notes."""
        self._offers = offers
        narrow = self.window().width() < theme.px(1200)
        self.offers.offer(offers, self.window().width() - theme.px(400) if narrow else None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.offer(self._offers)

    def show_turn(self, turn: Turn | None) -> None:
        if turn and (not self._turn or turn.headline != self._turn.headline):
            announce(self, turn.headline)
        self._turn = turn
        if turn:
            self.turn.set(turn)
        self._words.order.set(turn.following if turn else ())
        self.show_status(self.status.text())

    def point_to_steps(self, scroll: Callable[[], object] | None) -> None:
        """While a new instruction is out of sight, a button that calls `scroll` takes the place of the turn."""
        if scroll != self._to_steps.on_click:
            self._to_steps.on_click = scroll
            self.show_status(self.status.text())

    def show_status(self, status: str) -> None:
        self.status.set(status)
        show(self.turn, self._turn and not self._to_steps.on_click and not self.refusing)  # A refusal needs the room.
        show(self._to_steps, self._to_steps.on_click and not self.refusing)
        self._words.with_status = bool(status or self._words.order.people) and not self.refusing
        self._words.arrange()

    def show_typed(self, digits: str) -> None:
        """A number that is being typed, while it waits for another digit."""
        self.typed.set(f"{digits}_")
        show(self.typed, digits)

    def show_notes(self, notes: Sequence[Note]) -> None:
        self._show(notes, "text", None)

    def show_refusal(self, refusal: Refusal, force: Callable[[], object] | None) -> None:
        self._show([Note(refusal.message, refusal.rule or "")], "danger", force)

    def _show(self, notes: Sequence[Note], tone: str, force: Callable[[], object] | None) -> None:
        self.force.on_click = force
        show(self.force, force)
        show(self._warning, tone == "danger")
        self.notes.notes, self.notes.tone = notes, tone
        self.show_status(self.status.text())
        announce(self, " ".join(note.text for note in notes), urgent=tone == "danger")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colour("card"))
            painter.fillRect(0, 0, self.width(), 1, theme.colour("line"))
