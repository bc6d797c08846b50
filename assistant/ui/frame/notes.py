"""A move's notes as running text, each with its “Why?”."""

from collections.abc import Callable, Sequence
from html import escape

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from assistant.core.play import Note
from assistant.ui import theme
from assistant.ui.kit.host import attempt, host
from assistant.ui.kit.text import fitted

_WHY = "Why?"
_ALL = "all"


class NotesView(QLabel):
    """Shows as many notes as fit its room, and a link that calls `show_all` if there is more."""

    def __init__(self, show_all: Callable[[Sequence[Note]], object]) -> None:
        super().__init__()
        self.notes: Sequence[Note] = ()
        self.tone = "text"
        self._show_all = show_all
        self.setAccessibleName("Notes")
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFont(theme.font())
        self.setWordWrap(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.linkActivated.connect(self._follow)

    def set(self, notes: Sequence[Note], tone: str = "text") -> None:
        self.notes, self.tone = notes, tone
        self._fit()

    # It takes the room that it is given. Measuring rich text for the layout would cost more than painting it.
    def hasHeightForWidth(self) -> bool:
        return False

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fits(self, notes: Sequence[Note], tail: str) -> bool:
        metrics = theme.metrics()
        text = " ".join([*(f"{note.text} {_WHY}" if note.rule else note.text for note in notes), tail])
        needed = metrics.boundingRect(0, 0, self.width() - 4, 0, Qt.TextFlag.TextWordWrap, text)
        return needed.height() <= max(self.height(), metrics.height()) and needed.width() <= self.width()

    def _fit(self) -> None:
        shown, more = [note._replace(text=" ".join(note.text.split())) for note in self.notes], ""
        while shown and not self._fits(shown, more):
            more = f"All\xa0{len(self.notes)}\xa0notes" if len(self.notes) > 1 else "Read\xa0all"
            if len(shown) == 1:
                metrics = theme.metrics()
                lines = max(1, self.height() // metrics.lineSpacing())
                room = self.width() - metrics.horizontalAdvance(more) - theme.px(12)
                shown = [Note(fitted(metrics, shown[0].text, room, lines), "")]
                break
            shown.pop()
        link = f'<a href="{{}}" style="color:{theme.colour("accent").name()}">{{}}</a>'
        parts = [f"{escape(text)} {link.format(escape(f'rule:{rule}'), _WHY) if rule else ''}" for text, rule in shown]
        words = " ".join([*parts, link.format(_ALL, more) if more else ""])
        self.setText(f'<span style="color:{theme.colour(self.tone).name()}">{words}</span>')

    def _follow(self, link: str) -> None:
        if link == _ALL:
            attempt(self, self._show_all, self.notes)
        else:
            attempt(self, host(self).why, link.removeprefix("rule:"))
