"""Cards that lie over the page for one question or one rule. They block nothing but the page beneath."""

from collections.abc import Callable, Sequence
from typing import Protocol

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, Qt
from PySide6.QtWidgets import QApplication, QLayout, QLineEdit, QWidget
from shiboken6 import isValid

from assistant.core.refusal import Refusal
from assistant.ui.frame.footer import Footer
from assistant.ui.frame.offers import OfferBar
from assistant.ui.kit import STRETCH, Button, Card, Icon, Scroll, Text, Why, boxed, row, show
from assistant.ui.kit.speech import announce
from assistant.ui.offer import Offer
from assistant.ui.theme import px


class Sheet(QWidget):
    """As tall as its content, which scrolls if the window is too short."""

    dismissed = Signal()
    offered = Signal()

    def __init__(self, window: QWidget, title: str, content: QLayout, offers: Sequence[Offer], width: int) -> None:
        super().__init__(window)
        self.typing: QLineEdit | None = None
        """Takes letters typed while it does not have the focus."""
        self.steady = False
        """Fills the window's height, for content that changes as the player types."""
        self.kept = False
        """Outlives its dismissal, to be shown again."""
        self.opener: QWidget | None = None
        """Gets the focus back."""
        self.again: Callable[[], Callable[[], object]] | None = None
        """Notes what it holds, and returns a way to open it again with that, after a change of zoom or theme."""
        self.footer: Footer | None = None
        """The bottom bar of a sheet that holds a whole page. Refusals go there, as they do in play."""
        self._width, self._tallest = px(width), 0
        self.title = Text(title, "large", elide=True)
        self.setAccessibleName(title)
        self.problem = Text(tone="danger", wrap=True)
        self._why, self._force = Why(), Button("Do it anyway", kind="tile", tone="danger")
        self._force.set(lit=True)
        self._refusal = boxed(row(Icon("warning", "danger"), (self.problem, 1), self._why, self._force))
        self._bar = OfferBar(height=44)
        self.content = boxed(content)
        self._scroll = Scroll(self.content)
        self._scroll.setMinimumHeight(1)
        close = Button(on_click=self.dismiss, kind="plain", icon="close", name="Close")
        self.card = Card(
            row((self.title, 1), close), (self._scroll, 1), self._refusal, row(STRETCH, self._bar), margin=(20, 16)
        )
        self.card.setParent(self)
        self._refusal.hide()
        self.offer(offers)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.content.installEventFilter(self)

    def offer(self, offers: Sequence[Offer]) -> None:
        self.offers = offers
        self._bar.offer(offers)
        show(self._bar, self._bar.widgets)
        self.offered.emit()

    def dismiss(self) -> None:
        if isValid(self) and not self.isHidden():
            self.hide()
            self.dismissed.emit()
            if not self.kept:
                self.discard()

    def discard(self) -> None:
        self.resize(0, 0)  # Qt repaints the place of a widget that it deletes, hidden or not.
        QTimer.singleShot(100, self, self.deleteLater)  # Once the page beneath is painted.

    def reset(self, title: str) -> None:
        """Leaves no trace of its last showing."""
        self.title.set(title)
        self.setAccessibleName(title)
        self._refusal.hide()
        self._scroll.verticalScrollBar().setValue(0)
        self._tallest = 0
        self.setGeometry(self.window().rect())
        self.place()
        # Qt tells a hidden scroll area nothing of what it holds.
        QApplication.postEvent(self._scroll, QEvent(QEvent.Type.LayoutRequest))

    def fill_height(self) -> None:
        """Makes it `steady`, and so as tall as the window."""
        self.steady = True
        self.place()

    def bring_into_sight(self, widget: QWidget) -> None:
        self._scroll.ensureWidgetVisible(widget)

    def hide_refusal(self) -> None:
        self._refusal.hide()

    def show_refusal(self, refusal: Refusal, force: Callable[[], object] | None) -> None:
        def dismiss_and_force() -> None:
            self.dismiss()
            if force:
                force()

        if self.footer:
            self.footer.show_refusal(refusal, force)
            return
        self.problem.set(refusal.message)
        self._why.rule, self._force.on_click = refusal.rule or "", dismiss_and_force
        show(self._why, refusal.rule)
        show(self._force, force)
        self._refusal.show()
        announce(self, refusal.message, urgent=True)
        self.place()

    def place(self) -> None:
        body, content = self.card.body, self.content
        width = min(self._width, self.width() - px(32))
        inner = content.heightForWidth(width - 2 * body.contentsMargins().left()) if content.hasHeightForWidth() else -1
        body.invalidate()
        around = body.totalHeightForWidth(width) if body.hasHeightForWidth() else body.totalSizeHint().height()
        wanted = around - self._scroll.sizeHint().height() + (content.sizeHint().height() if inner < 0 else inner)
        height = min(wanted + 2, self.height() - px(32))
        if self.steady:
            height = self.height() - px(32)
        elif self.typing:
            height = max(height, min(self._tallest, self.height() - px(32)))
        self._tallest = height
        self.card.setGeometry((self.width() - width) // 2, (self.height() - height) // 2, width, height)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.place()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.place()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.typing and not self.typing.hasFocus() and event.text().isalpha():
            self.typing.setFocus()
            QApplication.sendEvent(self.typing, event)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.card.geometry().contains(event.position().toPoint()):
            self.dismiss()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click was on the button that opened this sheet."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would repaint the sheet, and with it the whole page beneath."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """As `focusInEvent`."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(0, 0, 0, 150))


class SheetOpener(Protocol):
    """The part of the shell that a question or a rule needs, so that they need not import the shell."""

    def sheet(self, title: str, content: QLayout, offers: Sequence[Offer] = (), *, width: int = 560) -> Sheet: ...


class Sheets:
    """The open sheets. The top one takes every click, and the window gives it the keys and keeps Tab inside it."""

    def __init__(self, window: QWidget, changed: Callable[[], None]) -> None:
        self._window, self._changed = window, changed
        self._open: list[Sheet] = []

    @property
    def top(self) -> Sheet | None:
        return self._open[-1] if self._open else None

    @property
    def width(self) -> int:
        """The room that a sheet has."""
        return self._window.width()

    def reopeners(self) -> list[Callable[[], object]] | None:
        """Ways to bring back the sheets that can come back. None if closing the others would lose typed text."""
        plain = (field for sheet in self._open if not sheet.again for field in sheet.findChildren(QLineEdit))
        if any(field.isModified() for field in plain):
            return None
        return [sheet.again() for sheet in self._open if sheet.again]

    def open(self, title: str, content: QLayout, offers: Sequence[Offer], width: int) -> Sheet:
        sheet = self.make(title, content, offers, width)
        self.show(sheet)
        return sheet

    def make(self, title: str, content: QLayout, offers: Sequence[Offer], width: int) -> Sheet:
        return self._watched(Sheet(self._window, title, content, offers, width))

    def add(self, sheet: Sheet) -> None:
        """Shows a sheet that was made elsewhere."""
        self.show(self._watched(sheet))

    def _watched(self, sheet: Sheet) -> Sheet:
        sheet.dismissed.connect(lambda: self._closed(sheet))
        sheet.offered.connect(self._changed)
        return sheet

    def show(self, sheet: Sheet) -> None:
        sheet.opener = QApplication.focusWidget()
        self._open.append(sheet)
        sheet.setGeometry(self._window.rect())
        sheet.raise_()
        sheet.show()
        sheet.setFocus()
        self._changed()

    def dismiss_all(self) -> None:
        while self.top:
            self.top.dismiss()

    def fit(self) -> None:
        for sheet in self._open:
            sheet.setGeometry(self._window.rect())

    def _closed(self, sheet: Sheet) -> None:
        focused = sheet.opener
        self._open.remove(sheet)
        self._changed()
        back = focused if focused and isValid(focused) and focused.isVisible() and focused.isEnabled() else None
        (back or self.top or self._window).setFocus()
