"""A move's notes as running text, each with its “Why?”."""

from collections.abc import Callable, Sequence
from html import escape

from PySide6.QtGui import QResizeEvent, Qt
from PySide6.QtWidgets import QLabel, QWidget

from assistant.core.play import Note
from assistant.ui import theme
from assistant.ui.kit.host import attempt, host
from assistant.ui.kit.text import Text, fitted

_WHY = "Why?"
_ALL = "all"
_TOO_TALL = 10**6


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
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.linkActivated.connect(self._follow)

    def _height(self, notes: Sequence[Note], tail: str, width: int) -> int:
        text = " ".join([*(f"{note.text} {_WHY}" if note.rule else note.text for note in notes), tail])
        needed = theme.metrics().boundingRect(0, 0, width - 4, 0, Qt.TextFlag.TextWordWrap, text)
        return needed.height() if needed.width() <= width else _TOO_TALL

    def fit(self, width: int, height: int) -> int:
        """Shows what fits of `notes` in this room, and returns the height that it takes."""
        shown, more = [note._replace(text=" ".join(note.text.split())) for note in self.notes], ""
        while (used := self._height(shown, more, width) if shown else 0) > height:
            more = f"All\xa0{len(self.notes)}\xa0notes" if len(self.notes) > 1 else "Read\xa0all"
            if len(shown) == 1:
                metrics = theme.metrics()
                lines = max(1, height // metrics.lineSpacing())
                room = width - metrics.horizontalAdvance(more) - theme.px(12)
                shown = [Note(fitted(metrics, shown[0].text, room, lines), "")]
                break
            shown.pop()
        link = f'<a href="{{}}" style="color:{theme.colour("accent").name()}">{{}}</a>'
        parts = [f"{escape(text)} {link.format(escape(f'rule:{rule}'), _WHY) if rule else ''}" for text, rule in shown]
        words = " ".join([*parts, link.format(_ALL, more) if more else ""])
        self.setText(f'<span style="color:{theme.colour(self.tone).name()}">{words}</span>')
        return min(used, height)

    def _follow(self, link: str) -> None:
        if link == _ALL:
            attempt(self, self._show_all, self.notes)
        else:
            attempt(self, host(self).why, link.removeprefix("rule:"))


class Words(QWidget):
    """The status line over the notes, centred together. Placed by hand: a layout would measure rich text again."""

    def __init__(self, show_all: Callable[[Sequence[Note]], object]) -> None:
        super().__init__()
        self.status = Text(role="strong", tone="accent", elide=True)
        self.notes = NotesView(show_all)
        self.status.setParent(self)
        self.notes.setParent(self)
        self.setMinimumWidth(theme.px(300))
        self.with_status = self.waiting = False
        self._arranged: object = None

    def arrange(self) -> None:
        width, notes, with_status = self.width(), self.notes, self.with_status
        wanted = (with_status, self.size(), notes.notes, notes.tone, theme.accent)
        if self.waiting or wanted == self._arranged:
            return
        self._arranged = wanted
        above = theme.metrics().lineSpacing() + theme.px(2) if with_status else 0
        used = notes.fit(width, self.height() - above)
        top = (self.height() - above - used) // 2
        self.status.setGeometry(0, top, width, above)
        self.status.setVisible(with_status)
        notes.setGeometry(0, top + above, width, self.height() - top - above)
        notes.heightForWidth(width)  # Lays the text out now. Doing so while painting would ask for a second paint.

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
