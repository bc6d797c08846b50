"""A move's notes as running text, each with its “Why?”."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.core.play import Note
from assistant.ui import theme
from assistant.ui.kit.host import host
from assistant.ui.kit.linked_text import LinkedText, Run
from assistant.ui.kit.text import Text, fitted
from assistant.ui.kit.turn import TurnOrder


class NotesView(LinkedText):
    """Shows as many notes as fit its room, and a link that calls `show_all` if there is more."""

    def __init__(self, show_all: Callable[[Sequence[Note]], object]) -> None:
        super().__init__()
        self.notes: Sequence[Note] = ()
        self.tone = "text"
        self._show_all = show_all

    def fit(self, width: int, height: int) -> int:
        """Shows what fits of `notes` in this room, and returns the height that it takes."""
        self.setAccessibleName(" ".join(note.text for note in self.notes))
        shown, more = [note._replace(text=" ".join(note.text.split())) for note in self.notes], list[Run]()
        while True:
            used = self.flow([*self._runs(shown), *more], self.tone, width)
            self.setAccessibleDescription(" ".join(run.text for run in (*self._runs(shown), *more) if run.on_click))
            if not shown or (used <= height and self.widest <= width):
                return used
            words = f"All\xa0{len(self.notes)}\xa0notes" if len(self.notes) > 1 else "Read\xa0all"
            more = [Run(words, partial(self._show_all, self.notes))]
            if len(shown) == 1:
                metrics = theme.metrics()
                room = width - metrics.horizontalAdvance(words) - theme.px(12)
                cut = fitted(metrics, shown[0].text, room, max(1, height // metrics.lineSpacing()))
                return min(height, self.flow([Run(cut.replace("\n", " ")), *more], self.tone, width))
            shown.pop()

    def _runs(self, notes: Sequence[Note]) -> Iterator[Run]:
        for text, rule in notes:
            yield Run(text)
            if rule:
                yield Run("Why?", partial(self._why, rule))

    def _why(self, rule: str) -> None:
        host(self).why(rule)


class Words(QWidget):
    """The status line over the notes, centred together. Placed by hand, since the notes are cut to their room."""

    def __init__(self, show_all: Callable[[Sequence[Note]], object]) -> None:
        super().__init__()
        self.status = Text(role="strong", tone="accent", elide=True)
        self.notes = NotesView(show_all)
        self.order = TurnOrder()
        self.order.setParent(self)
        self.status.setParent(self)
        self.notes.setParent(self)
        self.setMinimumWidth(theme.px(120))
        self.with_status = self.waiting = False
        self._arranged: object = None

    def arrange(self) -> None:
        width, notes, with_status = self.width(), self.notes, self.with_status
        wanted = (
            with_status,
            self.size(),
            notes.notes,
            notes.tone,
            theme.accent,
            self.order.people,
            self.status.text(),
        )
        if self.waiting or wanted == self._arranged:
            return
        self._arranged = wanted
        above = theme.metrics().lineSpacing() + theme.px(2) if with_status else 0
        used = notes.fit(width, self.height() - above)
        top = (self.height() - above - used) // 2
        spare = width - theme.text_width(self.status.text(), "strong") - theme.px(8)
        order = self.order.width_within(max(spare, width // 2))
        self.order.setGeometry(0, top, order, above)
        self.order.setVisible(with_status and order > 0)
        after = order + theme.px(8) if order else 0
        self.status.setGeometry(after, top, width - after, above)
        self.status.setVisible(with_status and bool(self.status.text()))
        notes.setGeometry(0, top + above, width, self.height() - top - above)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
