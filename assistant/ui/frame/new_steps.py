"""Making sure that a new instruction is seen on a zoomed page, whose Do now area may be scrolled away."""

from collections import Counter

from PySide6.QtCore import QObject, QRect, QTimer

from assistant.ui.frame.footer import Footer
from assistant.ui.frame.stage import Stage
from assistant.ui.kit import DoNow


class NewSteps(QObject):
    """Scrolls to the steps that a move has added. Where it may not, the bottom bar has a button that does."""

    def __init__(self, stage: Stage, footer: Footer) -> None:
        super().__init__(stage)
        self._stage, self._footer = stage, footer
        self._known: Counter[str] = Counter()
        self._unseen: set[str] = set()
        stage.scrolled.connect(self._show_button)

    def follow(self, area: DoNow | None, *, may_scroll: bool) -> None:
        """Call it after each refresh, with the visible page's Do now area."""
        texts = Counter(step.text for step in area.every_step) if area and self._stage.scrolls else Counter[str]()
        added, self._known = texts - self._known, texts
        self._unseen = set(added) or self._unseen & set(texts)
        if self._unseen:  # The steps have their places only once the page is laid out.
            QTimer.singleShot(0, self, self._scroll if added and may_scroll else self._show_button)
        else:
            self._show_button()

    def _place(self) -> QRect:
        """Where the unseen steps are on the page. It is empty if there are none, or the display hides the page."""
        page = self._stage.page
        if not (self._unseen and page and page.do_now and page.do_now.isVisible()):
            return QRect()
        return page.do_now.place_of(self._unseen, page)

    def _scroll(self) -> None:
        if not (place := self._place()).isEmpty():
            self._stage.scroll_to(place)
        self._show_button()

    def _show_button(self) -> None:
        if (place := self._place()).isEmpty() or self._stage.shows(place):
            self._unseen = set()
        self._footer.point_to_steps(self._scroll if self._unseen else None)
