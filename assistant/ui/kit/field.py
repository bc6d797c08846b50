"""Typing, with and without suggestions."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QModelIndex, QStringListModel
from PySide6.QtGui import QKeyEvent, QMouseEvent, Qt
from PySide6.QtWidgets import QCompleter, QLineEdit

from assistant.core.model import TEXT_LIMIT
from assistant.core.refusal import Refusal
from assistant.core.words import find, folded
from assistant.ui import theme
from assistant.ui.kit.click_through import ClickThrough
from assistant.ui.kit.host import attempt, host
from assistant.ui.kit.layout import SCROLL_BARS
from assistant.ui.kit.swipe import Swipe
from assistant.ui.theme import px

OnText = Callable[[str], object] | None

_FIELD = """
QLineEdit { background: $ground; color: $text; border: 1px solid $edge; border-radius: 8px; padding: 0 8px;
            placeholder-text-color: $quiet; selection-background-color: $accent; selection-color: $on-accent; }
QLineEdit:focus { border: 2px solid $accent; padding: 0 7px; }
"""
_POPUP = """
QListView { background: $card; color: $text; border: 1px solid $edge; outline: 0; }
QListView::item { padding: 8px; }
QListView::item:selected, QListView::item:hover { background: $accent; color: $on-accent; }
"""


class Field(QLineEdit):
    """`on_edit` follows each key (for drafts); `on_done` comes once, when a changed text is left or entered.

    Enter calls `on_enter`, or else moves to the next control.
    """

    def __init__(
        self,
        name: str,
        text: str = "",
        *,
        placeholder: str | None = None,
        on_edit: OnText = None,
        on_done: OnText = None,
        on_enter: OnText = None,
    ) -> None:
        super().__init__(text)
        self.on_edit, self.on_done, self.on_enter = on_edit, on_done, on_enter
        self._done = text
        self.setAccessibleName(name)
        self.setPlaceholderText(name if placeholder is None else placeholder)
        self.setMaxLength(TEXT_LIMIT)
        self.setFixedHeight(px(40))
        self.setFont(theme.font())
        self.setStyleSheet(theme.sheet(_FIELD))
        self.setCursorPosition(0)
        self.textEdited.connect(self._edited)
        self.editingFinished.connect(self._finished)

    def set(self, text: str) -> None:
        """Calls nothing back, and leaves the cursor alone if the text is already there."""
        self._done = text
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def go_on_with(self, text: str) -> None:
        """Takes over the typing from the field that it replaces."""
        self.setFocus()
        self.setText(text)
        self.setModified(True)
        attempt(self, self.on_edit, text)

    def _edited(self, text: str) -> None:
        attempt(self, self.on_edit, text)

    def _finished(self) -> None:
        if self.text() != self._done:
            self._done = self.text()
            attempt(self, self.on_done, self._done)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
            return
        self._finished()
        if not self.on_enter:
            self.focusNextChild()
        elif not event.isAutoRepeat():
            attempt(self, self.on_enter, self.text())


class Picker(Field):
    """A field that suggests every option holding what was typed. Anything else may be typed too.

    A click lists the options. The only one left is highlighted, and Enter takes it and says so. Tab keeps what was
    typed, unless the arrows have picked an option.
    """

    def __init__(
        self,
        name: str,
        options: Iterable[str],
        text: str = "",
        *,
        placeholder: str | None = None,
        on_edit: OnText = None,
        on_done: OnText = None,
        on_enter: OnText = None,
    ) -> None:
        super().__init__(name, text, placeholder=placeholder, on_edit=on_edit, on_done=on_done, on_enter=on_enter)
        self._options = QStringListModel(list(options), self)
        self._completer = QCompleter(self._options, self)
        self._completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self._completer.setMaxVisibleItems(9)
        self._completer.setWidget(self)
        self._completer.activated[str].connect(self.pick)  # type: ignore[index]
        self._listed = False
        self._unavailable: Mapping[str, str] = {}
        self._proposed: str | None = None
        self._swipe: Swipe | None = None

    def offer(self, options: Iterable[str], unavailable: Mapping[str, str] | None = None) -> None:
        """`unavailable` gives the reason for each name that is left out. Typed whole, one stays, and says why."""
        self._unavailable = unavailable or {}
        if (options := list(options)) != self._options.stringList():
            self._options.setStringList(options)

    def pick(self, option: str) -> None:
        if option == self._proposed and folded(option) != folded(self.text()):
            host(self).say(f"Took {option} for “{self.text().strip()}”.")
        self._proposed = None
        self.setText(option)
        self.setCursorPosition(0)
        attempt(self, self.on_edit, option)
        self._finished()

    def _suggest(self, typed: str) -> None:
        popup = self._completer.popup()
        assert popup
        if not self._listed:
            self._listed = True
            popup.setFont(theme.font())
            popup.setAccessibleName(f"{self.accessibleName()}: suggestions")
            popup.setStyleSheet(theme.sheet(_POPUP + SCROLL_BARS))
            ClickThrough(popup)
        self._completer.setCompletionPrefix(typed.strip())
        self._completer.complete()
        self._proposed = self._only_match(typed)
        popup.setCurrentIndex(self._completer.completionModel().index(0, 0) if self._proposed else QModelIndex())
        if popup.isVisible() and not self._swipe:
            self._swipe = Swipe(popup)

    def _only_match(self, typed: str) -> str | None:
        """A whole name is never taken for a longer one, as “Cyclops” would be for “Cyclops (First Class)”."""
        if not typed.strip() or self._completer.completionCount() != 1 or self._why_not(typed):
            return None
        only = self._completer.currentCompletion()
        return None if folded(only).startswith(f"{folded(typed)} (") else only

    def _finished(self) -> None:
        changed = self.text() != self._done
        super()._finished()
        if changed and (reason := self._why_not(self.text())):
            host(self).refuse(Refusal(reason))

    def _why_not(self, typed: str) -> str:
        name = find(typed, self._unavailable)
        return self._unavailable[name] if name else ""

    def _edited(self, text: str) -> None:
        super()._edited(text)
        self._suggest(text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        first = not self.hasSelectedText()
        super().mousePressEvent(event)
        if first:
            self.selectAll()
            self._suggest("")

    def _take_suggestion(self, *, proposed_too: bool) -> None:
        popup = self._completer.popup()
        if popup and popup.isVisible():
            chosen = popup.currentIndex().data()
            popup.hide()
            if chosen and (proposed_too or chosen != self._proposed or folded(chosen) == folded(self.text())):
                self.pick(chosen)

    def focusNextPrevChild(self, next: bool) -> bool:
        if self._listed:
            self._take_suggestion(proposed_too=False)
        return super().focusNextPrevChild(next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self._completer.popup()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take_suggestion(proposed_too=True)
        elif popup and not popup.isVisible() and event.key() == Qt.Key.Key_Down:
            self._suggest("")
        super().keyPressEvent(event)
